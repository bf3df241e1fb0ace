// The play screen's elements, and how they show a state.

import { languageName } from "../../lib/format.js";
import { LANGUAGE, plural, t } from "../../lib/i18n.js";
import { PUZZLE, pageOf } from "../../lib/rulesets.js";
import { endCard } from "../../play/result.js";
import { fill, h, set } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { confetti } from "../../ui/motion.js";
import { announce } from "../../ui/shell.js";
import { createBoard } from "./board.js";
import { explainEnd } from "./costs.js";
import { explainGrade } from "./grades.js";
import { createMeter, swapsLeft } from "./meter.js";
import { hasPowers } from "./moves.js";
import { createPanel } from "./panel.js";

/** @import {Cell, GameType} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */
/** @typedef {ReturnType<typeof createView>} View */

/** The tenth swap is seen to score before the result covers it. */
const LAST_SWAP_MS = 1300;

/** @type {Record<string, string[]>} */
const SWITCHING = {
  pause: [t("Pausing…"), t("The clock still runs until the server has confirmed.")],
  resume: [t("Resuming…"), t("The clock runs again as soon as the server hears of it.")],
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
      fill(note, needed > 0 && plural(needed, "{count} more point", "{count} more points"));
    },
  };
}

/**
 * @param {GameType} gameType @param {AbortSignal} signal
 * @param {() => void} onTimeUp Called when the bar has run down.
 */
export function createView(gameType, signal, onTimeUp) {
  const board = createBoard();
  const onLow = () => announce(t("Time is running low."));
  const meter = createMeter({ signal, onLow, onEmpty: onTimeUp });
  const [pause, scramble] = [
    createPower(t("Pause"), "pause"),
    createPower(t("Scramble"), "shuffle"),
  ];
  const powers = h("div", { class: "powers" }, pause.el, scramble.el);
  const resume = h("button", { class: "button primary" }, t("Resume"));
  const isTenSwaps = gameType.ruleset.variant === PUZZLE;
  const coach = h("p", { class: "coach" });
  const panel = createPanel(meter.el, isTenSwaps ? undefined : powers);
  if (isTenSwaps) meter.el.after(coach);
  const cover = h("div", { class: "cover" });
  const el = h(
    "div",
    { class: "wordswap" },
    h("div", { class: "stage" }, board.el, cover),
    panel.el,
  );
  let drawnStatus = "";
  let isLingering = false;

  /** @param {WordSwapState} state @param {string} status */
  function drawCover(state, status) {
    drawnStatus = status;
    if (state.ended_at) {
      const [title, reason] = explainEnd(state);
      const card = endCard(gameType, state, title, () => location.assign(pageOf(gameType)));
      if (reason) card.firstElementChild?.after(h("p", { class: "reason" }, reason));
      fill(cover, card);
      powers.remove();
      board.draw(null);
      set(el, { "data-result": isTenSwaps });
      if (state.grades?.every((grade) => grade !== "miss") && isLingering) confetti();
      card.focus({ preventScroll: true });
    } else if (status in SWITCHING) {
      const [title, detail] = SWITCHING[status];
      const note = h("p", {}, state.clock?.mode === "live" ? detail : t("Waiting for the server."));
      fill(cover, h("section", { class: "card" }, h("h2", {}, title), note));
      announce(`${title} ${note.textContent}`);
    } else if (state.status === "paused") {
      const note = h("p", {}, t("The clock is stopped for as long as you like."));
      fill(cover, h("section", { class: "card" }, h("h2", {}, t("Paused")), note, resume));
      announce(t("Paused."));
      resume.focus();
    } else {
      fill(cover);
      board.grid.cell(CELLS[0]).focus({ preventScroll: true });
    }
  }

  return {
    el,
    board,
    buttons: { pause: pause.el, scramble: scramble.el, resume },
    /**
     * @param {WordSwapState} state @param {Cell | null} active The letter that is picked up.
     * @param {number | null} since When the clock read as in `state`, if it is running.
     * @param {string} [switching] "pause" or "resume", while that move is waiting.
     */
    draw(state, active, since, switching) {
      if (isLingering) return;
      isLingering = state.swaps_left === 0 && drawnStatus === "playing";
      board.draw(state.ended_at && !isLingering ? null : state.board, { active });
      if (state.grades) {
        // A friend's link may bring words in another language than the player expects.
        const namesLanguage = !state.grades.length && state.language !== LANGUAGE;
        const language = namesLanguage && h("b", {}, languageName(state.language), " · ");
        fill(coach, language, explainGrade(state.grades), " ", h("b", {}, swapsLeft(state.grades)));
      }
      for (const part of [panel, pause, scramble]) part.draw(state);
      const status = (state.status === "paused" && switching) || state.status;
      if (isLingering) {
        board.grid.el.inert = true;
        setTimeout(() => signal.aborted || drawCover(state, status), LAST_SWAP_MS);
      } else if (status !== drawnStatus) drawCover(state, status);
      meter.draw(state, since);
    },
  };
}
