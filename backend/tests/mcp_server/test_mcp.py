"""A model's side of `sixgrid mcp`: the SDK's own client, and the text of the answers."""

import re
import subprocess
import sys
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from itertools import count
from types import SimpleNamespace

import httpx
import mcp
import pytest
from anyio.from_thread import start_blocking_portal

from operations.command import wait_for
from sixgrid.client import Client
from sixgrid.games.gallimaufry import seed_for
from sixgrid.games.grid import position_of
from sixgrid.games.wordswap import best_swap
from sixgrid.mcp.server import create_server
from sixgrid.sim import Gallimaufry, WordSwap
from sixgrid.words import stock


@contextmanager
def model_of(target):
    """Calls a tool, and gives the text of its answer, which is an error only if `refused`."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(mcp.Client(target)) as session,
    ):

        def call(tool, *, refused=False, **arguments):
            result = portal.call(session.call_tool, tool, arguments)
            (block,) = result.content
            assert result.is_error == refused, block.text
            return block.text

        yield call


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.register()
        yield client


@pytest.fixture
def call(client):
    with model_of(create_server(lambda: client)) as call:
        yield call


def id_in(text):
    return re.search(r"game_id (\w+)", text)[1]


def swap_best(call, text):
    board = "".join(re.findall(r"^r\d (.*)$", text, re.MULTILINE)).replace(" ", "")
    a, b = ("r{}c{}".format(*position_of(n)) for n in best_swap(board, stock.english())[:2])
    return call("swap", a=a, b=b)


def test_the_command_plays_both_games_on_a_server_that_goes_when_it_does():
    answers = [word.answer for word in Gallimaufry.deal("easy", "7").resign().words]
    command = mcp.StdioServerParameters(command=sys.executable, args=["-m", "sixgrid", "mcp"])
    with httpx.Client(trust_env=False, timeout=60) as http:
        with model_of(command) as call:
            text = call("new_game", game="gallimaufry", seed=7)
            for number, answer in enumerate(answers, 1):
                assert answer not in text
                text = call("place_word", word=number, answer=answer.lower())
            assert "You won. 6 of 6 words solved. Reveals: 0." in text

            text = call("new_game", game="wordswap", seed="1")
            while "Scramble is open" not in text:
                text = swap_best(call, text)
                assert re.match(r"Swapped [A-Z] at r\dc\d with .*: [A-Z]+ \+\d+", text)
            text = call("scramble")
            while "The time ran out" not in text:
                top = re.search(r"^r1 (.*)$", text, re.MULTILINE)[1].split()
                text = call("swap", a="r1c1", b=f"r1c{[x == top[0] for x in top].index(False) + 1}")

            site, game_id, key = re.search(r"Watch: (.*)/#/\w+/watch/(\w+)/(\w+)", text).groups()
            assert "<html" in http.get(site).text
            events = http.get(f"{site}/api/v1/wordswap/games/{game_id}/events?key={key}")
            assert f'"score":{re.search("Score ([0-9]+)", text)[1]},' in events.text
            assert '"mode":"turn"' in events.text

        def is_gone():
            try:
                return not http.get(site)
            except httpx.TransportError:
                return True

        wait_for(is_gone)


def test_a_phrase_of_any_script_is_one_call_and_takes_its_letters_back(call, client, server):
    words = ["la maison", "aujourd'hui", "école", "नमस्ते", "ox", "ılık"]
    pack = client.gallimaufry.new_pack("\n".join(f"{w} - a clue" for w in words), lengths="any")
    text = call("new_game", game="gallimaufry", category=pack.id, seed="1")
    assert re.search(r"8 letters, codes \d+ \d+ / \d+", text)
    game = client.gallimaufry.get(id_in(text))
    # Every slot is filled from the last fitting cell backwards, so most hold others' letters.
    for row, word in enumerate(game.words, 1):
        for place, slot in enumerate(word.slots, 1):
            cells = [
                (r, c)
                for r, tiles in enumerate(game.letters, 1)
                for c, tile in enumerate(tiles, 1)
                if tile.code == slot.code and not tile.placed
            ]
            game = client.gallimaufry.place(game, row, place, cells[-1])
    assert sum(word.solved for word in game.words) < 3
    for number, answer in enumerate(server.answers(game.id), 1):
        if not client.gallimaufry.get(game.id).words[number - 1].solved:
            text = call("place_word", word=number, answer=answer.lower().replace("é", "e"))
            assert text.startswith("Right.")
    assert "You won" in text


def test_a_wrong_answer_that_fits_stands_and_gives_nothing_away(call, client, server):
    text = call("new_game", game="gallimaufry", seed="1")
    game, answers = client.gallimaufry.get(id_in(text)), server.answers(id_in(text))
    pools = {int(code): letters.split() for code, letters in re.findall(r"(\d+): ([A-Z ]+)", text)}
    guess = "".join(pools[slot.code].pop() for slot in game.words[0].slots)
    assert guess != answers[0]
    for _ in range(2):
        text = call("place_word", word=1, answer=guess)
        assert text.startswith("That fits the codes, but is not the answer.")
        assert f"holds {' '.join(guess)}" in text
    assert client.gallimaufry.get(game.id).version == 6
    text += call("reveal", word=2, slot=3)
    assert f"Slot 3 of word 2 is {answers[1][2]}." in text
    assert [answer for answer in answers if answer in text] == []
    assert f"The words: {', '.join(answers)}." in call("resign")


def test_a_refusal_plays_nothing_and_says_what_to_do(call, client, server):
    def refusal(tool, **arguments):
        return call(tool, refused=True, **arguments)

    assert "Call new_game" in refusal("look")
    assert "easy, all, birthday" in refusal("new_game", game="gallimaufry", category="hard")
    puzzle = id_in(call("new_game", game="gallimaufry", seed="1"))
    assert "Call place_word" in refusal("swap", a="r1c1", b="r1c2")
    board = id_in(call("new_game", game="wordswap", clock="live"))
    assert "has 6 letters, and that answer has 3" in refusal("place_word", word=1, answer="cat")
    assert re.search(r"no Q left, only: [A-Z]", refusal("place_word", word=1, answer="qqqqqq"))
    assert "not solved: 1, 2, 3, 4, 5, 6" in refusal("place_word", word=0, answer="planet")
    assert "from 1 to 6" in refusal("reveal", word=1, slot=7)
    assert "from r1c1 to r6c6" in refusal("swap", a="A1", b="r7c1")
    assert "the same letter" in refusal("swap", a="r1c1", b="(1, 1)")
    assert "the same letter" in refusal("swap", a="Row 1, column 2", b="r1c2")
    assert "Correct that" in refusal("new_game", game="wordswap", seed="x" * 101)
    assert "Until then, call swap" in refusal("scramble")
    assert "Leave out game_id" in refusal("look", game_id="../other")
    assert client.gallimaufry.get(puzzle).version == client.wordswap.get(board).version == 0
    server.clock.advance(61_000)
    assert "The time ran out" in refusal("swap", a="r1c1", b="r1c2")
    client.delete_me()
    assert "--token" in refusal("look")


def test_an_empty_argument_is_one_left_out(call, client):
    game = client.gallimaufry.get(id_in(call("new_game", game="gallimaufry", category="", seed="")))
    assert (game.category.id, game.seed) == ("easy", None)


@pytest.mark.parametrize("game", ["gallimaufry", "wordswap"])
def test_a_daily_and_a_challenge_are_played(call, client, game):
    api = getattr(client, game)
    text = call("new_game", game=game, daily="2020-02-29")
    assert "the daily puzzle of 2020-02-29" in text
    assert api.get(id_in(text)).daily == date(2020, 2, 29)
    assert id_in(call("new_game", game=game, daily="2020-02-29")) == id_in(text)
    assert "Correct that" in call("new_game", refused=True, game=game, daily="someday")

    sent = api.resign(api.new(seed="1"))
    text = call("new_game", game=game, challenge=api.share(sent.id).challenge_url)
    assert api.get(id_in(text)).challenge == sent.id


def test_todays_daily_is_that_of_the_users_own_date(call, client, monkeypatch):
    evening = datetime(2020, 2, 29, 23, 30).astimezone()
    monkeypatch.setattr("sixgrid.mcp.sources.datetime", SimpleNamespace(now=evening.astimezone))
    for daily in ("today", True):
        game = client.wordswap.get(id_in(call("new_game", game="wordswap", daily=daily)))
        assert (game.daily, game.clock.mode) == (date(2020, 2, 29), "turn")


@pytest.mark.parametrize("game", ["gallimaufry", "wordswap"])
def test_a_contest_is_joined_and_played_round_by_round(call, server, game):
    with Client(server.url) as host:
        host.register()
        contest = host.contests.new(game, rounds=3, start="host")
        enter = partial(call, "new_game", game=game)
        assert "when it has started" in enter(contest=contest.code, refused=True)
        host.contests.start(contest.id)
        text = enter(contest=contest.url)
        assert "round 1 of the contest" in text
        assert ("The clock runs while you think" in text) == (game == "wordswap")
        assert id_in(enter(contest=contest.code.lower())) == id_in(text)
        call("resign")
        assert "round 3 of" in enter(contest=contest.code, round=3)
        call("resign")
        assert "round 2 of" in enter(contest=contest.code)
        call("resign")
        assert "played every round" in enter(contest=contest.code, refused=True)
        assert [each.rounds_finished for each in host.contests.standings(contest.id)] == [3]


def test_a_new_game_that_cannot_be_as_asked_deals_nothing(call, client):
    code = client.contests.new("gallimaufry").code
    for arguments, reason in [
        ({"contest": code}, "is for gallimaufry"),
        ({"contest": "nonesuch"}, "no contest with that code"),
        ({"challenge": "nonesuch"}, "check the link"),
        ({"seed": "1", "daily": "today"}, "only one of"),
        ({"round": 2}, "together with contest"),
        ({"date": "2020-02-29"}, "no argument date"),
    ]:
        assert reason in call("new_game", refused=True, game="wordswap", **arguments)
    assert list(client.wordswap.games()) == []


def test_without_the_extra_one_line_names_it():
    program = "import sys; sys.modules['mcp'] = None; from sixgrid.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", program, "mcp"], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "sixgrid[mcp]" in done.stderr


def test_a_model_opens_a_clue_of_face_down(call):
    clues = [word.clue for word in Gallimaufry.deal("easy", "7").words]
    text = call("new_game", game="gallimaufry", variant="puzzle", seed=7)
    assert "open_clue" in text
    text += call("open_clue", word=4)
    assert [clue for clue in clues if clue in text] == [clues[3]]
    assert "Clues opened: 1." in text


def test_a_model_has_one_attempt_at_each_spelling(call):
    first, second = (x.say for x in Gallimaufry.deal("easy", "7", variant="spelling").spellings[:2])
    assert first not in call("new_game", game="gallimaufry", variant="spelling", seed=7).lower()
    assert "closed" in call("reveal", word=1, slot=1, refused=True)
    assert "Wrong." in call("place_word", word=1, answer="oops")
    assert "Right first attempts: 0." in call("place_word", word=1, answer=first)
    assert "Right first attempts: 1." in call("place_word", word=2, answer=second)


def test_a_model_plays_ten_swaps_and_its_challenge(call, client):
    text = call("new_game", game="wordswap", variant="puzzle", seed=7)
    assert "4 to 6 letters" in text
    assert "no scramble" in call("scramble", refused=True)
    a, b, _ = WordSwap.deal(7, variant="puzzle").swaps()[0]
    after = call("swap", a="r{}c{}".format(*a), b="r{}c{}".format(*b))
    assert "Grades: great. Swaps left: 9." in after
    call("resign")
    link = client.wordswap.share(id_in(text)).url
    assert "Swaps left: 10." in call("new_game", game="wordswap", challenge=link)


@pytest.mark.parametrize(
    ("language", "answer", "typed"),
    [("es", "MAÑANA", "mañana"), ("de", "GRÖSSE", "Größe"), ("fr", "OEUVRE", "œuvre")],
)
def test_a_word_is_placed_as_its_language_spells_it(call, language, answer, typed):
    category = stock.categories(language)["easy"]
    others = [entry.word for entry in category.entries if entry.word != answer]
    seed = seed_for(category, others, map(str, count()))
    assert "0 of 6" in call("new_game", game="gallimaufry", language=language, seed=seed)
    assert "1 of 6" in call("place_word", word=1, answer=typed)
