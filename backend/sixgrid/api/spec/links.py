"""Which operation can follow which, and what it takes from the answer before."""

from collections.abc import Iterator

from sixgrid.api.context import PREFIX
from sixgrid.api.spec.document import Json, Operation, operations, successes
from sixgrid.api.surface import SURFACES

Link = tuple[str, str, Json]
"""The operation that answers, the one that can follow, and the link's other fields."""

_ITS_ID = {"parameters": {"id": "$response.body#/id"}}
_FIRST_ID = {"parameters": {"id": "$response.body#/items/0/id"}}
_NEXT_PAGE = {"parameters": {"cursor": "$response.body#/next_cursor"}}
_IF_CHANGED = {"parameters": {"If-None-Match": "$response.header.ETag"}}
_WITH_KEY = {"parameters": {"id": "$request.path.id", "key": "$response.body#/key"}}
_WINNER = {"parameters": {"id": "$response.body#/items/0/replay"}}

_OTHERS: list[Link] = [
    ("select", "place", _ITS_ID),
    ("place", "remove", _ITS_ID),
    ("reveal", "remove", _ITS_ID),
    ("swap", "swap", _ITS_ID),
    ("swap", "scramble", _ITS_ID),
    ("swap", "pause", _ITS_ID),
    ("pause", "resume", _ITS_ID),
    ("resignWordSwap", "analyse", _ITS_ID),
    ("resignWordSwap", "analyseReplay", _ITS_ID),
    ("newPack", "getPack", _ITS_ID),
    ("newPack", "replacePack", _ITS_ID),
    ("newPack", "deletePack", _ITS_ID),
    ("newPack", "getCategory", _ITS_ID),
    ("newPack", "newGallimaufry", {"requestBody": {"category": "$response.body#/id"}}),
    ("listPacks", "getPack", _FIRST_ID),
    ("listPacks", "listPacks", _NEXT_PAGE),
    ("listCategories", "getCategory", _FIRST_ID),
    ("getWords", "getWords", _IF_CHANGED),
    ("getDictionary", "getDictionary", _IF_CHANGED),
    ("newTransferCode", "transfer", {"requestBody": {"code": "$response.body#/code"}}),
]


def add(spec: Json) -> None:
    found = operations(spec)
    for source, target, fields in (*_of_games(found), *_OTHERS):
        link = {"operationId": target, "description": found[target].fields["summary"], **fields}
        for response in successes(found[source]):
            response.setdefault("links", {})[target] = link


def _of_games(found: dict[str, Operation]) -> Iterator[Link]:
    for surface in SURFACES:
        title, one_game = surface.title, f"{PREFIX}/{surface.kind.name}/games/{{id}}"
        for target, operation in found.items():
            if operation.path.startswith(one_game):
                yield f"new{title}", target, _ITS_ID
        yield f"list{title}", f"get{title}", _FIRST_ID
        yield f"list{title}", f"list{title}", _NEXT_PAGE
        yield f"watch{title}", f"follow{title}", _WITH_KEY
        yield f"resign{title}", f"share{title}", _ITS_ID
        yield f"resign{title}", f"replay{title}", _ITS_ID
        yield f"resign{title}", f"new{title}", {"requestBody": {"challenge": "$response.body#/id"}}
        yield f"rank{title}", f"replay{title}", _WINNER
