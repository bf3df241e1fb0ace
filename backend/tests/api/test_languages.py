"""Games in Spanish, French and German."""

import pytest

from sixgrid.games.rules import Ruleset
from sixgrid.games.wordswap import best_swap
from sixgrid.words import stock
from support.player import Player, board_of, cell, ok, refused

OTHERS = ["es", "fr", "de"]


def test_the_languages_are_listed_and_another_is_refused_with_the_list(player):
    items = ok(player.get("/languages"))["items"]
    assert [each["name"] for each in items] == ["English", "Deutsch", "Español", "Français"]
    assert all(f"//{each['id']}.wiktionary.org" in each["dictionary_url"] for each in items)
    response = player.post("/wordswap/games", json={"language": "it"})
    assert "en, de, es, fr" in refused(response, 422, "invalid_request")["detail"]


def test_lookups_answer_in_the_language_that_is_asked_for(player):
    spanish = {"language": "es"}
    assert "NIÑO" in player.get("/dictionary", params=spanish).text.split()
    assert "MAÑANA" in player.get("/gallimaufry/words", params=spanish).text.split()
    assert "Ñ" in player.get("/wordswap/rules", params=spanish).text
    categories = ok(player.get("/gallimaufry/categories", params=spanish))["items"]
    assert [each["name"] for each in categories] == ["Fácil"]


@pytest.mark.parametrize("variant", ["classic", "puzzle"])
@pytest.mark.parametrize(("language", "letter"), [("es", "Ñ"), ("de", "Ü")])
def test_wordswap_stores_and_scores_a_languages_own_letters(player, language, letter, variant):
    rules = stock.built_in(language).wordswap_rules(Ruleset(variant, language))

    def best_word(seed):
        board = rules.deal(seed, "turn", 0).board
        return letter in board and board[best_swap(board, rules.language).a] == letter

    seed = next(filter(best_word, map(str, range(1000))))
    state = player.new("wordswap", language=language, variant=variant, seed=seed)
    swap = best_swap(board_of(state), rules.language)
    state = player.play(state, "swap", a=cell(swap.a), b=cell(swap.b))
    assert state["score"] == swap.points
    assert player.read(state)["words"] == state["words"]
    player.play(state, "resign")
    assert ok(player.get(f"/wordswap/games/{state['id']}/analysis"))


@pytest.mark.parametrize("variant", ["classic", "puzzle"])
@pytest.mark.parametrize("language", OTHERS)
def test_a_daily_has_the_languages_words_and_cheer(player, language, variant):
    words = stock.built_in(language)
    state = player.new("gallimaufry", language=language, variant=variant, daily="2020-01-01")
    won = player.win(state)
    assert (won["status"], won["language"]) == ("won", language)
    assert won["jubilation"] in words.cheers
    clues = {entry.word: entry.clue for entry in words.categories["easy"].entries}
    assert all(clues[word["answer"]] == word["clue"] for word in won["words"])


def test_a_result_is_only_on_its_own_languages_leaderboard(server):
    player = Player(server, kind="bot")
    state = player.new("wordswap", language="fr", clock="turn")
    swap = best_swap(board_of(state), stock.built_in("fr").wordswap_rules(Ruleset()).language)
    player.play(player.play(state, "swap", a=cell(swap.a), b=cell(swap.b)), "resign")
    french, german = (
        player.get(
            "/wordswap/leaderboard", params={"language": each, "clock": "turn", "kind": "bot"}
        )
        for each in ("fr", "de")
    )
    assert [row["score"] for row in ok(french)["items"]] == [swap.points]
    assert ok(german)["items"] == []


def test_a_contest_deals_its_rounds_in_its_language(player):
    body = {"game": "gallimaufry", "language": "de", "name": "Kraut", "rounds": 2}
    contest = ok(player.post("/contests", json=body), 201)
    ok(player.post("/contests/join", json={"code": contest["code"]}))
    end = player.play(player.new("gallimaufry", contest=contest["id"], round=1), "resign")
    assert (end["language"], end["category"]["name"]) == ("de", "Leicht")
    assert {word["answer"] for word in end["words"]} <= stock.dictionary("de")
