// SVG elements, and the icons that a first game has no need to download.
import { fill, set } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */

const ICONS = {
  share: "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2",
  challenge: "M13 3L5 14h6l-1 7 8-11h-6z",
  replay: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M11 9.5v5l4-2.5z",
  trophy: "M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  file: "M6 3h8l4 4v14H6zM12 17v-7M9 12.5l3-3 3 3",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  rewind: "M17 5v14L6 12z",
  play: "M7 5v14l11-7z",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};

/** @param {string} tag @param {Attributes} [attributes] @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {keyof typeof ICONS} name */
export function symbol(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: ICONS[name] }));
}
