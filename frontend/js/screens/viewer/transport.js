// A replay's controls: a slider, buttons and keys that step and play in both directions.

import { formatDuration } from "../../lib/format.js";
import { inContext, t } from "../../lib/i18n.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/shell.js";
import { noteInAddress } from "../page.js";

/** @import {DrawFrame, Frame} from "../../types.js" */

// Safari throws when the address is replaced more than 100 times in 30 seconds.
const ADDRESS_DELAY_MS = 350;

/**
 * @param {import("../../types.js").Screen} screen
 * @param {object} options
 * @param {Frame[]} options.frames
 * @param {number} options.paceMs How long a frame lasts when playing.
 * @param {DrawFrame} options.draw
 */
export function createTransport(screen, { frames, paceMs, draw }) {
  const last = frames.length - 1;
  let position = Math.trunc(Number(screen.query.get("move"))) || 0;
  let direction = 0;
  let spoken = "";
  let playTimer = 0;
  let addressTimer = 0;

  const caption = h("p", { class: "caption" });
  const oninput = () => seek(slider.valueAsNumber, false);
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": inContext("noun", "Move"),
    oninput,
  });
  /** @param {string} label @param {import("../../ui/icons.js").IconName} look @param {() => void} onclick */
  const control = (label, look, onclick) =>
    h("button", { class: "icon-button", "aria-label": label, title: label, onclick }, icon(look));
  const backward = [
    control(t("First move"), "first", () => seek(0)),
    control(t("Previous move"), "previous", () => seek(position - 1)),
  ];
  const forward = [
    control(t("Next move"), "next", () => seek(position + 1)),
    control(t("Last move"), "last", () => seek(last)),
  ];
  const rewind = control(t("Play backwards"), "rewind", () => toggle(-1));
  const play = control(inContext("replay", "Play"), "play", () => toggle(1));
  for (const button of [rewind, play]) button.append(icon("pause"));
  play.classList.add("main");

  /** @param {number} index */
  function show(index) {
    const previous = position;
    position = Math.min(Math.max(index, 0), last);
    const { text, elapsed } = frames[position];
    const more = draw(position, position - previous) ?? "";
    spoken =
      `${t("Move {position} of {last}: {move}.", { position, last, move: text })} ${more}`.trim();
    const count = h("span", {}, `${position} / ${last}`);
    fill(caption, count, h("b", {}, text), h("span", {}, formatDuration(elapsed)));
    slider.valueAsNumber = position;
    slider.style.setProperty("--done", `${position / (last || 1)}`);
    set(slider, { "aria-valuetext": spoken });
    for (const button of backward) set(button, { "aria-disabled": position === 0 });
    for (const button of forward) set(button, { "aria-disabled": position === last });
    if (position === previous) return;
    clearTimeout(addressTimer);
    const remember = () => noteInAddress(screen, { move: `${position}` });
    addressTimer = window.setTimeout(remember, ADDRESS_DELAY_MS);
  }

  /** @param {number} way 1, −1, or 0 to stand still. */
  function run(way) {
    clearTimeout(playTimer);
    direction = way;
    set(play, { "aria-pressed": way > 0 });
    set(rewind, { "aria-pressed": way < 0 });
  }

  /** @param {number} index @param {boolean} [say] The slider speaks for itself. */
  function seek(index, say = true) {
    run(0);
    show(index);
    if (say) announce(spoken);
  }

  function advance() {
    const next = position + direction;
    if (next <= 0 || next >= last) return seek(next);
    show(next);
    playTimer = window.setTimeout(advance, paceMs);
  }

  /** @param {number} way */
  function toggle(way) {
    if (direction === way) return seek(position);
    run(way);
    const [from, to] = way > 0 ? [0, last] : [last, 0];
    if (position !== to) return advance();
    show(from);
    playTimer = window.setTimeout(advance, paceMs);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, shiftKey } = event;
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    const native = key === " " ? "button, dialog" : "input, dialog";
    if (taken || (target instanceof Element && target.closest(native))) return;
    const index = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: last }[key];
    if (index !== undefined) seek(index);
    else if (key === " ") event.repeat || toggle(shiftKey ? -1 : direction || 1);
    else return;
    event.preventDefault();
  }

  run(0);
  addEventListener("keydown", onKey, { signal: screen.signal });
  screen.signal.addEventListener("abort", () => run(0));
  const buttons = h("div", { class: "transport-buttons" }, ...backward, rewind, play, ...forward);
  const group = { class: "transport", role: "group", "aria-label": t("Replay controls") };
  return {
    el: h("div", group, caption, slider, buttons),
    seek,
    /** Draws the current frame, for the first time or again. */
    redraw: () => show(position),
  };
}
