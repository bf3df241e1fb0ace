"""For the operator, outside the API's prefix: health and metrics."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from sixgrid.api import metrics
from sixgrid.api.context import Sixgrid

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(sixgrid: Sixgrid) -> dict[str, str]:
    await sixgrid.database.check()
    return {"status": "ok"}


@router.get("/metrics")
def read_metrics() -> Response:
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)
