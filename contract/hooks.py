"""What Schemathesis is told beyond schemathesis.toml: one more check, and every exception."""

import os
import re
from pathlib import Path

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import (
    EnsureResourceAvailability,
    MissingHeaderNotRejected,
    RejectedPositiveData,
)

from sixgrid.api.http.context import EXAMPLE_KEY
from sixgrid.games.rules import MAX_MOVES
from sixgrid.service.idempotency import KEY_NAME

NEW_GAMES = "newGallimaufry|newWordSwap"
MANY_MOVES = "playGallimaufry|playWordSwap"
PACK_FILES = "newPack|replacePack|previewPack"
GROUPS = "newGroup|changeGroup"
NAMES = f"newPlayer|rename|newContest|joinContest|{GROUPS}|joinLeague|addPupil|renameMember"
NAME_FIELDS = r"name|member_name|members(\.\d+)?"
IN_PLAY = {"swap": "CONTRACT_TO_SWAP", **dict.fromkeys(["select", "reveal"], "CONTRACT_TO_SELECT")}
DEAD_ENDS = {"version", "category", "daily", "challenge", "contest", "round", "language", "ask"}

# Requests that fit the schema and are rightly refused: (operations, field, message). Any other
# fault in the same answer still fails the run.
REFUSED_BY_RULE = [
    # JSON Schema cannot compare two fields.
    ("swap", "b", "Give two different cells"),
    ("newContest|changeContest", "closes_at", "A contest must close after it opens.*"),
    # It could say these with `oneOf` and `not`, but generators make unusable classes of those.
    (NEW_GAMES, "body", "Give only one of .*"),
    (NEW_GAMES, "body", "Give contest and round together"),
    (f"{NEW_GAMES}|newContest", "body", ".*: leave (it )?out.*"),
    ("newGroup", "body", ".*: leave (them )?out.*"),
    ("newWordSwap|newContest", "clock", "Ten Swaps has no clock.*"),
    ("newGallimaufry|newContest", "ask", "Only the spelling variant asks for words.*"),
    ("newGallimaufry", "daily", "This variant has no daily puzzle.*"),
    ("newContest", "variant", "Give one of these variants: .*"),
    (GROUPS, r"dailies\.\d+", "That variant has no daily puzzle"),
    # Every operation of a game takes the same variants, whether they are ranked or not.
    ("rankGallimaufry", "variant", "This variant has no leaderboard.*"),
    # The spec is the same for every server, and each has its own languages.
    (".*", "language", "Give one of these languages: .*"),
    # A pattern cannot say which years have a week 53.
    ("getLeagueTable", "week", "That year has no such week.*"),
    # These depend on the day, and on the packs that exist.
    (NEW_GAMES, "daily", "There are daily puzzles from .*"),
    ("newContest|changeContest", "closes_at", "That time has passed.*"),
    ("newContest|changeContest", "opens_at|closes_at", "Give a time within .*"),
    ("newGallimaufry|newContest", "category", "There is no such category.*"),
    # These depend on the game's words, on the contest, and on the group.
    ("place|remove|reveal|clue|spell", "word|slot", r"(This game|Word \d) has the .*"),
    (NEW_GAMES, "round", "This contest has the rounds .*"),
    ("changeContest", "opens_at", "The contest has opened already.*"),
    ("removeMember", "member", "A host cannot leave their league.*"),
    # This depends on the requests before it.
    ("new.*|addPupil|practiseContest", "Idempotency-Key", "That key came with another request.*"),
    # A pattern that every validator reads alike cannot name Unicode's classes, or rude words.
    (f"{NAMES}|{PACK_FILES}", NAME_FIELDS, "Type a name with at least one .*"),
    (NAMES, NAME_FIELDS, "Other players will see that name.*"),
    ("newRun", "label", "Type a name with at least one .*|Other players will see that label.*"),
    ("spell", "text", "Write the word first.*"),
    # The schema says "bytes", and few bytes are a list of words or of names.
    (f"{PACK_FILES}|previewRegister", r"body|line \d+", ".*"),
]


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """False for a failure that is a named exception."""
    if isinstance(failure, AcceptedNegativeData):
        if re.fullmatch(MANY_MOVES, _operation_id(case)):
            # A malformed move among many is refused by itself, inside a 200.
            codes = {each.get("error", {}).get("code") for each in response.json()["items"]}
            if codes & {"invalid_request", "skipped"}:
                return False
        # `null` counts as no body. Saying so in the spec breaks the generated Python client.
        optional = not case.operation.definition.raw.get("requestBody", {}).get("required")
        return not (optional and response.request.body in (b"null", "null"))
    if isinstance(failure, RejectedPositiveData) and response.status_code == 422:
        return not all(_is_by_rule(case, **fault) for fault in response.json()["errors"])
    # schemathesis.toml gives some operations another player's token. It is sent even when
    # Schemathesis means to send none, and it rightly cannot see what the usual player has made.
    token = response.request.headers.get("Authorization")
    if isinstance(failure, MissingHeaderNotRejected) and failure.header_name == "Authorization":
        return token is None
    if isinstance(failure, EnsureResourceAvailability):
        return token == f"Bearer {os.environ['CONTRACT_TOKEN']}"
    return True


