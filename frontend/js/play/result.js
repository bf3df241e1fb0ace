import { h } from "../ui/dom.js";

/**
 * The end screen of either game.
 * @param {object} result
 * @param {import("../types.js").GameState} result.state
 * @param {string} result.title
 * @param {[string, import("../ui/dom.js").Child][]} result.figures Each a name and a value.
 * @param {() => unknown} result.again Starts another game.
 */
export function createResult({ state, title, figures, again }) {
  // Holds what can be done with a finished game besides playing another.
  const more = h("div", { class: "result-more", "data-game-id": state.id });
  import("./result-tools.js").then(
    ({ fillPanel }) => fillPanel(more, state),
    () => more.append("Reload the page to share or replay this game."),
  );
  return h(
    "section",
    { class: "card result", tabindex: -1, "aria-label": "Result" },
    h("h2", {}, title),
    h(
      "dl",
      { class: "figures" },
      ...figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
    h("button", { class: "button primary", onclick: again }, "Play again"),
    more,
  );
}
