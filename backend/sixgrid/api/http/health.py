"""The routes outside the API's prefix: health, metrics and the spec."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic_core import to_json

from sixgrid.api.http import metrics
from sixgrid.api.http.context import Sixgrid
from sixgrid.version import VERSION

router = APIRouter(include_in_schema=False)
metrics_router = APIRouter(include_in_schema=False)
"""The app includes this only if `SIXGRID_METRICS` is on, because it needs no token."""


@router.get("/healthz")
async def health(sixgrid: Sixgrid) -> dict[str, str]:
    await sixgrid.database.check()
    return {"status": "ok", "version": VERSION, "edition": sixgrid.resources.words.edition}


@metrics_router.get("/metrics")
def read_metrics() -> Response:
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)


@router.get("/openapi.json")
def read_spec(request: Request) -> Response:
    """Runs in a thread. FastAPI's own route builds the spec on the event loop, stalling moves."""
    return Response(to_json(request.app.openapi()), media_type="application/json")
