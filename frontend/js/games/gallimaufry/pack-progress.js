// On the end card of a pack's game: how much of the pack is left, and the way on to it.
import { plural, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { fill, h } from "../../ui/dom.js";

/** @import {GallimaufryState} from "./types.js" */

/** @param {HTMLElement} card @param {GallimaufryState} state */
export async function addPackProgress(card, { category }) {
  /** @type {import("../../types.js").Schemas["PackProgress"]} */
  const { dealt, word_count } = await api("GET", `/gallimaufry/packs/${category.id}/progress`, {
    quiet: true,
  });
  const text = plural(
    word_count,
    "You have played {dealt} of {count} word in this pack.",
    "You have played {dealt} of {count} words in this pack.",
    { dealt },
  );
  card.querySelector("h2")?.after(h("p", { class: "muted" }, text));
  const again = card.querySelector(".again");
  if (again && dealt < word_count) fill(again, t("Play the next words"));
}
