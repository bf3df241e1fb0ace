"""Views of a player, their records and their packs."""

from collections.abc import Sequence
from datetime import date

from sixgrid.api.models.packs import Pack, PackEntry, PackSummary
from sixgrid.api.models.players import Player
from sixgrid.api.models.results import BestWin, GallimaufryStats, Stats, WordSwapStats
from sixgrid.api.models.wordswap import ScoredWord
from sixgrid.games.gallimaufry import Entry
from sixgrid.service.clock import moment
from sixgrid.service.kinds import GALLIMAUFRY, OWN_SCORE, OWN_TIME, OWN_WORD, WORDSWAP
from sixgrid.service.results import Records, streaks
from sixgrid.store.packs import PackRow
from sixgrid.store.players import PlayerRow


def player(row: PlayerRow) -> Player:
    return Player(id=row.id, name=row.name, kind=row.kind, created_at=moment(row.created_at))


def stats(records: Records, today: date) -> Stats:
    def shared(game: str) -> dict[str, int]:
        streak, best_streak = streaks(records.dailies.get(game, set()), today)
        played, _ = records.totals.get(game, (0, 0))
        return {"played": played, "streak": streak, "best_streak": best_streak}

    win, score, word = map(records.bests.get, (OWN_TIME, OWN_SCORE, OWN_WORD))
    return Stats(
        gallimaufry=GallimaufryStats(
            **shared(GALLIMAUFRY.name),
            wins=records.totals.get(GALLIMAUFRY.name, (0, 0))[1],
            best_win=win and BestWin(reveals=win.first, elapsed_ms=win.second),
        ),
        wordswap=WordSwapStats(
            **shared(WORDSWAP.name),
            best_score=score and -score.first,
            best_word=word and ScoredWord(word=word.note, points=-word.first),
        ),
    )


def pack_summary(row: PackRow) -> PackSummary:
    return PackSummary(
        id=row.id, name=row.name, word_count=row.word_count, updated_at=moment(row.updated_at)
    )


def pack(row: PackRow, entries: Sequence[Entry]) -> Pack:
    shown = [PackEntry(word=entry.word, clue=entry.clue) for entry in entries]
    return Pack(**dict(pack_summary(row)), entries=shown)
