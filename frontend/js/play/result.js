// How a result is shown, at the end of a game and wherever it is met again.
import { t } from "../lib/i18n.js";
import { under } from "../lib/rulesets.js";
import { h, set } from "../ui/dom.js";
import { figureList } from "../ui/figures.js";
import { withStyles } from "../ui/styles.js";
import { definitionLink } from "./definitions.js";

/** @import {Figure, Game, GameState, GameType} from "../types.js" */

/** @param {Figure[]} figures */
export const resultFigures = (figures) =>
  figureList(
    figures.map(({ name, value, wordIn }) => [
      name,
      wordIn ? definitionLink(value, wordIn) : value,
    ]),
  );

/**
 * A finished game of the player's own. Most of the card loads only now, since a first game can do
 * without it.
 * @param {GameType} gameType @param {Game} game @param {string} title
 * @param {HTMLElement} [again] A button that starts another game.
 */
export function resultCard(gameType, game, title, again) {
  const variant = under(gameType, game);
  const figures = resultFigures(variant.figures(game));
  const buttons = h("div", { class: "result-buttons" }, again);
  const more = h("div", { class: "result-more" });
  const attributes = { class: "card result", "aria-label": t("Result") };
  const card = h("section", attributes, h("h2", {}, title), figures, buttons, more);
  Promise.all([
    withStyles(import("./result-tools.js"), "ui/parts", "play/result-tools"),
    variant.load.result?.(),
  ]).then(
    ([{ completeResult }, own]) => completeResult({ figures, buttons, more }, variant, game, own),
    () => more.append(t("Reload the page to share or replay this game.")),
  );
  return card;
}

/**
 * The result on the play screen.
 * @param {GameType} gameType @param {GameState} state @param {string} title
 * @param {() => unknown} again Starts another game.
 */
export function endCard(gameType, state, title, again) {
  const button = h("button", { class: "button again", onclick: again }, t("Play again"));
  const card = resultCard(gameType, state, title, state.contest ? undefined : button);
  set(card, { tabindex: -1 });
  return card;
}
