import { recall, remember } from "../../lib/storage.js";
import { createGame, findUnfinished, loadGame } from "../../net/games.js";
import { Session } from "../../net/queue.js";
import { giveUpItem, makeWay } from "../../play/menu.js";
import { createResult } from "../../play/result.js";
import { watchItem } from "../../play/watch-link.js";
import { choice } from "../../ui/dialog.js";
import { definitionLink, fill, formatNumber, h, set } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { shake } from "../../ui/motion.js";
import { announce, GAME_TITLES, setHeader } from "../../ui/shell.js";
import { tileRow } from "../../ui/tiles.js";
import { createBoard } from "./board.js";
import { useControls } from "./controller.js";
import { createPanel } from "./panel.js";
import { createTimeBar } from "./time-bar.js";

/** @import {Cell, Move, Screen, WordSwapState} from "../../types.js" */

const HEADER = /** @type {const} */ ({ title: GAME_TITLES.wordswap, game: "wordswap" });
const SLOW_ANSWER_MS = 1000;

/**
 * The card that comes before a game. A live clock runs from the game's creation, so `start`
 * is what creates it.
 * @param {(clock: string) => Promise<unknown>} start
 */
export function startCard(start) {
  let clock = recall("clock") === "turn" ? "turn" : "live";
  const about = h("p", { class: "muted clock-note" });
  const explain = () =>
    fill(
      about,
      clock === "live" ? "One minute, and words win more." : "Only swaps use up the bar.",
    );
  const clocks = choice("Clock", { live: "Timed", turn: "No timer" }, clock, (value) => {
    clock = value;
    remember("clock", clock);
    explain();
  });
  const button = h("button", { class: "button primary" }, "Start");
  button.addEventListener("click", async () => {
    button.disabled = true;
    await start(clock).finally(() => set(button, { disabled: false }));
  });
  explain();
  return h(
    "section",
    { class: "card start" },
    h("div", { class: "picture" }, tileRow("C3 A1 V4* N1 T1* U1"), tileRow("C3! A1! T1! N1 V4 U1")),
    h("h2", {}, "Swap any two letters"),
    h("p", {}, "Make words of three to six letters, across or down. A miss costs 5 seconds."),
    clocks,
    about,
    button,
  );
}

/** @param {Screen} screen */
export async function showCurrent({ root, signal }) {
  setHeader(HEADER);
  const unfinished = await findUnfinished("wordswap", signal);
  if (unfinished) return location.replace(unfinished);
  root.className = "page";
  // Replacing this screen keeps Back from bouncing off it into the game again.
  root.append(
    startCard(async (clock) => location.replace(await createGame("wordswap", { clock }, signal))),
  );
}

/** @param {WordSwapState} state */
function endScreen(state) {
  return createResult({
    state,
    title: state.end_reason === "time" ? "Time’s up" : "Game over",
    figures: [
      ["Score", formatNumber(state.score)],
      ["Words", state.words.length],
      ["Best word", state.best_word ? definitionLink(state.best_word.word) : "–"],
    ],
    again: () => location.assign("#/wordswap"),
  });
}

/** @param {WordSwapState} state @param {WordSwapState} previous */
function describeScore(state, previous) {
  const made = state.words
    .slice(previous.words.length)
    .map((it) => `${it.word}, ${it.points} points.`);
  const opened = state.unlocked && !previous.unlocked ? " Pause and Scramble are open." : "";
  return `${made.join(" ")} Score ${state.score}.${opened}`;
}

