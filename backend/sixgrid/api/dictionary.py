"""The languages, their dictionaries, and the form in which any list of words is served."""

from functools import cache
from hashlib import sha256
from typing import Annotated

from fastapi import Depends, Header, Query, Response
from pydantic import Field

from sixgrid.api.http import context
from sixgrid.api.http.context import Sixgrid
from sixgrid.api.http.describing import Json, ResponseHeader, described
from sixgrid.api.http.models import View
from sixgrid.api.play.models import LANGUAGE, LanguageId
from sixgrid.games.rules import CLASSIC
from sixgrid.words.words import Words

TAG = "Words and rules"

router = context.router("", TAG)

_ETAG = ResponseHeader(
    "ETag", "Changes when the list does. Send it back as `If-None-Match`.", '"4f1c9a7be02d6358"'
)

IfNoneMatch = Annotated[
    str | None,
    Header(
        alias="If-None-Match",
        description="The `ETag` of the copy that you have.",
        examples=[_ETAG.example],
    ),
]


LanguageQuery = Annotated[LanguageId, Query(description=LANGUAGE, examples=[CLASSIC.language])]


async def _chosen_words(sixgrid: Sixgrid, language: LanguageQuery = CLASSIC.language) -> Words:
    return sixgrid.resources.library.words(language)


ChosenWords = Annotated[Words, Depends(_chosen_words)]
"""The words of the request's `language`. A route that takes them may give `invalid_request`."""


class Language(View):
    """A language that games can be played in."""

    id: str = Field(description="What to send as `language`.")
    name: str = Field(description="Its name in the language itself.")
    dictionary_url: str = Field(
        description="Where a word is defined. Replace `{word}` with the word, in lower case and "
        "percent-encoded."
    )


class Languages(View):
    """The languages of this server."""

    items: list[Language] = Field(description="The default comes first.")


@router.get("/languages", **described("listLanguages", "List the languages"))
async def list_languages(sixgrid: Sixgrid) -> Languages:
    """The values that `language` can have. Any other is a 422."""
    known = sixgrid.resources.library.languages
    return Languages(
        items=[
            Language(id=id, name=each.name, dictionary_url=each.dictionary_url)
            for id, each in known.items()
        ]
    )


def word_list_route(operation_id: str, summary: str) -> Json:
    """The arguments for a route that answers with `word_list`."""
    if_changed = {"parameters": {"If-None-Match": "$response.header.ETag"}}
    return {
        **described(
            operation_id,
            summary,
            "invalid_request",
            header=_ETAG,
            follows={operation_id: if_changed},
        ),
        "response_class": Response,
        "responses": {
            200: {
                "description": "One upper-case word a line, sorted.",
                "content": {"text/plain": {"schema": {"type": "string"}}},
            },
            304: {"description": "Your copy is current."},
        },
    }


@router.get("/dictionary", **word_list_route("getDictionary", "Get the dictionary"))
async def read_dictionary(words: ChosenWords, known: IfNoneMatch = None) -> Response:
    """Every word that can score."""
    return word_list(words.dictionary, known)


def word_list(words: frozenset[str], known: str | None) -> Response:
    text, etag = _listing(words)
    headers = {_ETAG.name: etag, "Cache-Control": "no-cache"}
    if known and (etag in known or known == "*"):
        return Response(status_code=304, headers=headers)
    return Response(text, media_type="text/plain", headers=headers)


@cache
def _listing(words: frozenset[str]) -> tuple[bytes, str]:
    text = "".join(f"{word}\n" for word in sorted(words)).encode()
    return text, f'"{sha256(text).hexdigest()[:16]}"'
