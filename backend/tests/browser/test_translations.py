"""The screens in the languages that come with the client."""

from playwright.sync_api import expect

from .scenes import NOON, visit_at
from .tour import LONG_NAME, tour

CUT_OFF = """() => {
    const root = document.documentElement;
    const labels = [...document.querySelectorAll("button, .button, .pill, th, dt")];
    const isCut = (label) => label.clientWidth > 1 && label.scrollWidth > label.clientWidth + 1;
    const cut = labels.filter(isCut).map((label) => label.innerText);
    return root.scrollWidth > root.clientWidth ? ["the page", ...cut] : cut;
}"""


def prefer(page, locale):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: ['{locale}']}})")


def load(page, url):
    """Waits until the page asks for nothing more. A stream would keep "networkidle" waiting."""
    asked, answered = [], []
    page.on("request", lambda request: asked.append(request))
    page.on("response", lambda response: answered.append(response.request))
    page.on("requestfailed", lambda request: answered.append(request))
    page.goto(url)
    expect(page.locator("main > *").first).to_be_attached()
    seen = 0
    while seen < len(asked) or set(asked) - set(answered):
        seen = len(asked)
        page.wait_for_timeout(100)


def test_the_german_screens_fit_a_narrow_phone(visit, own_server):
    """The tour finds its way by English labels, so a second tab shows each stop in German."""
    visitor, faults = visit_at(visit, own_server, NOON, "narrow"), {}
    for screen in tour(visitor):
        german = visitor.page.context.new_page()
        prefer(german, "de-DE")
        german.set_viewport_size(visitor.page.viewport_size)
        load(german, visitor.page.url)
        expect(german.locator("html")).to_have_attribute("lang", "de")
        if cut := [label for label in german.evaluate(CUT_OFF) if LONG_NAME not in label]:
            faults[screen] = cut
        german.close()
    assert not faults


def test_a_spanish_browser_starts_with_spanish_screens_and_words(visit):
    visitor = visit("narrow", stored={"guide": "seen"})
    page = visitor.page
    prefer(page, "es-MX")
    visitor.goto("/")
    expect(page.get_by_label("Palabras en")).to_have_value("es")

    visitor.button("Herramientas").click()
    page.get_by_label("Idioma de la pantalla").select_option("en")
    page.get_by_label("Word language").select_option("fr")
    with page.expect_response("**/gallimaufry/games") as dealt:
        page.get_by_role("link", name="Play Gallimaufry Words").click()
    assert dealt.value.json()["language"] == "fr"
    expect(visitor.button("Reveal")).to_be_visible()
