"""Names the type of each stream's events, so that generators make a class for it.

In OpenAPI 3.1 a stream is text. JSON Schema's `contentSchema` says what that text decodes to.
"""

from sixgrid.api.routes.events import MEDIA_TYPE
from sixgrid.api.spec.document import Json, operations, ref, share
from sixgrid.api.surface import SURFACES


def add(spec: Json) -> None:
    for surface in SURFACES:
        follow, name = f"follow{surface.title}", f"{surface.title}Event"
        state = ref("schemas", surface.state_model.__name__)
        event = {
            "type": "object",
            "description": f"One event of `{follow}`, with its `data` line parsed as JSON.",
            "required": ["id", "data"],
            "properties": {
                "id": {"type": "string", "description": "The state's `version`, as text."},
                "data": {**state, "description": "The whole state."},
            },
        }
        response = operations(spec)[follow].fields["responses"]["200"]
        response["description"] += f" The schema `{name}` describes one."
        response["content"][MEDIA_TYPE]["schema"] |= {
            "contentMediaType": MEDIA_TYPE,
            "contentSchema": {"type": "array", "items": share(spec, "schemas", name, event)},
        }
