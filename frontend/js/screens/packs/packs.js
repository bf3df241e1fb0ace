// Making a pack, and the list of the player's packs.
import { formatMoment } from "../../lib/calendar.js";
import { counted } from "../../lib/format.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, userText } from "../../ui/parts.js";
import { tileRow } from "../../ui/tiles.js";
import { openPage } from "../page.js";
import { pagedList } from "../paging.js";
import { packForm } from "./form.js";
import { PACK_GAME, PACKS_PATH } from "./game-type.js";
import { openUpload } from "./manage.js";

/** @param {import("../../types.js").Schemas["PackSummary"]} pack */
function packRow({ id, name, word_count, updated_at }) {
  const about = h("small", {}, `${counted(word_count, "word")} · ${formatMoment(updated_at)}`);
  const play = { class: "icon-button", href: `#/pack/${id}`, "aria-label": `Play ${name}` };
  return h(
    "li",
    {},
    h("a", { class: "item", href: `#/packs/${id}` }, h("b", {}, userText(name)), about),
    h("a", play, icon("play")),
  );
}

/** @param {import("../../types.js").Screen} screen */
export async function showPacks(screen) {
  openPage(screen, "Word packs", "page packs");
  const { root, signal } = screen;
  const packs = await pagedList("Your packs", PACKS_PATH, packRow, signal);
  const rule = h(
    "div",
    { class: "picture" },
    tileRow("P L A N E T"),
    h("p", {}, h("strong", {}, "Every word must have exactly six letters.")),
  );
  const pitch = `Six or more words make a ${PACK_GAME.shortTitle} puzzle. Clues are optional.`;
  root.append(
    card("New pack", rule, h("p", {}, pitch), packForm({ signal, onDone: openUpload })),
    ...(packs ? [card("Your packs", packs)] : []),
  );
}
