"""A pack's optional language."""

import pytest

from support.player import ok, refused

PACKS = "/gallimaufry/packs"
# No letter here shows that the words are Turkish.
FILE = "kedi\nelma\nkitap\n"


def words_of(pack):
    return [entry["word"] for entry in pack["entries"]]


def test_it_decides_the_capitals_and_reaches_whoever_plays_the_pack(player, stranger):
    pack = ok(player.post(PACKS, params={"language": "tr-TR"}, content=FILE), 201)
    assert (pack["language"], words_of(pack)) == ("tr-TR", ["KEDİ", "ELMA", "KİTAP"])
    preview = ok(player.post(f"{PACKS}/preview", params={"pack": pack["id"]}, content=FILE))
    assert words_of(preview) == words_of(pack)
    assert ok(stranger.get(f"/gallimaufry/categories/{pack['id']}"))["language"] == "tr-TR"
    state = player.new("gallimaufry", category=pack["id"])
    assert player.read(state)["category"]["language"] == "tr-TR"
    assert player.new("gallimaufry")["category"]["language"] is None


def test_a_replacement_keeps_changes_or_removes_it(player):
    pack = ok(player.post(PACKS, params={"language": "tr"}, content=FILE), 201)

    def replace(**query):
        new = ok(player.http.put(f"{PACKS}/{pack['id']}", params=query, content=FILE))
        return new["language"], words_of(new)[0]

    assert replace() == ("tr", "KEDİ")
    assert replace(language="fi") == ("fi", "KEDI")
    assert replace(language="") == (None, "KEDI")
    assert [each["language"] for each in ok(player.get(PACKS))["items"]] == [None]


@pytest.mark.parametrize("language", ["Turkish", "en_GB", "en-", "en-a", "<b>", "fr\n"])
def test_what_is_not_a_tag_is_refused(player, language):
    response = player.post(PACKS, params={"language": language}, content=FILE)
    assert refused(response, 422, "invalid_request")["errors"][0]["field"] == "language"


def test_the_name_is_filtered_in_the_packs_language(player):
    ok(player.post(PACKS, params={"name": "Le retard", "language": "fr"}, content=FILE), 201)
    refused(player.post(PACKS, params={"name": "Le retard"}, content=FILE), 422, "invalid_request")