def _is_by_rule(case, field, message):
    if message == "Input should be a valid integer":
        # To JSON Schema 3.0 is an integer. The API's types are strict, and take only 3.
        value = case.body
        for name in field.split("."):
            value = value[name]
        return isinstance(value, float)
    fault = _operation_id(case), field, message
    return any(all(map(re.fullmatch, rule, fault)) for rule in REFUSED_BY_RULE)


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """Schemathesis holds each event to a stream's schema, so give it the schema of one event.
    And it looks for a link's body where openapi-generator refuses one."""
    for methods in raw_schema["paths"].values():
        for response in (
            each for fields in methods.values() for each in fields["responses"].values()
        ):
            for link in response.get("links", {}).values():
                if "x-requestBody" in link:
                    link["requestBody"] = link.pop("x-requestBody")
        answer = methods.get("get", {}).get("responses", {}).get("200", {})
        if stream := answer.get("content", {}).get("text/event-stream"):
            name = stream["schema"]["contentSchema"]["items"]["$ref"].rpartition("/")[2]
            event = raw_schema["components"]["schemas"][name]
            data = {
                "type": "string",
                "contentMediaType": "application/json",
                "contentSchema": event["properties"]["data"],
            }
            stream["schema"] = {**event, "properties": {**event["properties"], "data": data}}


@schemathesis.hook
def map_body(context, body):
    """A random version, category, date, challenge, contest or language would end nearly every
    walk along the links at its first step. The run that is not a walk sends them."""
    if "CONTRACT_WALK" in os.environ and isinstance(body, dict):
        return {name: body[name] for name in body if name not in DEAD_ENDS}
    return body


@schemathesis.hook
def before_call(context, case, kwargs):
    """A stream rightly says nothing to a reader who has its version, and the run would wait.
    And the example's key, sent with every request, would keep all but the first from being read."""
    if (case.headers or {}).get(KEY_NAME) == EXAMPLE_KEY:
        case.headers[KEY_NAME] = case.id
    seen = str((case.headers or {}).get("Last-Event-ID"))
    if seen.isdecimal() and int(seen) <= MAX_MOVES:
        case.headers["Last-Event-ID"] = str(MAX_MOVES + 1)


@schemathesis.hook("before_call")
def give_a_game_in_play(context, case, kwargs):
    """Most games that chance picks have ended. The walk gets no such help."""
    if "CONTRACT_WALK" not in os.environ and (name := IN_PLAY.get(_operation_id(case))):
        case.path_parameters["id"] = os.environ[name]


@schemathesis.check
def error_code_is_listed(context, response, case):
    documented = case.operation.definition.raw["responses"].get(str(response.status_code), {})
    if "x-codes" in documented:
        code = response.json()["code"]
        assert code in documented["x-codes"], f"The operation does not list the code {code}"


@schemathesis.hook
def after_call(context, case, response):
    """Note what was reached: a run that only ever meets 404 finds nothing too."""
    if 200 <= response.status_code < 300:
        with Path(os.environ["CONTRACT_REACHED"]).open("a") as reached:
            print(_operation_id(case), file=reached)


def _operation_id(case):
    return case.operation.definition.raw["operationId"]
