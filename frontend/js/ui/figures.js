import { h } from "./dom.js";

/** Values in a row, each over its name. @param {[string, import("./dom.js").Child][]} pairs */
export function figureList(pairs) {
  const items = pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}
