import { formatNumber } from "../../lib/format.js";
import { recall, remember } from "../../lib/storage.js";
import { api, refusedWith } from "../../net/api.js";
import { createGame } from "../../net/games.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/shell.js";
import { loadInto } from "../../ui/waiting.js";

/**
 * Deals a game. A category that has gone gives way to the remembered one, and that to Easy.
 * @param {AbortSignal} signal @param {string | null} [category] @returns {Promise<string>}
 */
export async function deal(signal, category) {
  const wanted = category ?? recall("category") ?? "easy";
  try {
    return await createGame("gallimaufry", { category: wanted }, signal);
  } catch (error) {
    if (!refusedWith(error, 422) || wanted === "easy") throw error;
    if (recall("category") === wanted) remember("category", null);
    toast("Those words are gone, so here are others.");
    return deal(signal);
  }
}

/** @param {string | null} current @param {AbortSignal} signal @param {(id: string) => unknown} onPick */
export async function pickCategory(current, signal, onPick) {
  const list = h("div", { class: "categories" });
  const dialog = openDialog(
    { title: "Words category" },
    h("p", { class: "muted" }, "Picking one starts a new game."),
    list,
  );
  const progress = h("div", { class: "loading" });
  list.before(progress);
  /** @type {{items: import("../../types.js").Category[]}} */
  const { items } = await loadInto(progress, "Fetching the categories…", () =>
    api("GET", "/gallimaufry/categories", { auth: false, signal }),
  );
  for (const { id, name, word_count } of items) {
    const onclick = () => {
      dialog.close();
      remember("category", id);
      onPick(id);
    };
    const count = h("small", {}, `${formatNumber(word_count)} words`);
    const button = { class: "item", "aria-current": id === current, onclick };
    list.append(h("button", button, name, id === current && icon("check"), count));
  }
}
