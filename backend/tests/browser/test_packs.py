import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from support.player import ok

from .games import Gallimaufry
from .scenes import CLIPBOARD, MARKUP, WORDS, body_rows, copied, heading, link, new_pack, player_of

QUERY = "rock & roll #1?"


def paste(visitor, *lines):
    visitor.page.get_by_label("Words and clues").fill("\n".join(lines))


def box(visitor, name):
    return visitor.page.get_by_role("textbox", name=name, exact=True)


def counts(visitor, text):
    """Waits for the server's verdict on the table."""
    expect(visitor.page.locator(".save-bar [role=status]")).to_have_text(text)
    expect(visitor.page.locator(".words[aria-busy]")).to_have_count(0)


def shown(visitor):
    rows = visitor.page.locator("tbody tr:not([data-state=out])")
    return rows.evaluate_all(
        """(rows) => rows.map((row) => ({
            word: row.querySelector("input").value,
            clue: row.querySelector("textarea").value,
        }))"""
    )


def saved(visitor):
    expect(visitor.button("Copy link")).to_be_visible()
    return visitor.api("GET", f"/gallimaufry/packs/{visitor.page.url.rsplit('/', 1)[1]}")


def test_a_pasted_list_is_shown_and_played_with_its_text_as_typed(visit):
    visitor = visit()
    page = visitor.page
    clues = dict(zip(WORDS, [MARKUP, QUERY, *["Just a clue"] * 4], strict=True))
    visitor.goto("/packs")
    box(visitor, "Name").fill(MARKUP)
    paste(visitor, *(f"{word} - {clue}" for word, clue in clues.items()), "c4t - Not a word")
    counts(visitor, "6 words, 1 left out")
    expect(body_rows(visitor, "Words").last).to_contain_text("“c4t” holds “4”")
    assert [row["clue"] for row in shown(visitor)] == list(clues.values())
    visitor.button("Make the pack").click()
    expect(heading(visitor, MARKUP)).to_be_visible()

    visitor.button("Play").click()
    game = Gallimaufry.on_screen(visitor)
    for answer, clue in [("PLANET", MARKUP), ("RABBIT", QUERY)]:
        game.slot((game.answers.index(answer) + 1, 1)).click()
        expect(game.label).to_contain_text(clue)
    search = urlsplit(link(visitor, "Look up").get_attribute("href"))
    assert parse_qs(search.query)["q"] == [QUERY]
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.journey
def test_a_table_is_corrected_outlasts_a_reload_and_is_saved_as_shown(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.goto("/packs")
    paste(visitor, "chat,cat", "chien,d0g", "vache,cow", "lapin,rabbit", "glace,ice")
    expect(page.get_by_text("Are these the words to find?")).to_be_visible()
    box(visitor, "Clue 5").fill("ice cream")
    page.get_by_role("combobox", name="Words", exact=True).select_option("2")
    counts(visitor, "4 words, 1 left out")
    visitor.button("Bring back row 2").click()
    expect(box(visitor, "Word 2")).to_be_focused()
    expect(box(visitor, "Word 2")).to_have_accessible_description(re.compile("not a letter"))
    box(visitor, "Word 2").fill("dog")
    visitor.button("Drop row 3").click()
    box(visitor, "Word 5").press("Enter")
    page.keyboard.type("Cat")
    box(visitor, "Clue 6").fill('"Peace", or; hello')
    visitor.button("Make the pack").click()
    expect(page.get_by_role("alert")).to_contain_text("Row 6 cannot be used")
    expect(body_rows(visitor, "Words").last).to_contain_text("already in row 1")
    expect(box(visitor, "Word 6")).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text("שלום")

    page.reload()
    counts(visitor, "5 words, 1 left out")
    table = shown(visitor)
    assert [tuple(row.values()) for row in table] == [
        ("CAT", "chat"),
        ("DOG", "chien"),
        ("RABBIT", "lapin"),
        ("ICE CREAM", "glace"),
        ("שלום", '"Peace", or; hello'),
    ]
    visitor.button("Make the pack").click()
    assert saved(visitor)["entries"] == table
    link(visitor, "All your packs").click()
    expect(page.get_by_label("Words and clues")).to_have_value("")


def test_a_refused_list_is_explained_and_not_lost(visit):
    visitor = visit()
    page, lines = visitor.page, ["planet", "rabbit", "c4t"]
    visitor.goto("/packs")
    held = visitor.hold_requests("**/preview?*")
    paste(visitor, *lines)
    visitor.button("Make the pack").click()
    visitor.until(lambda: held)
    page.unroute_all()
    expect(page.get_by_role("alert")).to_contain_text("Look first")
    visitor.button("Make the pack").click()
    expect(page.get_by_role("alert")).to_contain_text("at least 3")
    for data, reason in [(b"a" * (2**20 + 1), "1 MB"), (b"%PDF-1.7", "PDF")]:
        file = {"name": "list.txt", "mimeType": "text/plain", "buffer": data}
        page.get_by_label("Choose a file").set_input_files(file)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    visitor.button("Remove").click()
    expect(page.get_by_label("Words and clues")).to_have_value("\n".join(lines))
    counts(visitor, "2 words, 1 left out")


def test_a_late_answer_undoes_no_typing_and_a_loose_line_joins_its_clue(visit):
    visitor = visit()
    visitor.goto("/packs")
    paste(visitor, "cat - It purrs", "dog - It barks and", "growls", "hen - It lays", "ox - Strong")
    counts(visitor, "5 words, 1 in doubt")
    visitor.button("Part of the clue").click()
    counts(visitor, "4 words, 1 left out")
    held = visitor.hold_requests("**/preview?*")
    box(visitor, "Word 1").fill("kitten")
    visitor.until(lambda: held)
    box(visitor, "Word 1").fill("kitty")
    visitor.button("Make the pack").click()
    visitor.until(lambda: len(held) > 1)
    visitor.page.unroute_all()
    assert saved(visitor)["entries"][:2] == [
        {"word": "KITTY", "clue": "It purrs"},
        {"word": "DOG", "clue": "It barks and growls"},
    ]


def test_a_row_whose_line_has_gone_waits_to_be_brought_back_and_a_lost_save_is_known(visit):
    visitor = visit()
    page = visitor.page
    visitor.goto("/packs")
    paste(visitor, "becuase", "friend", "school")
    box(visitor, "Clue 1").fill("For that reason")
    box(visitor, "Clue 2").fill("A pal")
    paste(visitor, "because", "people", "school")
    counts(visitor, "3 words, 2 left out")
    visitor.button("Bring back row 5").click()
    page.reload()
    counts(visitor, "4 words, 1 left out")
    visitor.button("Make the pack").click()
    words = [entry["word"] for entry in saved(visitor)["entries"]]
    assert words == ["BECAUSE", "PEOPLE", "SCHOOL", "FRIEND"]

    box(visitor, "Word 1").fill("beside")
    held = visitor.hold_requests(re.compile(r"/packs/\w{10,}\?"))
    visitor.button("Save").click()
    visitor.until(lambda: held)
    page.reload()
    counts(visitor, "4 words. Not saved")
    held = visitor.hold_requests(re.compile(r"/packs/\w{10,}\?"))
    visitor.button("Save").click()
    visitor.until(lambda: held)
    assert held[0].fetch().ok
    page.reload()
    counts(visitor, "4 words")
    expect(box(visitor, "Word 1")).to_have_value("BESIDE")


def test_a_long_list_is_paged_and_searched(visit):
    visitor = visit()
    words = [f"word{a}{b}" for a in "abcdefghij" for b in "abcdefghij"]
    visitor.goto("/packs")
    paste(visitor, *words[:70], "w0rd", *words[70:])
    visitor.button("Next rows").click()
    expect(heading(visitor, "41–80 of 101")).to_be_visible()
    visitor.page.get_by_label("Only rows left out").check()
    expect(body_rows(visitor, "Words")).to_have_count(1)
    box(visitor, "Word 71").fill("word")
    counts(visitor, "101 words")
    expect(box(visitor, "Word 71")).to_be_focused()
    visitor.page.get_by_label("Only rows left out").uncheck()
    visitor.page.get_by_label("Find a word").fill("dJj")
    expect(body_rows(visitor, "Words").get_by_role("rowheader")).to_have_text(["101"])
    visitor.button("Make the pack").click()
    assert saved(visitor)["word_count"] == 101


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
    counts(visitor, "7 words")
    page.reload()
    visitor.button("Make the pack").click()
    expect(heading(visitor, "Week 4")).to_be_visible()
    expect(box(visitor, "Word 1")).to_have_value("FORÊTS")


@pytest.mark.journey
def test_a_link_with_a_seed_gives_a_whole_class_one_puzzle_and_each_their_result(visit):
    teacher = visit(**CLIPBOARD)
    pack = new_pack(player_of(teacher), "\n".join([*WORDS, "pencil", "yellow"]))
    teacher.goto(f"/packs/{pack['id']}")
    teacher.page.get_by_label("Play it as").select_option("puzzle")
    teacher.page.get_by_label("Give everyone the same puzzle").check()
    teacher.page.get_by_label("Seed").fill(QUERY)
    teacher.page.reload()
    teacher.button("Copy link").click()
    address, games = copied(teacher), []
    printing = link(teacher, "Print worksheets").get_attribute("href")
    assert (
        printing == f"#/print/{pack['id']}?{address.partition('?')[2].removesuffix('&way=puzzle')}"
    )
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

    games[1].send("resign")
    pupil.page.goto(address)
    expect(heading(pupil, "You gave up")).to_be_visible()
    expect(link(pupil, "See the answers")).to_have_attribute("href", f"#{games[1].route}")
    pupil.button("Play again").click()
    again = Gallimaufry.on_screen(pupil)
    assert again.id != games[1].id
    assert again.deal["letters"] == games[1].deal["letters"]

    pupil.page.goto(address)
    expect(link(pupil, "Continue")).to_have_attribute("href", f"#{again.route}")
    expect(heading(pupil, "You gave up")).to_be_visible()
    pupil.button("Another puzzle").click()
    assert len({*again.answers, *Gallimaufry.on_screen(pupil).answers}) == 8


def test_an_edit_asks_first_only_if_it_changes_the_puzzle_of_a_link(visit):
    visitor = visit(**CLIPBOARD)
    page = visitor.page
    pack = new_pack(player_of(visitor), "\n".join(WORDS), lengths="six")
    visitor.goto(f"/packs/{pack['id']}")
    page.get_by_label("Give everyone the same puzzle").check()
    page.get_by_label("Seed").fill("old")
    visitor.button("Copy link").click()
    page.get_by_label("Seed").fill("new")
    box(visitor, "Clue 1").fill("Mars")
    visitor.button("Save").click()
    counts(visitor, "6 words")
    expect(page.get_by_label("Seed")).to_have_value("new")
    assert saved(visitor)["lengths"] == "six"

    box(visitor, "Word 1").fill("asteroid")
    visitor.button("Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("“new” or “old”")
    visitor.button("Cancel").click()
    counts(visitor, "6 words. Not saved")
    assert saved(visitor)["entries"][0]["word"] == "PLANET"
    visitor.button("Save").click()
    visitor.button("Save anyway").click()
    counts(visitor, "6 words")
    pack = saved(visitor)
    assert (pack["lengths"], pack["entries"][0]) == ("any", {"word": "ASTEROID", "clue": "Mars"})


def test_a_pack_can_be_read_corrected_and_deleted_and_editing_spoils_no_clue(visit):
    visitor = visit()
    page, player = visitor.page, player_of(visitor)
    clues = ['"Say ""hi"", twice"', "a; b - c: d", "", "=1+1", "forest", "1,000 | more"]
    rows = [f"{word}\t{clue}" for word, clue in zip(WORDS, clues, strict=True)]
    pack = new_pack(player, "\n".join(["Word\tClue", *rows]))
    visitor.goto("/packs")
    link(visitor, "Week 3 6 words").click()
    page.get_by_text("Paste another list").click()
    paste(visitor, "pencil - It writes", "planet - Again")
    counts(visitor, "2 words. Not saved")
    page.get_by_label("Keep the pack’s words").check()
    visitor.button("Save").click()
    page.get_by_role("alert").get_by_role("button", name="Drop it").click()
    visitor.button("Save").click()
    counts(visitor, "7 words")
    stored = ok(player.get(f"/gallimaufry/packs/{pack['id']}"))
    assert stored["entries"] == [*pack["entries"], {"word": "PENCIL", "clue": "It writes"}]

    visitor.button("Delete…").click()
    visitor.button("Delete for good").click()
    expect(heading(visitor, "New pack")).to_be_visible()
    assert ok(player.get("/gallimaufry/packs"))["items"] == []


def test_a_first_row_that_may_be_a_title_is_kept_and_pointed_out(visit):
    visitor = visit()
    visitor.goto("/packs")
    paste(visitor, "Spring", *WORDS)
    counts(visitor, "7 words")
    expect(visitor.page.get_by_text("“Spring” was kept as a word.")).to_be_visible()
