import { svg } from "./dom.js";

/** The blank border that a camera needs, in modules. */
const MARGIN = 4;

/** Black on white in either theme. @param {string[]} rows Of "0" and "1". @param {string} label */
export function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * MARGIN;
  const frame = { x: -MARGIN, y: -MARGIN, width: size, height: size };
  return svg(
    "svg",
    { class: "qr", viewBox: Object.values(frame).join(" "), role: "img", "aria-label": label },
    svg("rect", { ...frame, fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}
