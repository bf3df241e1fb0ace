import { h } from "../ui/dom.js";
import { setHeader } from "../ui/shell.js";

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
 * @param {import("../types.js").Screen} screen @param {import("../types.js").GameName} game
 * @param {Node[]} lessons @param {Record<string, string>} keys What each key does.
 */
export function showHelpPage({ root, cameFrom }, game, lessons, keys) {
  setHeader({ title: "How to play", game });
  const rows = Object.entries(keys).flatMap(([key, use]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, use),
  ]);
  // A player who came from a daily or a challenge goes back to that game.
  const href = cameFrom.startsWith(`#/${game}/game/`) ? cameFrom : `#/${game}`;
  root.className = "page help";
  root.append(
    ...lessons,
    h("section", { class: "lesson" }, h("h2", {}, "Keys"), h("dl", { class: "keys" }, ...rows)),
    h("footer", {}, h("a", { class: "button primary", href }, "Play")),
  );
}
