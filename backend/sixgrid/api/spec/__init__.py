"""The OpenAPI document: what FastAPI derives from the routes, and what it cannot know."""

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from sixgrid.api.spec import errors, events, examples, headers, introduction, links, tidying
from sixgrid.api.spec.document import Json


def build(app: FastAPI, public_path: str) -> Json:
    spec = get_openapi(
        title="Sixgrid",
        version="1",
        summary="Two 6×6 word games, for people and for bots.",
        description=introduction.text(),
        tags=[{"name": name, "description": text} for name, text in introduction.TAGS.items()],
        servers=[
            {"url": public_path or "/", "description": "The server that gave you this document."}
        ],
        routes=app.routes,
    )
    for step in (errors.add, events.add, tidying.tidy, headers.add, links.add, examples.add):
        step(spec)
    return spec
