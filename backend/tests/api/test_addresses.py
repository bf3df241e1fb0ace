"""The addresses that the server gives out, when it is under a path or its client is elsewhere."""

import pytest
from pydantic import ValidationError

from sixgrid.settings import Settings
from support.player import Player, ok, path

WORDS = "anchor\nbasket\ncandle\ndragon\nengine\nforest\n"


@pytest.fixture
def backend():
    return "sqlite"


def test_every_address_keeps_the_path_of_the_public_url(new_server):
    server = new_server(public_url="https://example.org/play/words/").start()
    player, base = Player(server), "https://example.org/play/words"
    for at, body in [
        ("wordswap/games", ""),
        ("gallimaufry/games", ""),
        ("gallimaufry/packs", WORDS),
    ]:
        made = player.post(f"/{at}", content=body)
        assert made.headers["location"] == f"/play/words/api/v1/{at}/{made.json()['id']}"
    state = player.play(player.new("wordswap"), "resign")
    watch = ok(player.get(path(state, "watch")))
    assert watch["url"] == f"{base}/#/wordswap/watch/{state['id']}/{watch['key']}"
    assert watch["events_url"] == f"{base}/api/v1{path(state, 'events')}?key={watch['key']}"
    assert ok(player.get(path(state, "share")))["url"].startswith(
        f"{base}/?play=wordswap-classic#/"
    )
    assert ok(player.get(f"{server.url}/openapi.json"))["servers"][0]["url"] == "/play/words"


@pytest.mark.parametrize(
    ("client_url", "page"),
    [
        ("https://example.org/games", "https://example.org/games/"),
        ("https://example.org/games/index.html", "https://example.org/games/index.html"),
    ],
)
def test_links_for_people_lead_to_the_client_and_streams_to_the_server(
    new_server, client_url, page
):
    server = new_server(client_url=client_url).start()
    player = Player(server)
    state = player.play(player.new("gallimaufry"), "resign")
    watch, share = (ok(player.get(path(state, end))) for end in ("watch", "share"))
    assert watch["url"] == f"{page}#/gallimaufry/watch/{state['id']}/{watch['key']}"
    assert watch["events_url"].startswith(f"{server.url}/api/v1/")
    page += "?play=gallimaufry-classic"
    assert share["url"] == share["challenge_url"] == f"{page}#/gallimaufry/challenge/{state['id']}"
    assert share["replay_url"] == f"{page}#/gallimaufry/replay/{state['id']}"
    assert share["text"].endswith(share["url"])


@pytest.mark.parametrize(
    "url",
    ["example.org", "https://example.org/#/", "https://example.org/?a", "https://a:b@example.org"],
)
def test_a_client_url_that_would_spoil_the_links_is_refused(url):
    with pytest.raises(ValidationError):
        Settings(client_url=url)
