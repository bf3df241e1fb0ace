// The play screen's elements, and how they show a state.
import { formatNumber } from "../../lib/format.js";
import { endCard } from "../../play/result.js";
import { fill, h, set } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/shell.js";
import { createBoard } from "./board.js";
import { explainEnd } from "./costs.js";
import { hasPowers } from "./moves.js";
import { createPanel } from "./panel.js";
import { createTimeBar } from "./time-bar.js";

/** @import {Cell, GameType} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */
/** @typedef {ReturnType<typeof createView>} View */

/** @type {Record<string, string[]>} */
const SWITCHING = {
  pause: ["Pausing…", "The clock still runs until the server has confirmed."],
  resume: ["Resuming…", "The clock runs again as soon as the server hears of it."],
};

/** Pause or Scramble. @param {string} label @param {import("../../ui/icons.js").IconName} look */
function createPower(label, look) {
  const note = h("small");
  const text = h("span", {}, label, " ", note);
  const el = h("button", { class: "button" }, icon(look), icon("lock"), text);
  return {
    el,
    /** @param {WordSwapState} state */
    draw(state) {
      const needed = state.unlock_at - state.score;
      set(el, { "aria-disabled": !hasPowers(state) });
      fill(note, needed > 0 && `${formatNumber(needed)} more points`);
    },
  };
}

/**
 * @param {GameType} gameType @param {AbortSignal} signal
 * @param {() => void} onTimeUp Called when the bar has run down.
 */
export function createView(gameType, signal, onTimeUp) {
  const board = createBoard();
  const onLow = () => announce("Time is running low.");
  const timeBar = createTimeBar({ signal, onLow, onEmpty: onTimeUp });
  const [pause, scramble] = [createPower("Pause", "pause"), createPower("Scramble", "shuffle")];
  const powers = h("div", { class: "powers" }, pause.el, scramble.el);
  const resume = h("button", { class: "button primary" }, "Resume");
  const panel = createPanel(timeBar.el, powers);
  const cover = h("div", { class: "cover" });
  let drawnStatus = "";

  /** @param {WordSwapState} state @param {string} status */
  function drawCover(state, status) {
    drawnStatus = status;
    if (state.ended_at) {
      const [title, reason] = explainEnd(state);
      const card = endCard(gameType, state, title, () => location.assign("#/wordswap"));
      if (reason) card.firstElementChild?.after(h("p", { class: "reason" }, reason));
      fill(cover, card);
      powers.remove();
      card.focus({ preventScroll: true });
    } else if (status in SWITCHING) {
      const [title, detail] = SWITCHING[status];
      const note = h("p", {}, state.clock.mode === "live" ? detail : "Waiting for the server.");
      fill(cover, h("section", { class: "card" }, h("h2", {}, title), note));
      announce(`${title} ${note.textContent}`);
    } else if (state.status === "paused") {
      const note = h("p", {}, "The clock is stopped for as long as you like.");
      fill(cover, h("section", { class: "card" }, h("h2", {}, "Paused"), note, resume));
      announce("Paused.");
      resume.focus();
    } else {
      fill(cover);
      board.grid.cell(CELLS[0]).focus({ preventScroll: true });
    }
  }

  return {
    el: h("div", { class: "wordswap" }, h("div", { class: "stage" }, board.el, cover), panel.el),
    board,
    buttons: { pause: pause.el, scramble: scramble.el, resume },
    /**
     * @param {WordSwapState} state @param {Cell | null} active The letter that is picked up.
     * @param {number | null} since When the clock read as in `state`, if it is running.
     * @param {string} [switching] "pause" or "resume", while that move is waiting.
     */
    draw(state, active, since, switching) {
      board.draw(state.ended_at ? null : state.board, { active });
      for (const part of [panel, pause, scramble]) part.draw(state);
      const status = (state.status === "paused" && switching) || state.status;
      if (status !== drawnStatus) drawCover(state, status);
      timeBar.draw(state.clock, since);
    },
  };
}
