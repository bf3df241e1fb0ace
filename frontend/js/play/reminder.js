// Short help above the board, for a game whose time counts and cannot be stopped for the guide.
import { t } from "../lib/i18n.js";
import { pageOf } from "../lib/rulesets.js";
import { byId, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/shell.js";

/**
 * Handles a tap on the header's help link, which in any other game leads to the guide.
 * @param {Event} event @param {import("../types.js").GameType} gameType
 * @param {import("../types.js").Game} game
 */
export function toggleReminder(event, gameType, game) {
  const isAtStake = game.ranked || game.contest || game.challenge;
  const rules = isAtStake && game.status === "playing" && gameType.reminder?.(game);
  if (!rules) return;
  event.preventDefault();
  const shown = document.querySelector(".reminder");
  if (shown) return shown.remove();
  const warning = t("Your time keeps running.");
  const guide = h("a", { href: pageOf(gameType, "help") }, t("Full guide"));
  const close = { class: "icon-button", "aria-label": t("Close"), onclick: () => note.remove() };
  /** @type {HTMLElement} */
  const note = h(
    "aside",
    { class: "reminder", "aria-label": t("How to play") },
    h("p", {}, rules, " ", h("b", {}, warning), " ", guide),
    h("button", close, icon("close")),
  );
  byId("main").firstElementChild?.prepend(note);
  announce(`${rules} ${warning}`);
}
