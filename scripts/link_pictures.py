"""Draw the pictures that a chat shows for a shared link, into frontend/icons.

python scripts/link_pictures.py
"""

import os
import shutil
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

FRONTEND = Path(__file__).resolve().parents[1] / "frontend"
SIDE = 600

# Capital letters are drawn as gold tiles. No picture comes from a real game.
BOARDS = {
    "wordswap": ("#6a3fb5", "rtenio aWORDl nuhcei SWAPtr eodgna lirute"),
    "gallimaufry": ("#0f6b66", "...... HIDDEN ...... le..er ...... PUZZLE"),
}

_PAGE = """<style>
@font-face {{ font-family: Fraunces; src: url("data:font/woff2;base64,{font}"); }}
body {{ margin: 0; height: 100vh; box-sizing: border-box; padding: 45px; background: {colour};
  display: grid; grid-template: repeat(6, 1fr) / repeat(6, 1fr); gap: 12px;
  font: 48px Fraunces; color: #2a2433; text-transform: uppercase; }}
i, b {{ display: grid; place-items: center; font: inherit; border-radius: 14px; }}
i {{ background: #fffcf5; box-shadow: 0 5px #dccfb6; }}
b {{ background: #ffc94d; box-shadow: 0 5px #c98a12; }}
</style>{tiles}"""


def tile(letter: str) -> str:
    return f"<b>{letter}</b>" if letter.isupper() else f"<i>{letter.strip('.')}</i>"


def main() -> None:
    font = b64encode((FRONTEND / "fonts" / "fraunces.woff2").read_bytes()).decode()
    chromium = os.environ.get("SIXGRID_TEST_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE})
        for game, (colour, rows) in BOARDS.items():
            tiles = "".join(map(tile, rows.replace(" ", "")))
            page.set_content(_PAGE.format(font=font, colour=colour, tiles=tiles))
            page.evaluate("document.fonts.ready")
            page.screenshot(path=FRONTEND / "icons" / f"preview-{game}.png")


if __name__ == "__main__":
    main()
