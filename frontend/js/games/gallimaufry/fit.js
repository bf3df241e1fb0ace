// The measures that the style sheet needs to fit long words on a screen, and wide letters on a tile.

/** @import {GallimaufryState} from "./types.js" */

/** A to Z, or a blank. */
export const PLAIN = /^[A-Z]?$/;
/** Widths count in slots. A line of this width has slots of 24 px on the narrowest phone. */
const LINE = 10.5;
/** As in the style sheet. */
const MARK = 0.4;

/** @param {HTMLElement} element @param {Record<string, number>} measures */
function setMeasures(element, measures) {
  for (const [name, value] of Object.entries(measures)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

/** @param {HTMLElement} board @param {HTMLElement[]} rows @param {GallimaufryState["words"]} words */
export function fitWords(board, rows, words) {
  const measures = { wrapped: 6, whole: 6, lines: 0 };
  words.forEach(({ slots }, index) => {
    const width = slots.length + MARK * slots.filter((slot) => slot.before).length;
    const wraps = width > LINE;
    // Room for just over half of a word gives it two even lines.
    const line = wraps ? Math.min(width / 2 + 0.7, LINE) : width;
    rows[index].toggleAttribute("data-wraps", wraps);
    setMeasures(rows[index], { "line-width": line });
    measures.wrapped = Math.max(measures.wrapped, line);
    measures.whole = Math.max(measures.whole, width);
    measures.lines += wraps ? 2 : 1;
  });
  setMeasures(board, measures);
  board.toggleAttribute("data-long", measures.whole > 6);
}

/** @type {CanvasRenderingContext2D | null} */
let ruler;

/** The greater of a letter's width and height, in ems. @param {string} face */
function spanOf(face) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 1;
  ruler.font = "600 100px Fraunces, Georgia, serif";
  const size = ruler.measureText(face);
  return Math.max(size.width, size.actualBoundingBoxAscent + size.actualBoundingBoxDescent) / 100;
}

/** Writes a letter on a tile, small enough to stay on it. @param {HTMLElement} tile @param {string} face */
export function writeFace(tile, face) {
  if (tile.textContent === face) return;
  tile.textContent = face;
  tile.style.setProperty("--span", PLAIN.test(face) ? "" : `${spanOf(face)}`);
}
