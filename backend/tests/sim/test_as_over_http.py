"""Each seed and its moves give the same game in the simulator as on a server."""

from functools import partial

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from sixgrid.bots import Scorer, Turn
from sixgrid.bots.simulator import Simulator
from sixgrid.client import ApiError, Client
from sixgrid.sim import Gallimaufry, Refusal, WordSwap

few = settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
seeds = st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=12)
numbers = st.integers(1, 6)
cells = st.tuples(numbers, numbers)

OF_ITS_OWN = {"id", "created_at", "ended_at"}


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.register()
        yield client


def attempt(move, game):
    try:
        return move(), None
    except (ApiError, Refusal) as refusal:
        return game, refusal.code


def shared(game, names):
    return {name: getattr(game, name) for name in names.split()}


@few
@given(
    seeds, st.lists(st.integers(0, 9) | st.tuples(cells, cells) | st.just("scramble"), min_size=5)
)
@example("1", [0, 0, 0, 0, "scramble", "scramble", 0, *[((1, 1), (1, 2))] * 12])
def test_wordswap(client, seed, choices):
    """A number picks among the best swaps. What a strategy is shown must be the same too."""
    stand_in, scorer = Simulator(), Scorer()
    game = WordSwap.deal(seed)
    served, shown = (host.wordswap.new(clock="turn", seed=seed) for host in (client, stand_in))
    for choice in [*choices, "resign", "resign"]:
        if isinstance(choice, int):
            choice = tuple((game.swaps()[choice:] or [((1, 1), (6, 6))])[0])[:2]
        name, *where = [choice] if isinstance(choice, str) else ["swap", *choice]
        game, code = attempt(partial(getattr(game, name), *where), game)
        served, its_code = attempt(partial(getattr(client.wordswap, name), served, *where), served)
        shown, _ = attempt(partial(getattr(stand_in.wordswap, name), shown, *where), shown)
        assert code == its_code or (game.status, its_code) == ("over", "invalid_request")
        names = "rows score status version seed end_reason unlock_at unlocked misses"
        assert shared(game, names) == shared(served, names)
        assert game.clock._asdict() == served.clock.model_dump()
        assert game.words == [(each.word, each.points) for each in served.words]
        assert shown.model_dump(exclude=OF_ITS_OWN) == served.model_dump(exclude=OF_ITS_OWN)
        imagined = Turn(served, scorer, {}).imagine(7)
        names += " clock words best_word last_words"
        assert shared(imagined, names) == shared(game.imagine(7), names)


@few
@given(
    st.sampled_from(Gallimaufry.categories()),
    seeds,
    st.lists(
        st.tuples(st.sampled_from(["place", "place", "remove", "reveal"]), numbers, numbers)
        | st.tuples(st.just("select"), cells)
        | st.tuples(st.just("place"), numbers, numbers, st.integers(0, 5) | cells),
        min_size=5,
    ),
)
@example("easy", "1", [("reveal", word, slot) for word in range(1, 7) for slot in range(1, 7)])
@example("all", "1", [("place", 1, 1, 0), ("place", 1, 1, 1), ("remove", 1, 1)])
def test_gallimaufry(client, category, seed, moves):
    """A number in place of a cell picks among those with the slot's code."""
    api = client.gallimaufry
    game, served = Gallimaufry.deal(category, seed), api.new(category=category, seed=seed)
    for name, *where in [*moves, ("resign",), ("resign",)]:
        if where[2:] and isinstance(where[2], int):
            code = game.words[where[0] - 1].slots[where[1] - 1].code
            fitting = [(row, code - row) for row in range(1, 7) if 1 <= code - row <= 6]
            where[2] = fitting[where[2] % len(fitting)]
        game, code = attempt(partial(getattr(game, name), *where), game)
        served, its_code = attempt(partial(getattr(api, name), served, *where), served)
        assert code == its_code
        names = "status version seed end_reason reveals selected"
        assert shared(game, names) == shared(served, names)
        assert game.letters == [[(x.letter, x.code, x.placed) for x in r] for r in served.letters]
        assert game.words == [
            (x.clue, x.solved, x.answer, tuple((s.code, s.letter, s.cell) for s in x.slots))
            for x in served.words
        ]
