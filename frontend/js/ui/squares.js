// A result as a row of squares. Each look has a mark as well as a colour.
import { h } from "./dom.js";

/** @typedef {"green" | "blue" | "yellow" | "orange" | "blank" | "unplayed"} Look */
/** @typedef {{look: Look, mark: string, name: string}} Square */

/** @param {Square} square */
export const square = ({ look, mark, name }) =>
  h(
    "span",
    { class: "square", "data-look": look, role: "img", "aria-label": name, title: name },
    mark,
  );

/** @param {string} name @param {Square[]} squares */
export const squareRow = (name, squares) =>
  h("div", { class: "squares", role: "group", "aria-label": name }, ...squares.map(square));

/** Says what each kind of square means. A screen reader has that in the squares themselves. @param {Square[]} kinds */
export const squareKey = (kinds) =>
  h(
    "p",
    { class: "square-key", "aria-hidden": true },
    ...kinds.map((kind) => h("span", {}, square(kind), kind.name)),
  );
