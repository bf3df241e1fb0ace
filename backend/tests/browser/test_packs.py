from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from support.player import ok

from .games import Gallimaufry
from .scenes import CLIPBOARD, MARKUP, WORDS, body_rows, copied, heading, link, new_pack, player_of

QUERY = "rock & roll #1?"


def submit(visitor, lines, action="Make the pack"):
    visitor.page.get_by_label("Words and clues").fill("\n".join(lines))
    visitor.button(action).click()


def test_a_pasted_list_is_reported_and_played_with_its_text_as_typed(visit):
    visitor = visit()
    page = visitor.page
    clues = dict(zip(WORDS, [MARKUP, QUERY, *["Just a clue"] * 4], strict=True))
    visitor.goto("/packs")
    expect(page.get_by_text("Every word must have exactly six letters")).to_be_visible()
    page.get_by_label("Name").fill(MARKUP)
    submit(visitor, [*(f"{word} - {clue}" for word, clue in clues.items()), "cat - Too short"])
    expect(heading(visitor, MARKUP)).to_be_visible()
    expect(body_rows(visitor, "Skipped rows")).to_contain_text(["7“cat”"])
    expect(body_rows(visitor, "Words").get_by_role("cell")).to_have_text(list(clues.values()))

    visitor.button("Play").click()
    game = Gallimaufry.on_screen(visitor)
    for answer, clue in [("PLANET", MARKUP), ("RABBIT", QUERY)]:
        game.slot((game.answers.index(answer) + 1, 1)).click()
        expect(game.label).to_contain_text(clue)
    search = urlsplit(link(visitor, "Look up").get_attribute("href"))
    assert parse_qs(search.query)["q"] == [QUERY]
    expect(page.locator("img")).to_have_count(0)


def test_a_refused_list_is_explained_by_line_and_not_lost(visit):
    visitor = visit()
    page, lines = visitor.page, ["planet", "rabbit", "cat", "garden"]
    visitor.goto("/packs")
    submit(visitor, lines)
    expect(page.get_by_role("alert")).to_contain_text("at least six")
    expect(body_rows(visitor, "Skipped rows").get_by_role("rowheader")).to_have_text(["3"])
    huge = {"name": "huge.txt", "mimeType": "text/plain", "buffer": b"a" * (2**20 + 1)}
    page.get_by_label("Choose a file").set_input_files(huge)
    visitor.button("Make the pack").click()
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
    visitor.button("Remove").click()
    expect(page.get_by_label("Words and clues")).to_have_value("\n".join(lines))


@pytest.mark.parametrize("way", ["chosen", "dropped"])
def test_a_file_goes_up_as_its_bytes_and_names_the_pack(visit, way):
    visitor = visit()
    page, data = visitor.page, "\r\n".join(["forêts", *WORDS]).encode("cp1252")
    visitor.goto("/packs")
    picker = page.get_by_label("Choose a file")
    if way == "chosen":
        picker.set_input_files({"name": "Week 4.csv", "mimeType": "text/csv", "buffer": data})
    else:
        transfer = page.evaluate_handle(
            """(bytes) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([new Uint8Array(bytes)], "Week 4.csv"));
                return transfer;
            }""",
            list(data),
        )
        picker.dispatch_event("drop", {"dataTransfer": transfer})
    visitor.button("Make the pack").click()
    expect(heading(visitor, "Week 4")).to_be_visible()
    expect(body_rows(visitor, "Words").first).to_contain_text("FORÊTS")


def test_a_link_with_a_seed_gives_a_whole_class_one_puzzle(visit):
    teacher = visit(**CLIPBOARD)
    pack = new_pack(player_of(teacher), "\n".join([*WORDS, "pencil", "yellow"]))
    teacher.goto(f"/packs/{pack['id']}")
    teacher.page.get_by_label("Give everyone the same puzzle").check()
    teacher.page.get_by_label("Seed").fill(QUERY)
    teacher.button("Copy link").click()
    address, games = copied(teacher), []
    for pupil in (teacher, visit(stored={"guide": "seen"})):
        pupil.page.goto(address)
        expect(pupil.page.get_by_text("Everyone with this link")).to_be_visible()
        pupil.button("Play").click()
        games.append(Gallimaufry.on_screen(pupil))
    assert games[0].deal["letters"] == games[1].deal["letters"]
    assert games[1].deal["seed"] == QUERY
    pupil.page.goto(address)
    link(pupil, "Continue").click()
    assert Gallimaufry.on_screen(pupil).id == games[1].id


def test_a_pack_can_be_read_corrected_and_deleted_and_editing_spoils_no_clue(visit):
    visitor = visit()
    page, player = visitor.page, player_of(visitor)
    clues = ['"Say ""hi"", twice"', "a; b - c: d", "", "=1+1", "forest", "1,000 | more"]
    rows = [f"{word}\t{clue}" for word, clue in zip(WORDS, clues, strict=True)]
    pack = new_pack(player, "\n".join(["Word\tClue", *rows]))
    visitor.goto("/packs")
    link(visitor, "Week 3 6 words").click()
    listed = page.get_by_label("Words and clues").input_value()
    submit(visitor, [listed, "pencil,It writes"], "Replace the words")
    expect(page.locator("main").get_by_text("Read 7 words, skipped 0 rows.")).to_be_visible()
    stored = ok(player.get(f"/gallimaufry/packs/{pack['id']}"))
    assert stored["entries"] == [*pack["entries"], {"word": "PENCIL", "clue": "It writes"}]

    visitor.button("Delete…").click()
    visitor.button("Delete for good").click()
    expect(heading(visitor, "New pack")).to_be_visible()
    assert ok(player.get("/gallimaufry/packs"))["items"] == []
