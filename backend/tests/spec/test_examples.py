"""The examples are true: a real server takes the requests, and gives answers like these."""

import json
import re
import shutil
import subprocess

import pytest

from support.player import Player, ok

from .reading import examples_of, faults, media_of


class Reader:
    """Somebody who has only the spec. Every answer is held to it."""

    def __init__(self, spec, operations, server):
        self.spec, self.operations, self.player = spec, operations, Player(server, name="ada")

    def requests(self, name):
        return examples_of(self.spec, media_of(self.operations[name].fields["requestBody"]))

    def answer(self, name, status="200"):
        return examples_of(self.spec, media_of(self.operations[name].fields["responses"][status]))[
            0
        ]

    def call(self, name, id=None, body=None, **options):
        path, method, fields = self.operations[name]
        options["content" if isinstance(body, str) else "json"] = body
        url = self.player.server.url + path.format(id=id)
        response = self.player.http.request(method, url, **options)
        documented = fields["responses"][str(response.status_code)]
        assert all(header in response.headers for header in documented.get("headers", ()))
        if "json" in response.headers.get("content-type", ""):
            media = documented["content"][response.headers["content-type"]]
            assert faults(self.spec, media["schema"], response.json()) == []
        return response


@pytest.fixture
def reader(spec, operations, server):
    return Reader(spec, operations, server)


def timeless(value):
    """JSON without what differs from server to server."""
    text = re.sub(r'"(edition|\w+ed_at|elapsed_ms)": ("[^"]*"|\d+)', r'"\1": 0', json.dumps(value))
    return re.sub(r"[0-9a-f]{24,}|127\.0\.0\.1:\d+", "", text)


def test_a_server_plays_the_wordswap_example_move_for_move(reader):
    game = ok(reader.call("newWordSwap", body=reader.requests("newWordSwap")[0]), 201)
    assert timeless(game) == timeless(reader.answer("newWordSwap", "201"))
    shown = set()
    for move in reader.answer("replayWordSwap")["moves"]:
        name = move["move"].replace("resign", "resignWordSwap")
        body = {**move["input"], "version": game["version"]}
        game = ok(reader.call(name, game["id"], body))
        if [body] == reader.requests(name):
            assert timeless(game) == timeless(reader.answer(name))
            shown.add(name)
    assert shown == {"swap", "scramble", "pause", "resume", "resignWordSwap"}
    for name in ("replayWordSwap", "analyse", "shareWordSwap", "watchWordSwap", "listWordSwap"):
        assert timeless(ok(reader.call(name, game["id"]))) == timeless(reader.answer(name))


def test_a_server_plays_the_gallimaufry_example_from_the_example_pack(reader):
    file, name = reader.requests("newPack")[0], reader.answer("newPack", "201")["name"]
    pack = ok(reader.call("newPack", body=file, params={"name": name}), 201)
    assert timeless(pack) == timeless(reader.answer("newPack", "201"))
    options = {"category": pack["id"], "seed": reader.answer("resignGallimaufry")["seed"]}
    game = ok(reader.call("newGallimaufry", body=options), 201)
    for name in ("select", "place", "remove", "reveal", "resignGallimaufry"):
        game = ok(reader.call(name, game["id"], reader.requests(name)[0]))
        for field in ("version", "status", "letters", "words", "selected", "reveals"):
            assert game[field] == reader.answer(name)[field]


def test_a_server_takes_every_example_of_a_new_game_or_name(reader):
    for name in ("newGallimaufry", "newWordSwap", "newPlayer", "rename"):
        for body in reader.requests(name):
            assert reader.call(name, body=body).is_success, body
    assert ok(reader.call("transfer", body={"code": reader.call("newTransferCode").json()["code"]}))


def test_a_server_refuses_in_the_words_of_the_examples(reader):
    going, over = (reader.player.new("wordswap", clock="turn", seed="example") for _ in range(2))
    reader.player.score(going)
    reader.player.play(over, "resign")
    for name, options in [
        ("pause", {"id": going["id"], "body": {"version": 0}}),
        ("pause", {"id": going["id"], "body": {"version": "3"}}),
        ("pause", {"id": going["id"], "body": " " * 20_000}),
        ("pause", {"id": over["id"]}),
        ("pause", {"id": "nothing"}),
        ("analyse", {"id": going["id"]}),
        ("getWordSwapMoves", {"id": going["id"], "params": {"after": "x"}}),
        ("followWordSwap", {"id": over["id"], "headers": {"Last-Event-ID": "x"}}),
        ("listWordSwap", {"params": {"limit": 101}}),
        ("newWordSwap", {"body": {"colour": "red"}}),
        ("getMe", {"headers": {"Authorization": "Bearer wrong"}}),
        ("getStats", {"params": {"today": "15 March"}}),
        ("transfer", {"body": {"code": "wrong"}}),
        ("getCategory", {"id": "nothing"}),
        ("getPack", {"id": "nothing"}),
        ("newPack", {"params": {"name": ""}}),
    ]:
        response = reader.call(name, **options)
        documented = reader.operations[name].fields["responses"][str(response.status_code)]
        assert response.json() in examples_of(reader.spec, media_of(documented)), name


def test_the_introductions_first_game_runs(spec, server):
    if not (shutil.which("curl") and shutil.which("jq")):
        pytest.skip("curl and jq are not both installed")
    script = re.search(r"```sh\n(.*?)```", spec["info"]["description"], re.DOTALL)[1]
    script = "export no_proxy=127.0.0.1\n" + script.replace("http://127.0.0.1:8000", server.url)
    output = subprocess.run(["sh", "-ec", script], capture_output=True, check=True, timeout=120)
    assert json.loads(output.stdout)["version"] == 1