/** @param {Screen} screen */
export async function showGame(screen) {
  const { root, signal } = screen;
  setHeader(HEADER);
  const answer = await loadGame("wordswap", screen);
  if (!answer) return;
  /** @type {Session<WordSwapState>} */
  const session = new Session(answer, signal);
  const board = createBoard();
  const controls = useControls(board, session);
  const timeBar = createTimeBar({
    signal,
    onLow: () => announce("Time is running low."),
    // Only the server ends a game.
    onEmpty: () => setTimeout(() => signal.aborted || session.refresh(), 250),
  });
  const powers = [
    power("Pause", "pause", {
      name: "pause",
      preview: (draft) => Object.assign(draft, { status: "paused", board: null }),
    }),
    power("Scramble", "shuffle", {
      name: "scramble",
      preview: (draft) => Object.assign(draft, { unlocked: false }),
    }),
  ];
  const buttons = h("div", { class: "powers" }, ...powers.map(({ button }) => button));
  const panel = createPanel(timeBar.el, buttons);
  const cover = h("div", { class: "cover" });
  let drawnStatus = "";
  let checkedVersion = -1;

  /** @param {string} label @param {import("../../ui/icons.js").IconName} symbol @param {Move<WordSwapState>} move */
  function power(label, symbol, move) {
    const usable = (/** @type {WordSwapState} */ state) =>
      state.unlocked && state.status === "playing";
    const onclick = () => {
      if (usable(session.shown)) session.play({ ...move, applies: usable });
      else shake(button);
      controls.putDown();
    };
    const note = h("small");
    const text = h("span", {}, label, " ", note);
    const button = h("button", { class: "button", onclick }, icon(symbol), icon("lock"), text);
    /** @param {WordSwapState} state */
    const draw = (state) => {
      const needed = state.unlock_at - state.score;
      set(button, { "aria-disabled": !usable(state) });
      fill(note, needed > 0 && `${formatNumber(needed)} more points`);
    };
    return { button, draw };
  }

  /** @param {WordSwapState} state */
  function drawCover(state) {
    drawnStatus = state.status;
    if (state.ended_at) {
      const result = endScreen(state);
      fill(cover, result);
      buttons.remove();
      result.focus({ preventScroll: true });
    } else if (state.status === "paused") {
      const onclick = () =>
        session.play({ name: "resume", applies: (it) => it.status === "paused" });
      const resume = h("button", { class: "button primary", onclick }, "Resume");
      const note = h("p", {}, "The clock is stopped for as long as you like.");
      fill(cover, h("section", { class: "card" }, h("h2", {}, "Paused"), note, resume));
      announce("Paused.");
      resume.focus();
    } else {
      fill(cover);
      board.grid.cell(CELLS[0]).focus({ preventScroll: true });
    }
  }

  function draw() {
    const state = session.shown;
    controls.draw();
    panel.draw(state);
    for (const each of powers) each.draw(state);
    if (state.status !== drawnStatus) drawCover(state);
    // Counting from when the request left never promises time that a swap could not use.
    const running = state.clock.mode === "live" && session.confirmed.status === "playing";
    timeBar.draw(state.clock, running ? session.asOf : null);
  }

  // A slow answer may have been slow on either leg, so the clock is read once more.
  function checkClock() {
    const { version, clock } = session.confirmed;
    const slow = performance.now() - session.asOf > SLOW_ANSWER_MS;
    if (!slow || clock.mode !== "live" || version === checkedVersion) return;
    checkedVersion = version;
    session.refresh();
  }

  session.onDraw = draw;
  session.onState = (state, previous, played) => {
    checkClock();
    controls.notice(state, previous);
    if (state.words.length > previous.words.length) {
      if (state.last_swap?.words.length) board.showScore(state.last_swap);
      announce(describeScore(state, previous));
    } else if (played?.name === "swap") {
      const { a, b } = /** @type {{a: Cell, b: Cell}} */ (played.body);
      board.showMiss(a, b);
      announce("No word. 5 seconds lost.");
    } else if (played?.name === "scramble") {
      board.showScramble();
      announce("Scrambled.");
    }
    if (state.ended_at && !previous.ended_at) announce(`Game over. Score ${state.score}.`);
  };

  const newGame = async () =>
    (await makeWay(session)) && !signal.aborted && location.assign("#/wordswap");
  setHeader({
    ...HEADER,
    menu: () => [
      { label: "New Game", icon: "plus", run: newGame },
      ...watchItem(session.shown),
      ...giveUpItem(session, "The game ends with the score that you have."),
    ],
  });
  root.append(
    h("div", { class: "wordswap" }, h("div", { class: "stage" }, board.el, cover), panel.el),
  );
  draw();
  checkClock();
}
