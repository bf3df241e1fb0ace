"""A short cut for moves past FastAPI's dependency solver. docs/performance.md has its gain."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError

from sixgrid.api.bodies import MAX_JSON_BYTES, JsonRoute, parse_json, read_capped
from sixgrid.api.context import find_mover


class GameRoute(JsonRoute):
    """Calls an endpoint that takes just `id`, `body` and `mover` directly, and others as usual.

    The endpoint's signature still makes the spec, and it works alike without this class.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        hints = get_type_hints(self.endpoint)
        if hints.keys() != {"id", "body", "mover", "return"}:
            return super().get_route_handler()
        bodies: TypeAdapter[object] = TypeAdapter(hints["body"])

        async def handle(request: Request) -> Response:
            given = parse_json(await read_capped(request, MAX_JSON_BYTES))
            mover = await find_mover(request)
            try:
                body = bodies.validate_python(given)
            except ValidationError as error:
                errors = [{**each, "loc": ("body", *each["loc"])} for each in error.errors()]
                raise RequestValidationError(errors) from None
            answer: Response = await self.endpoint(
                id=request.path_params["id"], body=body, mover=mover
            )
            return answer

        return handle
