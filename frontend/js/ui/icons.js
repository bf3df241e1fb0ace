import { svg } from "./dom.js";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.7v.1",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  plus: "M12 5v14M5 12h14",
  tag: "M4 4h8l9 9-8 8-9-9zM8.5 8.5v.1",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  search: "M11 4a7 7 0 100 14 7 7 0 000-14M16 16l5 5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  target: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12v.1",
  speaker: "M4 9.5h4l5-4.5v14l-5-4.5H4zM16.5 9c1.5 1.5 1.5 4.5 0 6M19 6c3.3 3.3 3.3 8.7 0 12",
  check: "M5 13l4.5 4.5L19 7",
  pause: "M8 5v14M16 5v14",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  share: "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2",
  challenge: "M13 3L5 14h6l-1 7 8-11h-6z",
  replay: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M11 9.5v5l4-2.5z",
  trophy: "M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6M3 19c0-6 12-6 12 0M15 5c4 0 4 6 0 6M17 14c3 1 4 3 4 5",
  file: "M6 3h8l4 4v14H6zM12 17v-7M9 12.5l3-3 3 3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  rewind: "M17 5v14L6 12z",
  play: "M7 5v14l11-7z",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** A decorative line icon. @param {IconName} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}
