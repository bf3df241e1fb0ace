"""The OpenAPI document: what FastAPI derives from the routes, their notes, and real examples."""

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from sixgrid.api.contests.models import ContestEvent
from sixgrid.api.game_list import GAME_APIS
from sixgrid.api.http.describing import Json
from sixgrid.api.http.errors import Problem
from sixgrid.api.http.models import View
from sixgrid.api.play.events import event_model
from sixgrid.api.spec import examples, introduction, known_values, notes, tidying


def build(app: FastAPI, public_path: str) -> Json:
    spec = without_examples(app, public_path)
    examples.add(spec, examples.recorded())
    return spec


def without_examples(app: FastAPI, public_path: str = "") -> Json:
    server = {"url": public_path or "/", "description": "The server that gave you this document."}
    spec = get_openapi(
        title="Sixgrid",
        version="1",
        summary="Word games on a 6×6 grid, for people and for bots.",
        description=introduction.text(),
        tags=[{"name": name, "description": text} for name, text in introduction.tags().items()],
        servers=[server],
        routes=app.routes,
    )
    _add_unrouted_models(spec)
    notes.apply(spec)
    tidying.tidy(spec)
    known_values.add(spec)
    return spec


def _add_unrouted_models(spec: Json) -> None:
    """Errors and events have models, though no route's signature names them."""
    models: list[type[View]] = [Problem, ContestEvent, *map(event_model, GAME_APIS)]
    _, found = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/components/schemas/{model}"
    )
    spec["components"]["schemas"] = found["$defs"] | spec["components"]["schemas"]
