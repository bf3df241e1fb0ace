"""The service plays with the words that it is handed."""

import sys

import httpx
import pytest

from operations.command import serving
from sixgrid.api.app import create_app
from sixgrid.games.gallimaufry import Category, Entry
from sixgrid.games.rules import CLASSIC
from sixgrid.games.wordswap import best_swap
from sixgrid.settings import Settings
from sixgrid.words import stock
from sixgrid.words.words import Words
from support.player import board_of, cell, ok, path
from support.server import TESTS, clean_environment

ANSWERS = {"ABRIGO", "CAMINO", "CIUDAD", "DINERO", "PUERTA", "VERANO"}
WORDS = Words(
    frozenset({"OJO", "LUZ", "RIO", "OSO", "UNO", "AIRE", *ANSWERS}),
    {"easy": Category("easy", "Fácil", tuple(Entry(word, "") for word in sorted(ANSWERS)))},
)


def app():
    return create_app(Settings(), words=WORDS)


@pytest.fixture
def url(new_database):
    factory = "service.test_other_words:app"
    launch = f"from sixgrid.cli.serve import run; run('127.0.0.1', 0, 1, {factory!r})"
    environment = clean_environment(database_url=new_database())
    with serving([sys.executable, "-c", launch], cwd=TESTS, env=environment) as process:
        yield process.stdout.readline().split()[-1]


def test_every_route_that_needs_words_uses_those_given_to_the_app(url):
    with httpx.Client(base_url=f"{url}/api/v1", timeout=60, trust_env=False) as http:
        http.headers["Authorization"] = f"Bearer {ok(http.post('/players'), 201)['token']}"
        assert set(http.get("/dictionary").text.split()) == WORDS.dictionary
        assert set(http.get("/gallimaufry/words").text.split()) == ANSWERS
        assert ok(http.get("/gallimaufry/categories/easy"))["name"] == "Fácil"
        assert ok(http.get("/wordswap/rules"))["edition"] != stock.built_in().edition
        for options in ({"seed": "uno"}, {"daily": "2020-01-01"}):
            state = ok(http.post("/gallimaufry/games", json=options), 201)
            end = ok(http.post(path(state, "resign")))
            assert {word["answer"] for word in end["words"]} == ANSWERS
            assert end["edition"] == WORDS.edition

        state = ok(http.post("/wordswap/games", json={"seed": "uno", "clock": "turn"}), 201)
        swap = best_swap(board_of(state), WORDS.wordswap_rules(CLASSIC).language)
        state = ok(http.post(path(state, "swap"), json={"a": cell(swap.a), "b": cell(swap.b)}))
        assert state["score"] == swap.points
        assert {word["word"] for word in state["words"]} <= WORDS.dictionary
        ok(http.post(path(state, "resign")))
        assert ok(http.get(path(state, "analysis")))["available_points"] == swap.points
