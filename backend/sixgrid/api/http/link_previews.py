"""The title and picture that a chat shows for a link to the web client.

A chat's crawler runs no script and is not sent the part of a link after `#`. So a shared link
names its preview in the query, and the server writes that into the page's Open Graph tags.
"""

import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from fastapi import Request

from sixgrid.api.http.context import context_of

PARAMETER = "play"

_TAG = re.compile(r'(<meta property="og:(title|description|image)" content=")([^"]*)')


class LinkPreview(NamedTuple):
    title: str
    description: str
    image: str
    """A path within the web client."""


def with_preview(previews: Mapping[str, LinkPreview], page: str, request: Request) -> str:
    """The page with the preview that the request names, if any, and its picture's full address."""
    preview = previews.get(request.query_params.get(PARAMETER, ""))
    base_url = context_of(request).server_url(request)

    def filled(tag: re.Match[str]) -> str:
        opening, name, own = tag.groups()
        value = escape(getattr(preview, name)) if preview else own
        return f"{opening}{escape(base_url)}/{value}" if name == "image" else f"{opening}{value}"

    return _TAG.sub(filled, page)
