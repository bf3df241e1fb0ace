"""Make the pictures in docs/images by playing both games in Chromium against a real server.

python scripts/screenshots.py
"""

import os
import shutil
import sys
from itertools import count
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import Page, expect, sync_playwright

from sixgrid.bots.private_server import private_server
from sixgrid.games.wordswap.search import best_swap
from sixgrid.words.stock import english

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
DEVICES: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1100, "height": 720}, "color_scheme": "light"},
    "phone": {
        "viewport": {"width": 360, "height": 640},
        "color_scheme": "dark",
        "device_scale_factor": 2,
    },
}


def stage_gallimaufry(page: Page, api: httpx.Client) -> None:
    """Two words solved, a third begun, and its next letter selected."""
    game, twin = (api.post("/gallimaufry/games", json={"seed": "sixgrid"}).json() for _ in range(2))
    words = api.post(f"/gallimaufry/games/{twin['id']}/resign").json()["words"]
    page.goto(f"/#/gallimaufry/game/{game['id']}")
    slots = page.get_by_role("grid", name="Words").get_by_role("gridcell")
    slots.first.click()
    page.keyboard.type("".join(word["answer"] for word in words)[:15])
    expect(page.locator("[data-solved]")).to_have_count(2)
    letter, code = words[2]["answer"][3], words[2]["slots"][3]["code"]
    page.locator(f".letters [aria-label^='{letter},'][aria-label$='code {code}']").first.click()


def stage_wordswap(page: Page, api: httpx.Client) -> None:
    """A game under way, caught while a double word is lit."""
    game = api.post("/wordswap/games", json={"seed": "23", "clock": "turn"}).json()
    page.goto(f"/#/wordswap/game/{game['id']}")
    cells = page.get_by_role("gridcell")
    expect(cells).to_have_count(36)
    # With the page's timers stopped, the glow stays for the picture.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    for played in count(1):
        swap = best_swap("".join(it["letter"] for row in game["board"] for it in row), english())
        assert swap is not None
        cells.nth(swap.a).click()
        with page.expect_response("**/swap") as answer:
            cells.nth(swap.b).click()
        game = answer.value.json()
        expect(page.locator(".score")).to_have_text(f"{game['score']:,}")
        if played >= 4 and len(game["last_swap"]["words"]) == 2:
            return
        page.clock.run_for(2000)


def main() -> None:
    chromium = os.environ.get("SIXGRID_TEST_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("Put Chromium on PATH, or name it in SIXGRID_TEST_CHROMIUM.")
    stages = {
        "desktop": {"gallimaufry": stage_gallimaufry, "wordswap": stage_wordswap},
        "phone": {"wordswap": stage_wordswap},
    }
    with (
        private_server() as url,
        httpx.Client(base_url=f"{url}/api/v1") as api,
        sync_playwright() as playwright,
    ):
        token = api.post("/players").json()["token"]
        api.headers["Authorization"] = f"Bearer {token}"
        browser = playwright.chromium.launch(executable_path=chromium)
        for device, options in DEVICES.items():
            for name, stage in stages[device].items():
                page = browser.new_page(base_url=url, reduced_motion="reduce", **options)
                page.add_init_script(
                    f"localStorage[`sixgrid.token@${{location.origin}}/`] = '{token}';"
                    "localStorage['sixgrid.guide'] = 'seen';"
                )
                stage(page, api)
                page.screenshot(path=IMAGES / f"{name}-{device}.png")
                page.close()


if __name__ == "__main__":
    main()
