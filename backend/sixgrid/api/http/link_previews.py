"""The title and picture that a chat shows for a link to the web client.

A chat's crawler runs no script and is not sent the part of a link after `#`. So a shared link
names its preview in the query, and the server writes that into the page's Open Graph tags.
"""

import re
from html import escape
from typing import NamedTuple

PARAMETER = "play"

_TAG = re.compile(r'(<meta property="og:(title|description|image)" content=")([^"]*)')


class LinkPreview(NamedTuple):
    title: str
    description: str
    image: str
    """A path within the web client."""


def with_preview(page: str, preview: LinkPreview | None, base_url: str) -> str:
    """The page with a preview in place of its own. Crawlers need the picture's full address."""

    def filled(tag: re.Match[str]) -> str:
        opening, name, own = tag.groups()
        value = escape(getattr(preview, name)) if preview else own
        return f"{opening}{escape(base_url)}/{value}" if name == "image" else f"{opening}{value}"

    return _TAG.sub(filled, page)
