"""A pack's versions, name and progress, and the forms in which its file may come."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sixgrid.client import ApiError, Client
from sixgrid.words.packs import MAX_BYTES
from support.player import Player, ok, refused

PACKS = "/gallimaufry/packs"
WORDS = "planet\nrocket\ngalaxy\nmeteor\nsaturn\ncomets\n"


def words_of(pack):
    return [entry["word"].lower() for entry in pack["entries"]]


def test_an_edit_of_an_older_version_is_refused_and_a_retry_is_not(player):
    made = player.post(PACKS, content=WORDS)
    at, first = f"{PACKS}/{made.json()['id']}", made.headers["ETag"]
    assert first == made.json()["etag"] == player.get(at).headers["ETag"]

    def put(word, etag):
        return player.http.put(at, content=WORDS + word, headers={"If-Match": etag})

    second = put("orbits", first).headers["ETag"]
    assert second != first
    assert ok(put("orbits", first))["etag"] == second
    refused(put("nebula", first), 412, "pack_changed")
    assert words_of(ok(player.get(at)))[-1] == "orbits"
    assert words_of(ok(put("nebula", f'"other", W/{second}')))[-1] == "nebula"
    current = ok(put("cosmos", "*"))["etag"]
    with ThreadPoolExecutor(4) as threads:
        racing = threads.map(put, ["uranus", "quasar", "pulsar", "zenith"], [current] * 4)
    assert sorted(each.status_code for each in racing) == [200, 412, 412, 412]


def test_a_packs_name_passes_the_filter(player):
    at = f"{PACKS}/{ok(player.post(PACKS, content=WORDS), 201)['id']}"
    for method, address in (("POST", PACKS), ("PUT", at)):
        response = player.http.request(method, address, content=WORDS, params={"name": "Fuck it"})
        assert refused(response, 422, "invalid_request")["errors"][0]["field"] == "name"
    assert [each["name"] for each in ok(player.get(PACKS))["items"]] == ["My words"]


def test_a_form_with_one_file_is_read_as_that_file(player):
    files = {"file": ("week.txt", WORDS.encode("utf-16"), "text/plain")}
    pack = ok(player.post(PACKS, files=files), 201)
    replaced = ok(player.http.put(f"{PACKS}/{pack['id']}", files=files))
    for read in (pack, replaced, ok(player.post(f"{PACKS}/preview", files=files))):
        assert (words_of(read), read["skipped"]) == (WORDS.split(), [])
    for form in (
        {"files": files, "data": {"name": "Week 3"}},
        {"files": {**files, "other": files["file"]}},
        {"content": WORDS, "headers": {"Content-Type": "multipart/form-data"}},
        {"content": WORDS, "headers": {"Content-Type": "multipart/form-data; boundary=x"}},
    ):
        assert "one file" in refused(player.post(PACKS, **form), 422, "invalid_request")["detail"]
    for size in (MAX_BYTES + 1, 2 * MAX_BYTES):
        refused(player.post(PACKS, files={"file": b"a" * size}), 413, "too_large")


def test_the_python_client_reads_a_path_and_names_the_version(server, tmp_path):
    file = tmp_path / "week.txt"
    file.write_text(WORDS)
    with Client(server.url) as client:
        client.register("Ada")
        api = client.gallimaufry
        pack = api.new_pack(file)
        assert [entry.word.lower() for entry in pack.entries] == WORDS.split()
        api.replace_pack(pack.id, WORDS + "orbits", etag=pack.etag)
        with pytest.raises(ApiError) as error:
            api.replace_pack(pack.id, file, etag=pack.etag)
    assert error.value.code == "pack_changed"


def test_progress_counts_the_words_that_a_player_has_had_and_the_pack_still_has(player, server):
    pack = ok(player.post(PACKS, content=WORDS + "orbits\nnebula"), 201)["id"]
    pupil, at = Player(server), f"{PACKS}/{pack}/progress"
    had = server.answers(pupil.new("gallimaufry", category=pack)["id"])
    assert [ok(each.get(at))["dealt"] for each in (pupil, player)] == [6, 0]
    ok(player.http.put(f"{PACKS}/{pack}", content="\n".join([*had[1:], "quasar", "pulsar"])))
    assert ok(pupil.get(at)) == {
        "dealt": 5,
        "learned": 0,
        "missed": 0,
        "clue_count": 0,
        "word_count": 7,
    }


def test_a_worksheets_mark_differs_just_when_its_puzzle_does(player):
    pack = ok(player.post(PACKS, content=WORDS), 201)["id"]

    def sheet(text):
        ok(player.http.put(f"{PACKS}/{pack}", content=text))
        return ok(player.get(f"/gallimaufry/categories/{pack}/worksheets?seed=1"))["items"][0]

    first, clued = sheet(WORDS), sheet(WORDS.replace("\n", " - In the sky\n"))
    longer = sheet(WORDS + "orbits")
    assert first["letters"] == clued["letters"] != longer["letters"]
    assert first["mark"] == clued["mark"] != longer["mark"]
