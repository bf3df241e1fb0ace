import { h } from "../ui/dom.js";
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
 * Returns the button that leads back to play.
 * @param {GameScreen} screen
 * @param {Node[]} lessons @param {Record<string, string>} keys What each key does.
 */
export function showHelpPage({ root, cameFrom, gameType }, lessons, keys) {
  setGameHeader(gameType, { title: "How to play" });
  const rows = Object.entries(keys).flatMap(([key, use]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, use),
  ]);
  // A player who came from a daily or a challenge goes back to that game.
  const href = cameFrom.startsWith(`#/${gameType.name}/game/`) ? cameFrom : `#/${gameType.name}`;
  const back = h("a", { class: "button primary", href }, "Play");
  root.className = "page help";
  root.append(
    ...lessons,
    h("section", { class: "lesson" }, h("h2", {}, "Keys"), h("dl", { class: "keys" }, ...rows)),
    h("footer", {}, back),
  );
  return back;
}
