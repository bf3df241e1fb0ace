"""What anyone may look up without a token: categories, word lists and rules."""

from functools import cache
from hashlib import sha256
from typing import Annotated, Any

from fastapi import Header, Path, Response

from sixgrid.api import context
from sixgrid.api.context import Sixgrid
from sixgrid.api.models.gallimaufry import Categories, Category
from sixgrid.api.models.wordswap import ClockRules, WordSwapRules
from sixgrid.api.problems import documented
from sixgrid.games import gallimaufry
from sixgrid.games.rules import Refusal
from sixgrid.games.wordswap import state
from sixgrid.games.wordswap.language import COEFFICIENTS
from sixgrid.service.referee import MAX_MOVES
from sixgrid.words import stock

router = context.router("", "Words and rules")

IfNoneMatch = Annotated[
    str | None, Header(alias="If-None-Match", description="The `ETag` of the copy that you have.")
]

_WORD_LIST: dict[str, Any] = {
    "response_class": Response,
    "responses": {
        200: {
            "description": "One upper-case word a line, sorted.",
            "content": {"text/plain": {"schema": {"type": "string"}}},
        },
        304: {"description": "Your copy is current."},
    },
}


@router.get("/gallimaufry/categories", operation_id="listCategories", summary="List the categories")
async def list_categories() -> Categories:
    """The built-in categories of Gallimaufry Words. Packs are not listed."""
    return Categories(items=[_category(each) for each in stock.categories().values()])


@router.get(
    "/gallimaufry/categories/{id}",
    operation_id="getCategory",
    summary="Read a category",
    responses=documented("not_found", "unavailable"),
)
async def read_category(
    id: Annotated[str, Path(description="The id of a category or of a pack.")], sixgrid: Sixgrid
) -> Category:
    """The name and size of a category, or of a pack whose id you were given."""
    category = await sixgrid.packs.category(id)
    if category is None:
        raise Refusal("not_found", "There is no such category. If it was a pack, it is deleted.")
    return _category(category)


@router.get(
    "/gallimaufry/words", operation_id="getWords", summary="Get Gallimaufry's words", **_WORD_LIST
)
async def read_words(known: IfNoneMatch = None) -> Response:
    """The dictionary's six-letter words, and the names that built-in categories add. The codes
    of a deal from a built-in category allow exactly one filling with these words."""
    return _word_list(stock.six_letter_words(), known)


@router.get("/dictionary", operation_id="getDictionary", summary="Get the dictionary", **_WORD_LIST)
async def read_dictionary(known: IfNoneMatch = None) -> Response:
    """Every word that scores in WordSwap."""
    return _word_list(stock.dictionary(), known)


@router.get("/wordswap/rules", operation_id="getRules", summary="Get WordSwap's numbers")
async def read_rules() -> WordSwapRules:
    """Letter values, the bag, the coefficients and the constants of the clock."""
    return wordswap_rules()


def wordswap_rules() -> WordSwapRules:
    language = stock.english()
    return WordSwapRules(
        edition=stock.edition(),
        values=language.values,
        bag={letter: tile.copies for letter, tile in language.tiles.items()},
        coefficients={str(length): factor for length, factor in COEFFICIENTS.items()},
        clock=ClockRules(
            start_ms=state.START_MS,
            shrink_ms=state.SHRINK_MS,
            bonus_divisor=state.BONUS_DIVISOR,
            miss_ms=state.MISS_MS,
            turn_ms=state.TURN_MS,
        ),
        unlock_points=state.UNLOCK_POINTS,
        max_moves=MAX_MOVES,
    )


def _category(category: gallimaufry.Category) -> Category:
    return Category(id=category.id, name=category.name, word_count=len(category.entries))


@cache
def _listing(words: frozenset[str]) -> tuple[bytes, str]:
    text = "".join(f"{word}\n" for word in sorted(words)).encode()
    return text, f'"{sha256(text).hexdigest()[:16]}"'


def _word_list(words: frozenset[str], known: str | None) -> Response:
    text, etag = _listing(words)
    headers = {"ETag": etag, "Cache-Control": "no-cache"}
    if known and (etag in known or known == "*"):
        return Response(status_code=304, headers=headers)
    return Response(text, media_type="text/plain", headers=headers)
