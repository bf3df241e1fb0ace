// Small pieces of page that several screens share.
import { rich } from "../lib/i18n.js";
import { playerName } from "../lib/names.js";
import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** Text that a user wrote, kept from reordering its neighbours. @param {string} text */
export const userText = (text) => h("bdi", {}, text);

/** @param {{name: string, kind: string}} player */
export function describePlayer({ name, kind }) {
  const shown = userText(playerName(name));
  return kind === "bot" ? rich("{name} (bot)", { name: shown }) : [shown];
}

/** @param {Child[]} content */
export const note = (...content) => h("p", { class: "note" }, ...content);

/** @param {string} title @param {Child[]} content */
export const card = (title, ...content) =>
  h("section", { class: "card" }, h("h2", {}, title), ...content);

/** @param {Child[]} content */
export const actions = (...content) => h("div", { class: "actions" }, ...content);

/** @param {string} href @param {string} label */
export const linkButton = (href, label, primary = false) =>
  h("a", { class: primary ? "button primary" : "button", href }, label);

/** A row whose first cell names it. @param {Child[]} cells */
export function tableRow([first, ...rest]) {
  return h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell)));
}

/** @param {string} name @param {string} className @param {Child[]} heads @param {Node[]} rows */
export function table(name, className, heads, rows) {
  return h(
    "table",
    { class: `table ${className}`, "aria-label": name },
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", {}, ...rows),
  );
}

/** @param {string} text */
export const unseen = (text) => h("span", { class: "visually-hidden" }, text);

/** @param {string} label @param {Node} control */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/**
 * Wraps a handler so that a second press does nothing while the first is at work. Disabling the
 * control would do that too, but would drop the focus.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    const control = /** @type {Element} */ (event.currentTarget);
    busy = true;
    control.setAttribute("aria-busy", "true");
    try {
      await work();
    } finally {
      busy = false;
      control.removeAttribute("aria-busy");
    }
  };
}

/** @param {string} label @param {() => Promise<unknown>} work */
export const workButton = (label, work, className = "") =>
  h("button", { class: `button ${className}`, type: "button", onclick: oneAtATime(work) }, label);
