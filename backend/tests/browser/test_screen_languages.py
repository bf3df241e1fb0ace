"""The screens in a language that is only a catalogue, added to a copy of the client."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from sixgrid.cli import site
from sixgrid.web_client import client_folder

from .hosts import static_host
from .made_up import MADE_UP, NOTE_DATA, english_on, made_up_catalogue
from .scenes import NOON, heading, visit_at
from .tour import tour

POLISH = {
    "Tools": "Narzędzia",
    "Screen language": "Język ekranów",
    "Your results": "Twoje wyniki",
    "This browser is too old": "Ta przeglądarka jest za stara",
    "{count} words": {"one": "słowo", "few": "{count} słowa", "many": "{count} słów", "other": ""},
    "ordinal|{count}th": {"other": "{count}."},
    "verb|Play": "Graj",
    "<b>Ask</b> {name}": "{name}: <b>zapytaj</b>",
}


@pytest.fixture
def publish(new_server, tmp_path, monkeypatch):
    """Writes the static site with these catalogues. Returns its server and its address."""
    client = shutil.copytree(
        client_folder(), tmp_path / "frontend", ignore=shutil.ignore_patterns("locales")
    )
    (client / "locales").mkdir()
    monkeypatch.setattr(site, "client_folder", lambda: client)

    def with_catalogues(**catalogues):
        for language, catalogue in catalogues.items():
            (client / "locales" / f"{language}.json").write_text(json.dumps(catalogue))
        server = new_server(client_url=f"{host.url}/").start()
        site.site(tmp_path / "www", server.url)
        return server, f"{host.url}/"

    with static_host(tmp_path / "www") as host:
        yield with_catalogues


@pytest.fixture
def speaker(publish, visit):
    """A visitor whose browser prefers these locales, on a site in English, Polish and Dutch."""
    server, home = publish(pl=POLISH, nl={"Tools": "Hulpmiddelen"})

    def of(*locales):
        visitor = visit("narrow", server=server, home=home)
        languages = f"{{ value: {list(locales)} }}"
        visitor.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {languages})")
        return visitor

    return of


def first_screens(visitor):
    """The screens that the tour of those which load on demand leaves out."""
    page = visitor.page
    visitor.goto("/")
    expect(page.get_by_role("main").get_by_role("link").first).to_be_visible()
    yield "home"
    for game in ("wordswap", "gallimaufry"):
        for variant in ("", "?variant=puzzle"):
            visitor.goto(f"/{game}/help{variant}")
            expect(page.get_by_role("main").get_by_role("heading").first).to_be_visible()
            yield f"{game}{variant} guide"
        for variant in ("classic", "puzzle"):
            dealt = visitor.api("POST", f"/{game}/games", {"variant": variant})
            visitor.goto(f"/{game}/game/{dealt['id']}")
            expect(page.get_by_role("grid").first).to_be_visible()
            if variant == "puzzle":  # Its guide opens by itself the first time.
                expect(page.get_by_role("dialog")).to_be_visible()
            else:
                visitor.button("Tools").click()
            yield f"{game} {variant}"
            page.keyboard.press("Escape")
            visitor.api("POST", f"/{game}/games/{dealt['id']}/resign")
            page.reload()
            expect(visitor.button("Share")).to_be_visible()
            yield f"{game} {variant} ended"
    visitor.goto("/nowhere")
    expect(heading(visitor, "No such page")).to_be_visible()
    yield "no-page"
    visitor.goto("/code")
    page.get_by_role("textbox").fill("WRONG")
    visitor.button("Use code").click()
    expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    yield "refusal"


def test_no_screen_shows_english_in_a_made_up_language(publish, visit):
    server, home = publish(**{MADE_UP: made_up_catalogue()})
    found = {}
    for screens in (tour, first_screens):  # Each with its own visitor: the tour ends as a pupil.
        visitor = visit_at(visit, server, NOON, home=home, api_home=f"{server.url}/")
        page, languages = visitor.page, f"{{value: ['{MADE_UP}']}}"
        page.add_init_script(f"Object.defineProperty(navigator, 'languages', {languages})")
        page.add_init_script(NOTE_DATA)
        for screen in screens(visitor):
            found = dict.fromkeys(english_on(page), screen) | found
    assert not found, "\n".join(f"{screen}: {text}" for text, screen in found.items())

    page.evaluate("document.body.append(Object.assign(new Image(), { alt: 'Left behind' }))")
    assert english_on(page) == ["Left behind"]


def test_the_browser_chooses_at_first_and_the_menu_changes_it(speaker):
    visitor, asked = speaker("sv", "pl-PL", "nl"), []
    page = visitor.page
    page.on("request", lambda request: asked.append(request.url))
    visitor.goto("/me")
    expect(page).to_have_title("Twoje wyniki · Sixgrid")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    assert [url.split("/")[-1] for url in asked if "/locales/" in url] == ["pl.json"]

    visitor.button("Narzędzia").click()
    page.get_by_label("Język ekranów").select_option(label="English")
    expect(page).to_have_title("Your results · Sixgrid")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(visitor.button("Tools")).to_be_visible()
    assert len([url for url in asked if "/locales/" in url]) == 1


def test_the_menu_changes_the_language_where_storage_is_blocked(speaker):
    visitor = speaker("en-US", "pl")
    visitor.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    visitor.goto("/code")
    visitor.button("Tools").click()
    visitor.page.get_by_label("Screen language").select_option(label="Nederlands")
    expect(visitor.button("Hulpmiddelen")).to_be_visible()
    expect(visitor.button("Use code")).to_be_visible()


def test_plurals_numbers_contexts_and_elements_follow_the_language(speaker):
    visitor = speaker("pl")
    visitor.goto("/code")
    expect(visitor.button("Narzędzia")).to_be_visible()
    said = visitor.page.evaluate(
        """async () => {
            const from = (name) => import(new URL(name, document.querySelector("script").src));
            const { inContext, plural, rich } = await from("lib/i18n.js");
            const { h } = await from("ui/dom.js");
            const values = { name: "<b>{name}</b>", b: (text) => h("b", {}, text) };
            return [
                ...[1, 22, 12345].map((count) => plural(count, "{count} word", "{count} words")),
                (await from("lib/ordinal.js")).ordinal(2),
                (await from("lib/calendar.js")).formatDay("2027-03-15"),
                inContext("verb", "Play"),
                h("p", {}, ...rich("<b>Ask</b> {name}", values)).innerHTML,
            ];
        }"""
    )
    assert said == [
        *("słowo", "22 słowa", "12\xa0345 słów", "2.", "15 marca 2027", "Graj"),
        "&lt;b&gt;{name}&lt;/b&gt;: <b>zapytaj</b>",
    ]


def test_an_old_browser_is_told_so_in_its_language(speaker):
    visitor = speaker("pl")
    visitor.page.add_init_script("CSS.supports = () => false")
    visitor.goto("/")
    expect(heading(visitor, "Ta przeglądarka jest za stara")).to_be_visible()


def test_a_catalogue_that_is_lost_leaves_the_screens_in_english(speaker):
    visitor = speaker("pl")
    visitor.page.route("**/locales/*", lambda route: route.abort())
    visitor.goto("/")
    expect(visitor.button("Tools")).to_be_visible()
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")
