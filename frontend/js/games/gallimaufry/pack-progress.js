// On the end card of a pack's game: how much of the pack is left, and the way on to it.
import { formatNumber } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { fill, h } from "../../ui/dom.js";

/** @import {GallimaufryState} from "./types.js" */

/** @param {HTMLElement} card @param {GallimaufryState} state */
export async function addPackProgress(card, { category }) {
  /** @type {import("../../types.js").Schemas["PackProgress"]} */
  const { dealt, word_count } = await api("GET", `/gallimaufry/packs/${category.id}/progress`, {
    quiet: true,
  });
  const [played, all] = [dealt, word_count].map((count) => formatNumber(count));
  const text = `You have played ${played} of ${all} words in this pack.`;
  card.querySelector("h2")?.after(h("p", { class: "muted" }, text));
  const again = card.querySelector(":scope > button");
  if (again && dealt < word_count) fill(again, "Play the next words");
}
