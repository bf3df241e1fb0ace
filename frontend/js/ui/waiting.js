// How a cell, a part of the page or the whole screen shows that it is waiting.
import { t } from "../lib/i18n.js";
import { byId, fill, h, set } from "./dom.js";
import { sameCell } from "./grid.js";

/** @import {Cell} from "../types.js" */

/** @param {import("./grid.js").Grid} grid @param {{cells?: Cell[]}[]} moves */
export function markWaiting(grid, moves) {
  const cells = moves.flatMap((move) => move.cells ?? []);
  for (const cell of grid.all) {
    set(grid.cell(cell), { "aria-busy": cells.some((other) => sameCell(other, cell)) || null });
  }
}

/** Puts the screen out of use until the function that it returns is called. @param {string} text */
export function holdScreen(text) {
  const screen = /** @type {HTMLElement} */ (byId("main").firstElementChild);
  const notice = h("p", { class: "hold card", role: "status" }, text);
  screen.after(notice);
  screen.inert = true;
  return () => {
    notice.remove();
    screen.inert = !!screen.nextElementSibling;
  };
}

/**
 * Says `text` in a place until `load` has answered, and then removes the place. After a refusal it
 * offers another try, for as long as it takes.
 * @template T @param {Element} place @param {string} text @param {() => Promise<T>} load
 */
export async function loadInto(place, text, load) {
  const status = place.appendChild(h("p", { class: "muted", role: "status", tabindex: -1 }));
  for (;;) {
    fill(status, text);
    try {
      const answer = await load();
      place.remove();
      return answer;
    } catch (error) {
      if (!(error instanceof Error && error.name === "ApiError")) throw error;
      fill(status, error.message);
      const again = place.appendChild(h("button", { class: "button" }, t("Try again")));
      await new Promise((onclick) => set(again, { onclick }));
      status.focus();
      again.remove();
    }
  }
}
