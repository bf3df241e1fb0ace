import { t } from "../lib/i18n.js";
import { pageOf } from "../lib/rulesets.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { setGameHeader } from "./screen.js";

/** @import {GameScreen} from "../types.js" */

/** @param {string} title @param {Node[]} picture @param {(Node | string)[]} body */
export function lesson(title, picture, ...body) {
  return h(
    "section",
    { class: "lesson" },
    h("div", { class: "picture" }, ...picture),
    h("h2", {}, title),
    ...body.map((part) => (part instanceof Node ? part : h("p", {}, part))),
  );
}

/**
 * Shows lessons one at a time, in a dialog, and settles when that closes.
 * @param {Node[]} pages @returns {Promise<void>}
 */
export function walkThrough(pages) {
  const page = h("div", { class: "guide-page", "aria-live": "polite" });
  const count = h("span", { class: "muted" });
  const next = h("button", { class: "button primary", autofocus: true, onclick: turn });
  let shown = 0;
  function turn() {
    if (shown === pages.length) return dialog.close();
    fill(page, pages[shown++]);
    fill(count, pages.length > 1 && t("{page} of {pages}", { page: shown, pages: pages.length }));
    fill(next, shown === pages.length ? t("Play") : t("Next"));
  }
  turn();
  const foot = h("div", { class: "guide-foot" }, count, next);
  const dialog = openDialog({ title: t("How to play") }, page, foot);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve()));
}

/**
 * Returns the button that leads back to play.
 * @param {GameScreen} screen
 * @param {Node[]} lessons @param {Record<string, string>} keys What each key does.
 */
export function showHelpPage({ root, cameFrom, gameType }, lessons, keys) {
  setGameHeader(gameType, { title: t("How to play") });
  const rows = Object.entries(keys).flatMap(([key, use]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, use),
  ]);
  // A player who came from a daily, a challenge or a contest goes back to it.
  const returns = new RegExp(`^#/(${gameType.name}/(game|daily|challenge)|contests)\\b`).test(
    cameFrom,
  );
  const href = returns ? cameFrom : pageOf(gameType);
  const back = h("a", { class: "button primary", href }, t("Play"));
  root.className = "page help";
  root.append(
    ...lessons,
    h("section", { class: "lesson" }, h("h2", {}, t("Keys")), h("dl", { class: "keys" }, ...rows)),
    h("footer", {}, back),
  );
  return back;
}
