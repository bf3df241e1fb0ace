"""Puts an example on every parameter, request, answer and error."""

from pydantic_core import to_jsonable_python

from sixgrid.api.problems import MEDIA_TYPE
from sixgrid.api.spec.document import Json, Operation, operations, share, successes
from sixgrid.api.spec.examples import games, others, playing, refusals
from sixgrid.api.spec.examples.exchange import Exchange

_PARAMETERS: Json = {
    "status": "playing",
    "limit": 20,
    "cursor": "c2a",
    "after": 0,
    "kind": "bot",
    "clock": "turn",
    "daily": playing.DAY,
    "today": playing.DAY,
    "name": others.PACK_NAME,
    "Last-Event-ID": 0,
    "If-None-Match": '"4f1c9a7be02d6358"',
}


def add(spec: Json) -> None:
    both = gallimaufry, wordswap = games.gallimaufry(), games.wordswap()
    exchanges = others.exchanges(*both)
    for played in both:
        exchanges.update(playing.exchanges(played))
    exchanges["analyse"] = exchanges["analyseReplay"] = Exchange(playing.analysis(wordswap))
    errors = refusals.examples(*both)
    for operation_id, operation in operations(spec).items():
        _add_parameters(operation, wordswap if "/wordswap/" in operation.path else gallimaufry)
        _add_errors(spec, operation, errors)
        if operation_id in exchanges:
            _add_exchange(spec, operation, exchanges[operation_id])


def _add_parameters(operation: Operation, played: games.Played) -> None:
    ids = {"packs": others.PACK_ID, "categories": "easy"}
    collection = operation.path.partition("/{id}")[0].rpartition("/")[2]
    values = _PARAMETERS | {
        "id": ids.get(collection, played.game.row.id),
        "key": playing.watch_key(played),
    }
    for parameter in operation.fields.get("parameters", ()):
        if parameter["name"] not in values:
            continue
        if parameter["required"]:
            parameter["example"] = values[parameter["name"]]
        else:
            # Swagger UI would send an `example`, and a made-up key or cursor spoils the request.
            parameter["schema"]["examples"] = [values[parameter["name"]]]


def _add_errors(spec: Json, operation: Operation, errors: dict[str, Json]) -> None:
    for response in operation.fields["responses"].values():
        for code in response.get("x-codes", ()):
            names = [*(f"{code}.{case}" for case in refusals.cases(operation)), code]
            if name := next((name for name in names if name in errors), None):
                example = share(spec, "examples", name, {"value": errors[name]})
                response["content"][MEDIA_TYPE].setdefault("examples", {})[code] = example


def _add_exchange(spec: Json, operation: Operation, exchange: Exchange) -> None:
    for media in operation.fields.get("requestBody", {}).get("content", {}).values():
        bodies = to_jsonable_python(exchange.requests)
        media["examples"] = {name: {"value": body} for name, body in bodies.items()}
    # Answers are long, so they stand apart and leave the paths readable.
    answer = {"value": to_jsonable_python(exchange.answer)}
    for response in successes(operation):
        for media in response.get("content", {}).values():
            example = share(spec, "examples", operation.fields["operationId"], answer)
            media["examples"] = {"answer": example}
