// Making a pack, and the list of the player's packs.

import { formatMoment } from "../../lib/dates.js";
import { h } from "../../ui/dom.js";
import { symbol } from "../../ui/drawing.js";
import { card, counted, userText } from "../../ui/parts.js";
import { tileRow } from "../../ui/tiles.js";
import { openPage } from "../page.js";
import { pagedList } from "../paging.js";
import { packForm } from "./form.js";
import { openUpload } from "./manage.js";

/** @param {import("../../types.js").Schemas["PackSummary"]} pack */
function packRow({ id, name, word_count, updated_at }) {
  const about = h("small", {}, `${counted(word_count, "word")} · ${formatMoment(updated_at)}`);
  const play = { class: "icon-button", href: `#/pack/${id}`, "aria-label": `Play ${name}` };
  return h(
    "li",
    {},
    h("a", { class: "item", href: `#/packs/${id}` }, h("b", {}, userText(name)), about),
    h("a", play, symbol("play")),
  );
}

/** @param {import("../../types.js").Screen} screen */
export async function showPacks(screen) {
  openPage(screen, "Word packs", "page packs");
  const { root, signal } = screen;
  const packs = await pagedList("Your packs", "/gallimaufry/packs", packRow, signal);
  const rule = h(
    "div",
    { class: "picture" },
    tileRow("P L A N E T"),
    h("p", {}, h("strong", {}, "Every word must have exactly six letters.")),
  );
  const pitch = "Six or more words make a Gallimaufry puzzle. Clues are optional.";
  root.append(
    card("New pack", rule, h("p", {}, pitch), packForm({ signal, onDone: openUpload })),
    ...(packs ? [card("Your packs", packs)] : []),
  );
}
