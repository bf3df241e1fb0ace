// How a result is shown, at the end of a game and wherever it is met again.
import { under } from "../lib/rulesets.js";
import { definitionLink, h, set } from "../ui/dom.js";
import { figureList } from "../ui/figures.js";
import { withStyles } from "../ui/styles.js";

/** @import {Figure, Game, GameState, GameType} from "../types.js" */

/** @param {Figure[]} figures */
export const resultFigures = (figures) =>
  figureList(
    figures.map(({ name, value, isWord }) => [name, isWord ? definitionLink(value) : value]),
  );

/** @param {GameType} gameType @param {Game} game @param {string} title @param {Node[]} more */
export function resultCard(gameType, game, title, ...more) {
  return h(
    "section",
    { class: "card", "aria-label": "Result" },
    h("h2", {}, title),
    resultFigures(under(gameType, game).figures(game)),
    ...more,
  );
}

/**
 * The result on the play screen. Its tools load only now, since a first game can do without them.
 * @param {GameType} gameType @param {GameState} state @param {string} title
 * @param {() => unknown} again Starts another game.
 */
export function endCard(gameType, state, title, again) {
  const more = h("div", { class: "result-more" });
  withStyles(import("./result-tools.js"), "ui/parts", "play/result-tools").then(
    ({ addResultTools }) => addResultTools(more, under(gameType, state), state),
    () => more.append("Reload the page to share or replay this game."),
  );
  const button = h("button", { class: "button primary", onclick: again }, "Play again");
  const card = resultCard(gameType, state, title, ...(state.contest ? [] : [button]), more);
  set(card, { class: "card result", tabindex: -1 });
  return card;
}
