import { h } from "./dom.js";

/**
 * Radio buttons drawn as one segmented control.
 * @param {string} legend @param {Record<string, string>} labels By value.
 * @param {string} current @param {(value: string) => void} onChange
 */
export function choice(legend, labels, current, onChange) {
  const options = Object.entries(labels).map(([value, label]) => {
    const radio = { type: "radio", name: legend, value, checked: value === current };
    return h("label", {}, h("input", { ...radio, onchange: () => onChange(value) }), label);
  });
  return h("div", { class: "choice", role: "radiogroup", "aria-label": legend }, ...options);
}
