// What each of the player's actions does: the move that it plays, and the marks that it leaves.

import { formatList } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { categoryName } from "../../lib/names.js";
import { recall, remember } from "../../lib/storage.js";
import { makeWay } from "../../play/screen.js";
import { at, sameCell } from "../../ui/grid.js";
import { shake } from "../../ui/motion.js";
import { announce } from "../../ui/shell.js";
import { holdScreen, markWaiting } from "../../ui/waiting.js";
import { slotAt } from "./board.js";
import { deal, nextCategory, rememberCategory } from "./categories.js";
import * as moves from "./moves.js";
import { freeFaces, litCells, nextEmpty, previousFilled } from "./picking.js";
import { isKnownRight } from "./revealed.js";
import { countsOf, isFaceDown } from "./solved.js";
import { beginsWord, capitalOf, cellForKey, holderOf, nextOpen } from "./typing.js";

/** @import {MoveQueue} from "../../net/queue.js" */
/** @import {Cell, Move} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/** @import {PlayMarks, View} from "./view.js" */

/** @param {GallimaufryState} state @param {number} row */
function describeWord({ words }, row) {
  const { clue } = words[row - 1];
  if (clue === null) return t("Word {row}: its clue is face down.", { row });
  return clue ? t("Word {row}: {clue}.", { row, clue }) : t("Word {row}: no clue.", { row });
}

export class Controller {
  /** @type {PlayMarks} */
  marks = { fits: recall("fits") === "on" };
  #dealing = false;

  /** @param {MoveQueue<GallimaufryState>} queue @param {View} view */
  constructor(queue, view) {
    this.queue = queue;
    this.view = view;
    queue.onDraw = () => this.draw();
    queue.onState = (state, previous, played) => this.#report(state, previous, played);
  }

  get state() {
    return this.queue.shown;
  }

  draw() {
    // On the way to a new game, the old one's answers would only flash by.
    if (!(this.#dealing && this.state.ended_at)) this.view.draw(this.state, this.marks);
    // A reveal has nothing else to show for itself, so it is marked at once.
    const marked = this.queue.waiting.filter(({ name }) => this.queue.late || name === "reveal");
    markWaiting(this.view.board.words, marked);
  }

  /** Changes the marks, ends any note, and draws. @param {PlayMarks} [changes] */
  mark(changes) {
    if (changes?.word && changes.word !== this.marks.word) {
      announce(describeWord(this.state, changes.word));
    }
    const passing = {
      praise: undefined,
      note: undefined,
      revealing: false,
      run: undefined,
      gap: undefined,
    };
    Object.assign(this.marks, passing, { typed: undefined, partial: undefined }, changes);
    this.draw();
  }

  /** @param {string} note @param {PlayMarks} [changes] */
  #tell(note, changes) {
    this.mark({ note, ...changes });
    announce(note);
  }

  /** Whether a tap would place this letter at once. @param {Cell} cell */
  isLit(cell) {
    return litCells(this.state, this.marks).some((each) => sameCell(each, cell));
  }

  /** Lights the letters that an empty slot can take. @param {Cell} slot */
  #ready(slot) {
    const { code } = slotAt(this.state, slot);
    const faces = freeFaces(this.state, code);
    this.mark({ word: slot.row, cursor: slot, picking: true });
    if (faces.length) {
      const letters = formatList(faces, "disjunction");
      announce(t("Slot {col} takes {letters}.", { col: slot.col, letters }));
    } else {
      this.#tell(t("Every letter with code {code} is in use.", { code }));
    }
  }

