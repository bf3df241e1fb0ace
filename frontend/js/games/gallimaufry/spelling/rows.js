// The game's rows. Each is a closed box until its word has been solved.
import { t } from "../../../lib/i18n.js";
import { fill, h, set } from "../../../ui/dom.js";
import { hop, travel } from "../../../ui/motion.js";
import { unseen } from "../../../ui/parts.js";
import { writeFace } from "../fit.js";
import { inItsLanguage } from "./words.js";

/** @import {GallimaufryState} from "../types.js" */
/** @import {Word} from "./words.js" */

/** @param {Word} word */
function tilesOf({ slots, correct }) {
  return slots.map(({ letter, before }) => {
    const tile = h("span", { class: "tile", "data-look": correct && "good" });
    writeFace(tile, letter ?? "");
    return h("span", { "data-before": before || null }, tile);
  });
}

/** @param {Word} word */
function describe({ solved, correct, say }) {
  if (!solved) return t("Not done yet");
  const word = say ?? "";
  return correct ? t("{word}, right first time", { word }) : t("{word}, corrected", { word });
}

/** @param {GallimaufryState} deal */
export function createRows(deal) {
  const items = deal.words.map(() => h("li"));
  return {
    el: h("ol", { class: "word-rows", "aria-label": t("Your words") }, ...items),
    /**
     * A word that has just been solved flies to its row from `origin`.
     * @param {GallimaufryState} state @param {number} current @param {Element} origin
     */
    draw(state, current, origin) {
      state.words.forEach((word, index) => {
        const item = items[index];
        set(item, { "aria-current": index + 1 === current ? "step" : null });
        const wasDrawn = !!item.firstChild;
        if (wasDrawn && item.hasAttribute("data-solved") === word.solved) return;
        const cells = word.solved ? tilesOf(word) : [];
        const line = { class: "tile-row", ...inItsLanguage(state), "aria-hidden": true };
        set(item, { "data-solved": word.solved, "data-correct": !!word.correct });
        item.style.setProperty("--count", `${cells.length}`);
        fill(item, unseen(describe(word)), h("div", { ...line, dir: word.direction }, ...cells));
        if (!wasDrawn) return;
        const tiles = [...item.querySelectorAll(".tile")];
        for (const [place, tile] of tiles.entries()) travel(tile, origin, 400 + place * 50);
        hop(tiles, 700);
      });
    },
  };
}
