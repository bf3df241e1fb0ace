import { plural, t } from "../../lib/i18n.js";
import { h, set } from "../../ui/dom.js";

/** @import {WordSwapState} from "./types.js" */
/** @typedef {NonNullable<WordSwapState["clock"]>} Clock */

const LOW_MS = 10_000;
const START_MS = 60_000;

/**
 * The time bar. It counts down on the page's monotonic timer, never on the device's date.
 * @param {{signal: AbortSignal, onLow?: () => void, onEmpty?: () => void}} options
 */
export function createTimeBar({ signal, onLow, onEmpty }) {
  const fill = h("div", { class: "time-fill" });
  const meter = {
    role: "meter",
    "aria-label": t("Time left"),
    "aria-valuemin": 0,
    "aria-valuenow": 0,
  };
  const track = h("div", { class: "time-track", ...meter }, fill);
  const seconds = h("span", { "aria-hidden": true });
  const el = h("div", { class: "time" }, h("div", { class: "time-room" }, track), seconds);
  let frame = 0;
  let wasLow = false;
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  /** @param {Clock} clock @param {number | null} since When the clock read so, if it is running. */
  function draw(clock, since) {
    cancelAnimationFrame(frame);
    const passed = since === null ? 0 : performance.now() - since;
    const left = Math.max(clock.remaining_ms - passed, 0);
    const whole = Math.ceil(left / 1000);
    const low = left <= LOW_MS && left > 0;
    track.style.width = `${(clock.capacity_ms / START_MS) * 100}%`;
    fill.style.translate = `${(left / (clock.capacity_ms || 1) - 1) * 100}%`;
    const text = t("{seconds} s", { seconds: whole });
    if (seconds.textContent !== text) seconds.textContent = text;
    set(el, { "data-low": low, "data-running": since !== null });
    set(track, {
      "aria-valuenow": whole,
      "aria-valuemax": Math.ceil(clock.capacity_ms / 1000),
      "aria-valuetext": plural(whole, "{count} second", "{count} seconds"),
    });
    if (low && !wasLow) onLow?.();
    wasLow = low;
    if (since === null || signal.aborted) return;
    if (left) frame = requestAnimationFrame(() => draw(clock, since));
    else onEmpty?.();
  }

  return { el, draw };
}
