"""The ceiling: the move routes with their real models, but no rules, token or database.

Run as `python -m bench.ceiling GAME ANSWER_FILE built|prebuilt`.
"""

import gc
import sys
from pathlib import Path

from fastapi import FastAPI
from pydantic import BaseModel

from bench.wire import API, HOST
from sixgrid.api.gallimaufry.models import GallimaufryState, PlaceBody, SlotBody
from sixgrid.api.wordswap.models import SwapBody, WordSwapState
from sixgrid.cli.serve import run

_ROUTES: dict[str, tuple[type[BaseModel], dict[str, type[BaseModel]]]] = {
    "wordswap": (WordSwapState, {"swap": SwapBody}),
    "gallimaufry": (GallimaufryState, {"place": PlaceBody, "remove": SlotBody}),
}


def create_app() -> FastAPI:
    game, answer_file, mode = sys.argv[1:]
    model, bodies = _ROUTES[game]
    prebuilt = model.model_validate_json(Path(answer_file).read_bytes())
    plain = prebuilt.model_dump()
    app = FastAPI(openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False})
    for verb, body_model in bodies.items():

        @app.post(f"{API}/{game}/games/{{id}}/{verb}", response_model=model)
        async def move(id: str, body: body_model) -> BaseModel:  # type: ignore[valid-type]
            return prebuilt if mode == "prebuilt" else model.model_validate(plain)

    gc.freeze()  # As the real server does.
    return app


if __name__ == "__main__":
    # The function behind `sixgrid serve`, so that uvicorn's options are the same.
    run(HOST, 0, 1, "bench.ceiling:create_app")
