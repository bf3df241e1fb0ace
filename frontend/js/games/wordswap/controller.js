// What each of the player's actions does, and how the server's answers are told.
import { plural, t } from "../../lib/i18n.js";
import { pageOf } from "../../lib/rulesets.js";
import { sleep } from "../../net/request.js";
import { makeWay } from "../../play/screen.js";
import { set } from "../../ui/dom.js";
import { at, CELLS, sameCell } from "../../ui/grid.js";
import { shake } from "../../ui/motion.js";
import { announce } from "../../ui/shell.js";
import { markWaiting } from "../../ui/waiting.js";
import { missSeconds, timeOfSwap } from "./costs.js";
import { explainGrade } from "./grades.js";
import { isLocked } from "./locks.js";
import { swapsLeft } from "./meter.js";
import * as moves from "./moves.js";

/** @import {MoveQueue} from "../../net/queue.js" */
/** @import {Cell, Move} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */
/** @import {View} from "./view.js" */

const SLOW_ANSWER_MS = 1000;
const POWERS = { pause: moves.pause, scramble: moves.scramble };

/** @param {WordSwapState} state @param {WordSwapState} previous */
function describeScore(state, previous) {
  const made = state.words
    .slice(previous.words.length)
    .map(({ word, points }) =>
      plural(points, "{word}, {count} point.", "{word}, {count} points.", { word }),
    );
  const opened = state.unlocked && !previous.unlocked ? [t("Pause and Scramble are open.")] : [];
  return [...made, t("Score {score}.", { score: state.score }), ...opened].join(" ");
}

export class Controller {
  /** @type {Cell | null} The letter that is picked up. */
  active = null;
  #isCheckingClock = false;

  /** @param {MoveQueue<WordSwapState>} queue @param {View} view */
  constructor(queue, view) {
    this.queue = queue;
    this.view = view;
    queue.onDraw = () => this.draw();
    queue.onState = (state, previous, played) => {
      this.checkClock();
      // A letter that has left the board is no longer held.
      if (this.active && (!state.board || moves.wasScored(this.active, state, previous))) {
        this.active = null;
      }
      this.#report(state, previous, played);
    };
  }

  draw() {
    const { shown, confirmed, asOf } = this.queue;
    // Counting from when the request left never promises time that a swap could not use.
    const running = shown.clock?.mode === "live" && confirmed.status === "playing";
    if (this.active && isLocked(this.queue, this.active)) this.active = null;
    const switching = ["pause", "resume"].find((name) => this.queue.awaits(name));
    this.view.draw(shown, this.active, running ? asOf : null, switching);
    this.#drawWaiting();
  }

  #drawWaiting() {
    const { grid } = this.view.board;
    markWaiting(grid, this.queue.late && this.queue.shown.board ? this.queue.waiting : []);
    for (const cell of CELLS) {
      set(grid.cell(cell), { "aria-disabled": isLocked(this.queue, cell) || null });
    }
  }

  /** Says whether one of these cannot be picked, and tells the player. @param {Cell[]} cells */
  #refuses(...cells) {
    const locked = cells.find((cell) => isLocked(this.queue, cell));
    if (!locked) return false;
    shake(this.view.board.grid.tile(locked));
    announce(t("That letter is waiting for the server."));
    return true;
  }

  /** @param {Cell} cell */
  tap(cell) {
    const { board } = this.queue.shown;
    if (!board || this.#refuses(cell)) return;
    this.view.board.settle(cell);
    if (this.active && !sameCell(this.active, cell)) return this.swap(this.active, cell);
    this.active = this.active ? null : cell;
    this.draw();
    const { letter } = at(board, cell);
    announce(
      this.active ? t("{letter} picked up", { letter }) : t("{letter} put down", { letter }),
    );
  }

  putDown() {
    this.active = null;
    this.draw();
  }

  /** @param {Cell} a @param {Cell} b */
  swap(a, b, dragged = false) {
    const { board } = this.view;
    const seen = this.queue.shown.board;
    if (!seen || this.#refuses(a, b)) return;
    this.active = null;
    board.settle(a);
    board.settle(b);
    const letters = [at(seen, a).letter, at(seen, b).letter];
    if (letters[0] === letters[1]) {
      this.draw();
      board.showTwins(b);
      return announce(t("Those letters are the same, so nothing was swapped."));
    }
    this.queue.play(moves.swap(a, b, letters));
    board.showSwap(a, b, dragged);
  }

  /** @param {keyof typeof POWERS} name */
  playPower(name) {
    if (moves.hasPowers(this.queue.shown)) this.queue.play(POWERS[name]());
    else shake(this.view.buttons[name]);
    this.putDown();
  }

  resume() {
    if (!this.queue.awaits("resume")) this.queue.play(moves.resume());
  }

  /** Only the server ends a game, so it is asked, a moment after the bar has run down. */
  timeUp() {
    this.#drawWaiting();
    setTimeout(() => this.queue.signal.aborted || this.queue.refresh(), 250);
  }

  /** @param {import("../../types.js").GameType} gameType */
  async newGame(gameType) {
    const { queue } = this;
    const begun = queue.awaits("swap") || queue.shown.version > 0;
    if ((await makeWay(queue, begun)) && !queue.signal.aborted) location.assign(pageOf(gameType));
  }

  #isClockInDoubt() {
    const { confirmed, uncertaintyMs, signal } = this.queue;
    const running = confirmed.clock?.mode === "live" && confirmed.status === "playing";
    return running && uncertaintyMs > SLOW_ANSWER_MS && !signal.aborted;
  }

  /**
   * A slow response or an event does not say when the server read the clock, so the clock is read
   * again until a response comes quickly.
   */
  async checkClock() {
    if (this.#isCheckingClock) return;
    this.#isCheckingClock = true;
    while (this.#isClockInDoubt()) {
      await this.queue.refresh();
      if (this.#isClockInDoubt()) await sleep(SLOW_ANSWER_MS);
    }
    this.#isCheckingClock = false;
  }

  /** @param {WordSwapState} state @param {WordSwapState} previous @param {Move<WordSwapState>} [played] */
  #report(state, previous, played) {
    const { board } = this.view;
    if (state.words.length > previous.words.length) {
      const time = timeOfSwap(state, previous);
      if (state.last_swap?.words.length)
        board.showScore(state.last_swap, time, state.grades?.at(-1));
      announce(describeScore(state, previous));
      if (time) announce(t("{won} seconds won, {spent} spent.", time));
    } else if (played?.name === "swap") {
      const { a, b } = /** @type {{a: Cell, b: Cell}} */ (played.body);
      const seconds = state.clock && missSeconds(state.clock);
      board.showMiss([a, b], seconds);
      if (seconds) announce(t("No word. {seconds} seconds lost.", { seconds }));
    } else if (played?.name === "scramble") {
      board.showScramble();
      announce(t("Scrambled."));
    }
    if (state.grades && state.swaps_left !== previous.swaps_left) {
      announce(`${explainGrade(state.grades)} ${swapsLeft(state.grades)}`);
    }
    if (state.ended_at && !previous.ended_at)
      announce(t("Game over. Score {score}.", { score: state.score }));
  }
}
