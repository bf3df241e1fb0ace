import { fill, h, set } from "./dom.js";
import { icon } from "./icons.js";

/**
 * A heading between Previous and Next buttons.
 * @param {string} unit Such as "month". @param {(step: number) => unknown} onStep
 */
export function createStepper(unit, onStep) {
  /** @param {string} label @param {"previous" | "next"} look @param {number} step */
  function stepButton(label, look, step) {
    const onclick = () => button.getAttribute("aria-disabled") === "true" || onStep(step);
    const attributes = { class: "icon-button", "aria-label": `${label} ${unit}`, onclick };
    /** @type {HTMLButtonElement} */
    const button = h("button", attributes, icon(look));
    return button;
  }
  const [back, on] = [stepButton("Previous", "previous", -1), stepButton("Next", "next", 1)];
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
