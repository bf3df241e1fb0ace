import { h } from "./dom.js";

/**
 * A row of tiles for an illustration. Each is written as its letter (`_` for an empty slot),
 * then its small number, then `*` for selected or `!` for scored: "C3! A1 _7".
 * @param {string} text
 */
export function tileRow(text) {
  const tiles = text.split(" ").map((code) => {
    const [, letter, corner, mark] = /^(.)(\d*)(.?)$/.exec(code) ?? [];
    const look = letter === "_" ? "empty" : { "*": "selected", "!": "good" }[mark];
    const tile = { class: "tile", "data-look": look, "data-corner": corner };
    return h("span", {}, h("span", tile, letter !== "_" && letter));
  });
  return h("div", { class: "tile-row", "aria-hidden": true }, ...tiles);
}

/** Rows that are divided by " / ", so that they are translated together. @param {string} text */
export const tileRows = (text) => text.split(" / ").map(tileRow);
