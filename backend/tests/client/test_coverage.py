"""The client reaches every operation of the spec, and reads each one's real answer."""

import json
import re
from pathlib import Path

from sixgrid.api.spec.document import operations
from sixgrid.bots import Scorer
from sixgrid.client import Client, Play

SPEC = Path(__file__).parents[3] / "openapi/openapi.json"
WORDS = "planet\ngarden\nsilver\nmonkey\nbridge\nwindow"


def test_every_operation_has_a_method(server, client):
    reached = set()
    with Client(server.url) as ada:
        hooks = {"response": [lambda answer: answer.is_success and reached.add(answer.request)]}
        ada._http._http.event_hooks = hooks
        ada.register()
        for use in (wordswap, gallimaufry, contests, spelling, ladder, leagues, classes, player):
            use(ada, client)

    def is_reached(path, method, _):
        pattern = re.sub(r"\{\w+\}", "[^/]+", path)
        return any(
            r.method == method.upper() and re.fullmatch(pattern, r.url.path) for r in reached
        )

    found = operations(json.loads(SPEC.read_text(encoding="utf-8")))
    assert [name for name, operation in found.items() if not is_reached(*operation)] == []


def any_game(api, game):
    link = api.watch(game.id)
    assert api.player(game.id, link.key).kind == "bot"
    other = api.new()
    assert api.play_many([Play(other, "resign")])[0].version == 1
    ended = api.resign(game)
    assert list(api.events(game.id)) == [api.get(game.id)] == [ended]
    assert api.replay(game.id).moves == api.moves(game.id)
    assert game.id in api.share(game.id).replay_url
    assert [each.id for each in api.games()] == [other.id, game.id]
    assert list(api.attempts(game.id)) == []
    api.leaderboard()
    api.leaderboards()


def wordswap(ada, _):
    api, scorer = ada.wordswap, Scorer(ada)
    game = api.new(clock="turn", seed="1")
    for spend in (api.scramble, api.pause):
        while not game.unlocked:
            a, b, _ = scorer.swaps(game.rows)[0]
            game = api.swap(game, a, b)
        game = spend(game)
    any_game(api, api.resume(game))
    assert api.replay_analysis(game.id) == api.analysis(game.id)


def gallimaufry(ada, _):
    api = ada.gallimaufry
    assert len(api.preview_pack(WORDS).entries) == 6
    pack = api.replace_pack(api.new_pack(WORDS).id, WORDS, name="Six")
    assert api.category(pack.id).name == api.pack(pack.id).name == next(api.packs()).name == "Six"
    assert api.pack_progress(pack.id).word_count == 6
    (sheet,) = api.worksheets(pack.id, seed="1").items
    assert {each.answer for each in sheet.key} == set(WORDS.upper().split()) <= api.words()
    game = api.reveal(api.new(category=api.categories()[0].id), 1, 1)
    cell = game.words[0].slots[0].cell
    any_game(api, api.place(api.select(api.remove(game, 1, 1), cell), 1, 1))
    api.clue(api.new(variant="puzzle", language=ada.languages()[0].id), 1)
    key = api.copy_link(pack.id).key
    assert api.offered_pack(pack.id, key).name == api.copy_pack(pack.id, key).name == "Six"
    api.delete_pack(pack.id)


def contests(ada, other):
    api = ada.contests
    made = api.new("gallimaufry", start="host")
    assert api.invitation(made.code).id == api.join(made.code).id == next(api.mine()).id
    api.remove(made.id, other.contests.join(made.code).entrant)
    (removed,) = api.get(made.id).removed
    assert api.readmit(made.id, removed.entrant).entrants == 2
    api.remove(made.id, removed.entrant)
    assert api.set_closes_at(made.id, "2999-01-01T00:00:00Z").closes_at.year == 2999
    for step in (api.lock, api.unlock, api.start, api.get, api.qr, api.close, api.words, api.csv):
        step(made.id)
    assert api.xlsx(made.id).startswith(b"PK")
    assert next(api.events(made.id)).entrants == len(api.standings(made.id)) == 1
    api.delete(api.rematch(made.id).id)


def spelling(ada, _):
    made = ada.contests.new("gallimaufry", variant="spelling")
    ada.contests.join(made.code)
    game = ada.gallimaufry.new(contest=made.id, round=1)
    missed = ada.gallimaufry.spell(game, 1, "xyzzy").words[0]
    ada.contests.close(made.id)
    assert ada.contests.spellings(made.id)[0].words[0].attempt == "xyzzy"
    assert [each.say for each in ada.gallimaufry.practise(made.id).words] == [missed.say]


def ladder(ada, _):
    api = ada.ladder
    run = api.new_run(label="v1")
    ada.wordswap.play_many(Play(ada.wordswap.get(each), "resign") for each in run.games)
    assert list(api.runs()) == [api.run(run.id)] == ada.export().runs
    assert api.standings(limit=1).own.run == next(api.history(run.id)).run == run.id


def leagues(ada, other):
    api = ada.groups
    made = api.new_league("Pals", member_name="Ada")
    assert api.invitation(made.code).host_name == api.join(made.code).host_name == "Ada"
    api.remove(made.id, other.groups.join(made.code).member)
    assert api.change(made.id, dailies=[("wordswap", "classic")]) == api.get(made.id)
    assert [each.game for each in api.day(made.id)] == ["wordswap"]
    assert [row.name for row in api.table(made.id).items] == ["Ada"]
    assert api.winners(made.id) == []
    assert api.qr(made.id)
    api.delete(api.mine()[0].id)


def classes(ada, _):
    api, token = ada.groups, ada.token
    made = api.new_class("4B", api.read_register("1. Lee, Ann").names)
    bob = api.rename(made.id, api.add_pupil(made.id, "Bob").id, "Rob")
    week = ada.contests.new("gallimaufry", group=made.id, opens_at="2999-01-01T00:00:00Z")
    assert ada.contests.set_standings(week.id, "all").standings == "all"
    assert [row.name for row in api.markbook(made.id).items] == ["Ann Lee", "Rob"]
    assert api.xlsx(made.id).startswith(b"PK")
    assert len(api.new_cards(made.id)) == 2
    assert ada.sign_in(api.new_card(made.id, bob.id).card).pupil_of == made.id
    assert ([each.id for each in api.due().planned], api.words(made.id, bob.id)) == ([week.id], [])
    ada.sign_out()
    ada._http.token = token
    assert ada.contests.set_opens_at(week.id, None).opens_at is None


def player(ada, _):
    assert ada.restore() is None
    me = ada.rename("lovelace")
    assert (ada.me(), me.name) == (me, "lovelace")
    export = ada.export()
    assert export.stats == ada.stats(today="2026-03-15")
    assert export.stats.wordswap.played == len(export.wordswap) == 32
    assert ada.transfer(ada.new_transfer_code().code).id == me.id
    assert ada.recover(ada.new_recovery_code()).id == me.id
    assert ada.recover(ada.new_recovery_code(replace=True)).id == me.id
    ada.sign_out_others()
    ada.set_cookie()
    assert ada.restore().id == me.id
    ada.delete_me()
