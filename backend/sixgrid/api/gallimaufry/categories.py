"""What anyone may look up about the words of Gallimaufry Words."""

from typing import Annotated

from fastapi import Path, Response

from sixgrid.api import dictionary
from sixgrid.api.dictionary import ChosenWords, IfNoneMatch, word_list, word_list_route
from sixgrid.api.gallimaufry.models import Categories, Category, Season
from sixgrid.api.http import context
from sixgrid.api.http.context import Sixgrid
from sixgrid.api.http.describing import FIRST_ID, ITS_ID, described
from sixgrid.games import gallimaufry
from sixgrid.games.rules import Refusal
from sixgrid.service.clock import earliest_date
from sixgrid.words.seasons import next_season

router = context.router("/gallimaufry", dictionary.TAG)


@router.get("/categories", **described("listCategories", "List the categories", "invalid_request"))
async def list_categories(sixgrid: Sixgrid, words: ChosenWords) -> Categories:
    """The built-in categories of Gallimaufry Words. Packs are not listed."""
    categories, now = words.categories.values(), sixgrid.clock()
    return Categories(items=[_view(each, now) for each in categories])


@router.get(
    "/categories/{id}",
    **described(
        "getCategory",
        "Read a category",
        "not_found",
        "invalid_request",
        "unavailable",
        follows={"listCategories": FIRST_ID, "newPack": ITS_ID},
    ),
)
async def read_category(
    id: Annotated[str, Path(description="The id of a category or of a pack.")],
    sixgrid: Sixgrid,
    words: ChosenWords,
) -> Category:
    """The name and size of a category, or of a pack whose id you were given."""
    if pack := await sixgrid.packs.head(id):
        return Category(
            id=pack.id,
            name=pack.name,
            language=pack.language,
            word_count=pack.word_count,
            season=None,
        )
    category = words.categories.get(id)
    if category is None:
        raise Refusal(
            "not_found",
            "There is no such category. If it was a pack, it is deleted.",
            reason="no_such_category",
        )
    return _view(category, sixgrid.clock())


@router.get("/words", **word_list_route("getWords", "Get Gallimaufry's words"))
async def read_words(words: ChosenWords, known: IfNoneMatch = None) -> Response:
    """The dictionary's six-letter words, and the names that built-in categories add. The codes
    of a deal from a built-in category allow exactly one filling with these words."""
    return word_list(words.six_letter_words, known)


def _view(category: gallimaufry.Category, now: int) -> Category:
    season = next_season(category.id, earliest_date(now))
    return Category(
        id=category.id,
        name=category.name,
        language=None,
        word_count=len(category.entries),
        season=season and Season(**vars(season)),
    )