  /** Places a lit letter, and readies the next slot. @param {Cell} cell @param {Cell} slot */
  #pick(cell, slot) {
    this.mark({ pointed: undefined });
    this.#place(cell, slot);
    const next = nextEmpty(this.state, this.view.board.words.all, slot);
    if (next) this.#ready(next);
    else this.mark({ picking: false });
  }

  /** @param {Cell} cell */
  tapLetter(cell) {
    if (this.marks.cursor && this.isLit(cell)) return this.#pick(cell, this.marks.cursor);
    const { letter, code, placed } = at(this.state.letters, cell);
    this.mark({ pointed: undefined, picking: placed && this.marks.picking });
    if (placed) return;
    const on = !sameCell(cell, this.state.selected);
    this.queue.play(moves.select(cell, on));
    announce(on ? t("{letter} selected, code {code}", { letter, code }) : t("Selection cleared"));
  }

  /** Says whether the tap put a letter in the slot. @param {Cell} slot */
  tapSlot(slot) {
    const { revealing } = this.marks;
    const { selected, ended_at } = this.state;
    this.mark({ word: slot.row, cursor: slot, picking: false });
    if (ended_at) return false;
    if (revealing) this.reveal(slot);
    else if (!selected && !slotAt(this.state, slot).letter) this.#ready(slot);
    return revealing || (!!selected && this.#place(selected, slot));
  }

  /** @param {Cell} cell @param {Cell} slot */
  #place(cell, slot) {
    const { letter, code } = at(this.state.letters, cell);
    const needed = slotAt(this.state, slot).code;
    if (code !== needed) {
      this.#tell(
        t("{letter} has code {code}. That slot needs {needed}.", { letter, code, needed }),
      );
      shake(this.view.board.letters.tile(cell));
      return false;
    }
    this.queue.play(moves.place(cell, slot));
    announce(t("{letter} placed in word {row}, slot {col}.", { letter, ...slot }));
    return true;
  }

  /** @param {Cell} slot */
  reveal(slot) {
    const last = this.queue.waiting.findLast(({ cells }) => sameCell(cells?.[0], slot));
    if (last?.name === "reveal") return;
    if (isKnownRight(this.state, slot)) this.#tell(t("That letter is right already."));
    else this.queue.play(moves.reveal(slot));
  }

  /** Turns a clue face up, and leaves the focus in its word. */
  openClue(word = this.marks.word) {
    if (!word || this.state.words[word - 1].clue !== null) return;
    const { cursor } = this.marks;
    this.view.board.words.cell(cursor?.row === word ? cursor : { row: word, col: 1 }).focus();
    const isAsked = this.queue.waiting.some(
      ({ name, args }) => name === "clue" && args?.[0] === word,
    );
    if (!isAsked) this.queue.play(moves.clue(word));
  }

  /** @param {Cell} slot */
  remove(slot) {
    const { letter } = slotAt(this.state, slot);
    this.mark({ word: slot.row, cursor: slot });
    if (!letter || this.state.ended_at) return;
    this.queue.play(moves.remove(slot));
    announce(t("{letter} removed.", { letter }));
  }

  /**
   * A click in the middle of a word may have been only for its clue. So keys that stop fitting
   * from there, and do fit from the word's start, are taken back and typed at the start.
   * @param {string} key @param {Cell} slot
   */
  type(key, slot) {
    const { run } = this.marks;
    const keys = [...(run?.steps ?? []).map((step) => step.key), key];
    if (run && !cellForKey(this.state, key, slot) && beginsWord(this.state, run.row, keys)) {
      for (const { slot: used, held } of run.steps.toReversed()) {
        if (sameCell(slotAt(this.state, used).cell, held)) continue;
        if (held) this.queue.play(moves.place(held, used));
        else if (slotAt(this.state, used).cell) this.queue.play(moves.remove(used));
      }
      for (const [index, each] of keys.entries())
        this.#typeAt(each, { row: run.row, col: index + 1 });
      return;
    }
    const held = slotAt(this.state, slot).cell;
    if (this.#typeAt(key, slot)) run?.steps.push({ key, slot, held });
    this.marks.run = run;
  }

  /** Says whether the cursor moved on. @param {string} key @param {Cell} slot */
  #typeAt(key, slot) {
    const { words } = this.view.board;
    const { code, cell: held } = slotAt(this.state, slot);
    const cell = cellForKey(this.state, key, slot);
    const holder = !cell && holderOf(this.state, key, slot);
    let gap = this.marks.gap?.row === slot.row ? this.marks.gap : undefined;
    this.mark({ word: slot.row });
    if (cell) {
      if (!sameCell(cell, held)) this.#place(cell, slot);
    } else if (holder && holder.row === slot.row && holder.col > slot.col) {
      // The word is being typed over, so a letter further along it is free to take.
      const { cell: taken } = slotAt(this.state, holder);
      this.queue.play(moves.remove(holder));
      if (taken) this.#place(taken, slot);
    } else if (holder) {
      const letter = slotAt(this.state, holder).letter ?? "";
      const text = t("The {letter} is in word {row}, slot {col}.", { letter, ...holder });
      gap = { row: slot.row, text: gap ? `${gap.text} ${text}` : text };
      announce(text);
      shake(words.tile(holder));
    } else {
      const letter = capitalOf(this.state, key);
      this.#tell(t("No free {letter} has code {code}.", { letter, code }), { gap });
      shake(words.tile(slot));
      return false;
    }
    // A letter that is in use still takes its turn, so that the rest land in their own slots.
    words.cell(nextOpen(this.state, words.all, slot)).focus();
    if (gap) this.mark({ gap, note: gap.text });
    return true;
  }

  /** @param {Cell} slot */
  backspace(slot) {
    const { state } = this;
    const { words } = this.view.board;
    if (this.marks.partial) return this.mark();
    const target = slotAt(state, slot).letter
      ? slot
      : nextOpen(state, words.all.toReversed(), slot);
    words.cell(target).focus();
    this.remove(target);
  }

  cancel() {
    if (this.state.selected && !this.marks.revealing) this.tapLetter(this.state.selected);
    else this.mark({ picking: false });
  }

  swipeLabel() {
    return this.state.jubilation && !this.marks.word ? this.newGame() : this.showCategory();
  }

  showCategory() {
    this.mark({ word: undefined, picking: false });
    announce(
      this.state.jubilation ?? t("Category: {name}", { name: categoryName(this.state.category) }),
    );
  }

  /** Says whether there is a clue to look up, and tells the player if there is none. */
  checkLookUp() {
    if (this.marks.word) return true;
    this.#tell(t("Pick a word first, then look it up."));
    return false;
  }

  // Reveal takes two steps, because a stray tap would count against the player for good.
  toggleReveal() {
    if (this.marks.revealing) return this.mark();
    this.view.board.words.cell(this.marks.cursor ?? { row: 1, col: 1 }).focus();
    this.#tell(t("Pick the slot to reveal."), { revealing: true, picking: false });
  }

  /** While letters are being picked the cursor is ahead of them, so the one before it goes. */
  removeAtCursor() {
    const { cursor, picking } = this.marks;
    const before =
      picking && cursor && previousFilled(this.state, this.view.board.words.all, cursor);
    if (cursor && slotAt(this.state, cursor).letter) this.remove(cursor);
    else if (before) this.remove(before);
    else this.#tell(t("Pick a filled slot first, or double-tap it."));
  }

  toggleFits() {
    remember("fits", this.marks.fits ? "off" : "on");
    if (this.marks.fits) this.mark({ fits: false });
    else this.#tell(t("Slots that fit the selected letter are now marked."), { fits: true });
  }

  /** @param {string} [category] */
  async newGame(category) {
    if (this.#dealing) return;
    this.#dealing = true;
    try {
      const begun = this.state.letters.flat().some(({ placed }) => placed);
      if (!(await makeWay(this.queue, begun))) return;
      if (category) rememberCategory(category, this.state);
      if (this.queue.signal.aborted) return;
      const release = holdScreen(t("Dealing a new game…"));
      const next = category ?? nextCategory(this.state);
      location.assign(await deal(this.state, this.queue.signal, next).finally(release));
    } finally {
      this.#dealing = false;
      if (location.hash.includes(this.state.id)) this.draw();
    }
  }

  /**
   * Shows what has become of one word, and returns it as sentences to announce.
   * @param {GallimaufryState} state @param {GallimaufryState} previous @param {number} index
   */
  #reportWord(state, previous, index) {
    const [now, was, row] = [state.words[index], previous.words[index], index + 1];
    if (now.solved && !was.solved) {
      const word = now.answer ?? "";
      const unaided = isFaceDown(state) && state.grades[index] === "unaided";
      const praise = unaided ? [t("{word}, with no clue!", { word })] : [];
      this.marks.praise = praise[0];
      return [t("{word} solved, {solved} of {all}.", { word, ...countsOf(state) }), ...praise];
    }
    if (state.ended_at) return [];
    if (now.clue && was.clue === null) return [describeWord(state, row)];
    const [isFull, wasFull] = [now, was].map(({ slots }) => slots.every(({ letter }) => letter));
    if (!isFull || wasFull) return [];
    // The cursor has moved on, and a missing checkmark is easily overlooked.
    shake(this.view.board.words.rows[index]);
    return [t("Word {row} is not right yet.", { row })];
  }

  /** @param {GallimaufryState} state @param {GallimaufryState} previous @param {Move<GallimaufryState>} [played] */
  #report(state, previous, played) {
    const news = state.words.flatMap((_, index) => this.#reportWord(state, previous, index));
    // A later state could hold another device's letter in that slot.
    if (played?.name === "reveal" && played.cells && state.version === previous.version + 1) {
      const letter = slotAt(state, played.cells[0]).letter ?? "";
      news.unshift(t("Revealed {letter}.", { letter }));
    }
    if (state.ended_at && !previous.ended_at && !this.#dealing) {
      Object.assign(this.marks, { word: undefined, note: undefined, pointed: undefined });
      news.push(state.jubilation ?? t("The game is over."));
      if (state.status === "won") this.view.celebrate();
    }
    if (news.length) announce(news.join(" "));
  }
}
