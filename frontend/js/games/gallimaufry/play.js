import { recall, remember } from "../../lib/storage.js";
import { findUnfinished, loadGame } from "../../net/games.js";
import { Session } from "../../net/queue.js";
import { giveUpItem, makeWay } from "../../play/menu.js";
import { createResult } from "../../play/result.js";
import { watchItem } from "../../play/watch-link.js";
import { definitionLink, formatDuration, h, NEW_TAB, set } from "../../ui/dom.js";
import { CELLS, SIX } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { confetti } from "../../ui/motion.js";
import { announce, GAME_TITLES, setHeader } from "../../ui/shell.js";
import { createBoard, slotAt } from "./board.js";
import { deal, pickCategory } from "./categories.js";
import { useControls } from "./controller.js";
import { offerGuide } from "./guide.js";
import { createLabel } from "./label.js";

/** @import {GallimaufryState, Screen} from "../../types.js" */
/** @import {View} from "./controller.js" */

const HEADER = /** @type {const} */ ({ title: GAME_TITLES.gallimaufry, game: "gallimaufry" });

/** @param {Screen} screen */
export async function showCurrent({ signal }) {
  setHeader(HEADER);
  location.replace((await findUnfinished("gallimaufry", signal)) ?? (await deal(signal)));
}

/** @param {GallimaufryState} state */
const solvedCount = (state) => state.words.filter((word) => word.solved).length;

/** @param {GallimaufryState} state @param {() => unknown} again */
function endScreen(state, again) {
  const result = createResult({
    state,
    title: state.status === "won" ? "All six words!" : "Here are the answers",
    figures: [
      ["Words", `${solvedCount(state)} of 6`],
      ["Time", formatDuration(state.elapsed_ms)],
      ["Reveals", state.reveals],
    ],
    again,
  });
  const links = state.words.map(({ answer }) => answer && definitionLink(answer));
  return [result, h("nav", { class: "answers", "aria-label": "Definitions" }, ...links)];
}

/** @param {Screen} screen */
export async function showGame(screen) {
  const { root, signal } = screen;
  setHeader(HEADER);
  const answer = await loadGame("gallimaufry", screen);
  if (!answer) return;
  /** @type {Session<GallimaufryState>} */
  const session = new Session(answer, signal);
  /** @type {View} */
  const view = { fits: recall("fits") === "on" };
  const board = createBoard();
  const controls = useControls(board, session, view, update);
  const label = createLabel(
    () => (session.shown.jubilation && !view.word ? newGame() : showCategory()),
    showCategory,
  );
  const lookUp = h("a", { ...NEW_TAB, onclick: explainLookUp }, icon("search"), "Look up");
  const reveal = h("button", { onclick: toggleReveal }, icon("eye"), "Reveal");
  const remove = h("button", { onclick: removeAtCursor }, icon("erase"), "Remove");
  const fits = h("button", { onclick: toggleFits }, icon("target"), "Show fits");
  const tools = h("div", { class: "tools" }, lookUp, reveal, remove, fits);
  let dealing = false;

  /** @param {View} [changes] */
  function update(changes) {
    if (changes?.word && changes.word !== view.word) {
      announce(`Word ${changes.word}: ${session.shown.words[changes.word - 1].clue || "no clue"}.`);
    }
    Object.assign(view, { note: undefined, revealing: false }, changes);
    draw();
  }

  /** @param {string} note @param {View} [changes] */
  function tell(note, changes) {
    update({ note, ...changes });
    announce(note);
  }

  function showCategory() {
    update({ word: undefined });
    announce(session.shown.jubilation ?? `Category: ${session.shown.category.name}`);
  }

  const lookUpUrl = () => (view.word && session.shown.words[view.word - 1].lookup_url) || null;

  /** @param {Event} event */
  function explainLookUp(event) {
    if (lookUpUrl()) return;
    event.preventDefault();
    tell(view.word ? "This word has no clue to look up." : "Pick a word first, then look it up.");
  }

  // Reveal takes two steps, because a stray tap would count against the player for good.
  function toggleReveal() {
    if (view.revealing) return update();
    board.words.cell(view.cursor ?? CELLS[0]).focus();
    tell("Pick the slot to reveal.", { revealing: true });
  }

  function removeAtCursor() {
    if (view.cursor && slotAt(session.shown, view.cursor).letter) controls.remove(view.cursor);
    else tell("Pick a filled slot first, or double-tap it.");
  }

  function toggleFits() {
    remember("fits", view.fits ? "off" : "on");
    if (view.fits) update({ fits: false });
    else tell("Slots that fit the selected letter are now marked.", { fits: true });
  }

  /** @param {string} [category] */
  async function newGame(category) {
    if (dealing) return;
    dealing = true;
    try {
      const { daily, challenge, category: current } = session.shown;
      const next = category ?? (daily || challenge ? null : current.id);
      if (await makeWay(session)) location.assign(await deal(signal, next));
    } finally {
      dealing = false;
      if (location.hash.includes(session.shown.id)) draw();
    }
  }

  function draw() {
    const state = session.shown;
    // On the way to a new game, the old one's answers would only flash by.
    if (dealing && state.ended_at) return;
    board.draw(state, state.ended_at ? { word: view.word } : view);
    label.draw(state, view);
    set(board.el, { "data-revealing": !!view.revealing });
    set(lookUp, { href: lookUpUrl() ?? location.hash });
    set(reveal, { "aria-pressed": !!view.revealing });
    set(fits, { "aria-pressed": !!view.fits });
    if (state.ended_at && tools.isConnected) {
      const [result, answers] = endScreen(state, () => newGame());
      board.letters.el.replaceWith(result);
      tools.replaceWith(answers);
      result.focus({ preventScroll: true });
    }
  }

  session.onDraw = draw;
  session.onState = (state, previous, played) => {
    const solved = state.words.filter(
      (word, index) => word.solved && !previous.words[index].solved,
    );
    const news = solved.map((word) => `${word.answer} solved, ${solvedCount(state)} of 6.`);
    if (played?.name === "reveal" && view.cursor) {
      news.unshift(`Revealed ${slotAt(state, view.cursor).letter}.`);
    }
    if (state.ended_at && !previous.ended_at && !dealing) {
      Object.assign(view, { word: undefined, note: undefined, pointed: undefined });
      news.push(state.jubilation ?? "The game is over.");
      if (state.status === "won") {
        confetti();
        for (const row of SIX) board.hopWord(row, 400 + row * 90);
      }
    }
    if (news.length) announce(news.join(" "));
  };

  const chooseCategory = () => pickCategory(session.shown.category.id, signal, newGame);
  setHeader({
    ...HEADER,
    menu: () => [
      { label: "New Game", icon: "plus", run: newGame },
      { label: "Select Words Category", icon: "tag", run: chooseCategory },
      ...watchItem(session.shown),
      ...giveUpItem(session, "The game ends, and you see the answers."),
    ],
  });
  board.letters.el.after(label.el);
  board.el.append(tools);
  root.append(board.el);
  draw();
  if (!session.shown.ended_at) offerGuide();
}
