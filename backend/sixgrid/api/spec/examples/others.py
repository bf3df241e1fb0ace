"""The examples of players, packs, word lists and leaderboards."""

from datetime import date

from sixgrid.api.models import players, results
from sixgrid.api.models.gallimaufry import Categories, Category
from sixgrid.api.models.packs import PackPage
from sixgrid.api.routes.packs import report_of
from sixgrid.api.routes.reference import wordswap_rules
from sixgrid.api.spec.examples.exchange import Exchange
from sixgrid.api.spec.examples.games import EDITION, ENTRIES, NOW, PLAYER_ID, Played
from sixgrid.api.spec.examples.playing import DAY, moves_of, state_at
from sixgrid.api.views import players as views
from sixgrid.service.clock import moment
from sixgrid.service.players import TRANSFER_MS
from sixgrid.store.packs import PackRow
from sixgrid.store.players import PlayerRow
from sixgrid.words.packs import read_pack

PACK_ID = "c83f5a10d97e42b6a05c1e38"
PACK_NAME = "Spelling, week 3"

_CODE = "K7QMD-2XW9B"
_FILE = "".join(f"{each.word.lower()} - {each.clue}\n" for each in ENTRIES) + "cat - it purrs\n"


def exchanges(gallimaufry: Played, wordswap: Played) -> dict[str, Exchange]:
    return _players(gallimaufry, wordswap) | _packs() | _reference() | _leaderboards(wordswap)


def _players(gallimaufry: Played, wordswap: Played) -> dict[str, Exchange]:
    row = PlayerRow(PLAYER_ID, "ada", "bot", False, NOW, "")
    player = views.player(row)
    with_token = players.PlayerWithToken(**dict(player), token="sg_" + "0123456789abcdef" * 3)
    last = wordswap.game.state
    word, points = last.best_word
    once = {"played": 1, "streak": 0, "best_streak": 0}
    stats = results.Stats.model_validate(
        {
            "gallimaufry": {**once, "wins": 0, "best_win": None},
            "wordswap": {
                **once,
                "best_score": last.score,
                "best_word": {"word": word, "points": points},
            },
        }
    )
    games = {
        each.surface.kind.name: [
            {"state": state_at(each, -1), "start": state_at(each, 0), "moves": moves_of(each)}
        ]
        for each in (gallimaufry, wordswap)
    }
    export = players.Export.model_validate({"player": player, "stats": stats, "packs": [], **games})
    code = players.TransferCode(code=_CODE, expires_at=moment(NOW + TRANSFER_MS))
    return {
        "newPlayer": Exchange(with_token, {"bot": {"name": "ada", "kind": "bot"}}),
        "getMe": Exchange(player),
        "rename": Exchange(views.player(row._replace(name="grace")), {"name": {"name": "grace"}}),
        "deleteMe": Exchange(None),
        "getStats": Exchange(stats),
        "exportMe": Exchange(export),
        "newTransferCode": Exchange(code),
        "transfer": Exchange(with_token, {"code": {"code": _CODE}}),
    }


def _packs() -> dict[str, Exchange]:
    report = read_pack(_FILE.encode())
    row = PackRow(
        number=1,
        id=PACK_ID,
        player_id=PLAYER_ID,
        name=PACK_NAME,
        word_count=len(report.entries),
        updated_at=NOW,
    )
    upload = Exchange(report_of(row, report), {"lines": _FILE})
    return {
        "newPack": upload,
        "replacePack": upload,
        "getPack": Exchange(views.pack(row, report.entries)),
        "listPacks": Exchange(PackPage(items=[views.pack_summary(row)], next_cursor=None)),
        "deletePack": Exchange(None),
    }


def _reference() -> dict[str, Exchange]:
    # Round counts, because the real ones change with every word that is added.
    easy = Category(id="easy", name="Easy", word_count=750)
    return {
        "listCategories": Exchange(
            Categories(items=[easy, Category(id="all", name="All", word_count=2500)])
        ),
        "getCategory": Exchange(easy),
        "getWords": Exchange("".join(f"{entry.word}\n" for entry in ENTRIES)),
        "getDictionary": Exchange("CAT\nCATCH\nCATS\nCATTLE\n"),
        "getRules": Exchange(wordswap_rules().model_copy(update={"edition": EDITION})),
    }


def _leaderboards(wordswap: Played) -> dict[str, Exchange]:
    first = {"rank": 1, "name": "ada", "you": True, "ended_at": moment(NOW)}
    win = {**first, "replay": None, "reveals": 0, "elapsed_ms": 184_250}
    best = {**first, "replay": wordswap.game.row.id, "score": wordswap.game.state.score}
    return {
        "rankGallimaufry": Exchange(
            results.GallimaufryLeaderboard(
                daily=date.fromisoformat(DAY),
                items=[results.GallimaufryStanding.model_validate(win)],
            )
        ),
        "rankWordSwap": Exchange(
            results.WordSwapLeaderboard(
                daily=None, items=[results.WordSwapStanding.model_validate(best)]
            )
        ),
    }
