import { plural, t } from "../../lib/i18n.js";
import { refusedWith } from "../../net/api.js";
import { createGame } from "../../net/games.js";
import { playerStorage } from "../../net/player-storage.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/shell.js";
import { loadInto } from "../../ui/waiting.js";
import { readCategories } from "./occasions.js";

/** @import {GallimaufryState} from "./types.js" */

/** @param {string} id @param {GallimaufryState} left The game that was ended for it. */
export function rememberCategory(id, left) {
  playerStorage().remember("category", id);
  playerStorage().remember("category-since", left.ended_at);
}

/**
 * What follows a game: its own category, or null for the remembered one if that was picked since.
 * @param {GallimaufryState} state
 */
export function nextCategory({ daily, challenge, category, created_at }) {
  const outdated =
    Date.parse(created_at) <= Date.parse(playerStorage().recall("category-since") ?? "");
  return daily || challenge || outdated ? null : category.id;
}

/**
 * Deals a game. A category that has gone gives way to the remembered one, and that to Easy.
 * @param {import("../../lib/rulesets.js").Ruleset & {ask?: string | null}} ruleset
 * @param {AbortSignal} signal @param {string | null} [category] @returns {Promise<string>}
 */
export async function deal({ variant, language, ask }, signal, category) {
  const wanted = category ?? playerStorage().recall("category") ?? "easy";
  try {
    return await createGame(
      "gallimaufry",
      { variant, language, ask: ask ?? undefined, category: wanted },
      signal,
    );
  } catch (error) {
    if (!refusedWith(error, 422) || wanted === "easy") throw error;
    if (playerStorage().recall("category") === wanted) playerStorage().remember("category", null);
    toast(t("Those words are gone, so here are others."));
    return deal({ variant, language }, signal);
  }
}

/** @param {GallimaufryState} state @param {AbortSignal} signal @param {(id: string) => unknown} onPick */
export async function pickCategory({ category: { id: current }, language }, signal, onPick) {
  const list = h("div", { class: "categories" });
  const dialog = openDialog(
    { title: t("Words category") },
    h("p", { class: "muted" }, t("Picking another starts a new game.")),
    list,
  );
  const progress = h("div", { class: "loading" });
  list.before(progress);
  const { near, others } = await loadInto(progress, t("Fetching the categories…"), () =>
    readCategories(signal, language),
  );
  for (const category of [...near, ...others]) {
    const { id, name, word_count } = category;
    const onclick = () => {
      dialog.close();
      if (id !== current) onPick(id);
    };
    const count = h("small", {}, plural(word_count, "{count} word", "{count} words"));
    const button = { class: "item", "aria-current": id === current, onclick };
    const season = near.includes(category) && h("b", { class: "pill" }, t("In season"));
    const print = {
      class: "icon-button",
      href: `#/print/${id}`,
      "aria-label": t("Print {name}", { name }),
    };
    list.append(
      h("button", button, name, id === current && icon("check"), season, count),
      h("a", { ...print, title: t("Print worksheets") }, icon("print")),
    );
  }
}
