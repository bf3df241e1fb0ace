import { t } from "../lib/i18n.js";
import { fill, h, set } from "./dom.js";
import { icon } from "./icons.js";

/** The names of the two buttons, by what they step through. */
const LABELS = {
  day: [t("Previous day"), t("Next day")],
  week: [t("Previous week"), t("Next week")],
  month: [t("Previous month"), t("Next month")],
  rows: [t("Previous rows"), t("Next rows")],
};

/**
 * A heading between Previous and Next buttons.
 * @param {keyof typeof LABELS} unit @param {(step: number) => unknown} onStep
 */
export function createStepper(unit, onStep) {
  /** @param {string} label @param {"previous" | "next"} look @param {number} step */
  function stepButton(label, look, step) {
    const onclick = () => button.getAttribute("aria-disabled") === "true" || onStep(step);
    const attributes = { class: "icon-button", "aria-label": label, onclick };
    /** @type {HTMLButtonElement} */
    const button = h("button", attributes, icon(look));
    return button;
  }
  const [previous, next] = LABELS[unit];
  const [back, on] = [stepButton(previous, "previous", -1), stepButton(next, "next", 1)];
  const heading = h("h2", { "aria-live": "polite" });
  const el = h("div", { class: "stepper" }, back, heading, on);
  return {
    el,
    /** @param {string} title @param {{first: boolean, last: boolean}} ends */
    draw(title, { first, last }) {
      fill(heading, title);
      set(el, { "data-fixed": first && last });
      set(back, { "aria-disabled": first });
      set(on, { "aria-disabled": last });
    },
  };
}
