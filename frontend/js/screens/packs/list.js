// The list being edited. It has the server read what is given, and check what is changed.
import { LANGUAGE } from "../../lib/i18n.js";
import { refusedWith } from "../../net/api.js";
import { newKey, sleep } from "../../net/request.js";
import { anySignal } from "../../net/signals.js";
import { reasonFor } from "./reasons.js";
import { listAsGiven, listAsShown, MAX_BYTES, preview, withQuery } from "./requests.js";
import { buildRows, isKept, newRow, takeVerdict } from "./rows.js";

/** @import {Schemas} from "../../types.js" */
/** @import {Changes, Draft, Source} from "./draft.js" */
/** @import {Preview, Row} from "./rows.js" */

const TYPING_PAUSE_MS = 400;

export class List {
  /** @type {Row[]} */
  rows = [];
  /** @type {Preview | null} */
  read = null;
  /** The words that a voice cannot dictate by themselves. @type {Schemas["AlikeWord"][]} */
  alike = [];
  /** Why the server refused the list as a whole. */
  problem = "";
  /** What the server has yet to see. A late answer about anything older is never heard. */
  stale = { source: false, rows: false };
  onChange = () => {};
  asking = new AbortController();

  /** @param {Schemas["Pack"] | undefined} pack @param {Draft} draft @param {AbortSignal} signal */
  constructor(pack, draft, signal) {
    this.saved = pack?.entries ?? [];
    /** Only a new pack is given the screens' language. */
    this.firstLanguage = pack ? (pack.language ?? "") : LANGUAGE;
    this.draft = draft;
    this.signal = signal;
  }

  /** The tag of the words' language, or "" for none. */
  get language() {
    return this.draft.changes.language ?? this.firstLanguage;
  }

  /** The language decides the words' capitals, so every request names it. @param {import("./requests.js").Upload} upload */
  inLanguage(upload) {
    return withQuery(upload, { language: this.language });
  }

  get isWaiting() {
    return (this.stale.source || this.stale.rows) && !this.problem;
  }

  open() {
    this.stale.source = true;
    return this.settle();
  }

  /** @param {Partial<Source>} source @param {boolean} typed */
  give(source, typed) {
    // Columns that were chosen for one list say nothing of the next.
    const firstLine = (/** @type {string} */ text) => text.trim().split("\n", 1)[0];
    const isSame = source.text && firstLine(source.text) === firstLine(this.draft.source.text);
    if (!isSame) this.draft.changes.columns = undefined;
    this.draft.setSource(source);
    this.stale.source = true;
    return this.settle(typed ? TYPING_PAUSE_MS : 0);
  }

  /** @param {Pick<Changes, "columns" | "adding" | "language">} choice */
  choose(choice) {
    this.draft.change(choice);
    return this.open();
  }

  /** Typing in a row brings it back. @param {Row[]} rows @param {{word?: string, clue?: string, out?: boolean}} change */
  edit(rows, change) {
    const { edits } = this.draft.changes;
    for (const row of rows) {
      Object.assign(row, { out: false, loose: undefined, unchecked: true }, change);
      const typed = { ...edits[row.id]?.typed };
      if (change.word !== undefined) typed[this.read?.word_column ?? 1] = change.word;
      if (change.clue !== undefined) typed[this.read?.clue_column ?? 2] = change.clue;
      const earlier = edits[row.id] ? (edits[row.id].parts ?? ["word", "clue"]) : [];
      const parts = ["word", "clue"].filter((part) => part in change || earlier.includes(part));
      const { word, clue, out, stray } = row;
      edits[row.id] = { word, clue, out, typed, parts, stray };
    }
    this.draft.change({});
    this.stale.rows = true;
    this.settle("out" in change ? 0 : TYPING_PAUSE_MS);
  }

  add() {
    const row = { ...newRow(`new:${newKey()}`, "", ""), number: this.rows.length + 1 };
    this.rows = [...this.rows, row];
    return row;
  }

  /** Says whether the rows now stand as the server would take them. */
  async settle(pauseMs = 0) {
    this.asking.abort();
    this.asking = new AbortController();
    const signal = anySignal(this.signal, this.asking.signal);
    this.problem = "";
    this.onChange();
    try {
      if (pauseMs) await sleep(pauseMs);
      signal.throwIfAborted();
      if (this.stale.source) await this.readSource(signal);
      if (this.stale.rows) await this.checkRows(signal);
    } catch (error) {
      if (signal.aborted) return false;
      this.problem = reasonFor(error);
    }
    this.onChange();
    return !this.problem;
  }

  /** @param {AbortSignal} signal @returns {Promise<void>} */
  async readSource(signal) {
    const { draft, saved } = this;
    try {
      this.read = draft.hasList()
        ? await preview(this.inLanguage(listAsGiven(draft)), signal)
        : null;
    } catch (error) {
      signal.throwIfAborted();
      if (draft.changes.columns && refusedWith(error, 422)) {
        // A chosen column has gone from the list.
        draft.change({ columns: undefined });
        return this.readSource(signal);
      }
      this.read = null;
      this.rows = buildRows(saved, null, draft.changes);
      throw error;
    }
    this.rows = buildRows(saved, this.read, draft.changes);
    this.stale = { source: false, rows: !this.isAsGiven };
    this.alike = this.read?.alike ?? [];
    if (!this.read && !this.stale.rows && saved.length) this.findAlike(signal).catch(() => {});
    this.onChange();
  }

  /** For a saved pack, whose rows need no check. Nothing waits for it. @param {AbortSignal} signal */
  async findAlike(signal) {
    const words = listAsShown(this.saved.map(({ word }) => ({ word, clue: "" })));
    this.alike = (await preview(this.inLanguage(words), signal)).alike;
    if (this.alike.length) this.onChange();
  }

  /** @param {AbortSignal} signal */
  async checkRows(signal) {
    const kept = this.rows.filter(isKept);
    // A word may repeat any other, but a clue that has passed need not go again.
    const sent = kept.map(({ word, clue, unchecked }) => ({ word, clue: unchecked ? clue : "" }));
    const checked = await preview(this.inLanguage(listAsShown(sent)), signal);
    takeVerdict(kept, checked);
    this.alike = checked.alike;
    this.stale.rows = false;
  }

  get isAsGiven() {
    const { edits, adding } = this.draft.changes;
    return !(this.read && adding) && !this.rows.some((row) => row.id in edits);
  }

  /** What to save. A file at the size limit may fit only in its own form. */
  upload() {
    const shown = listAsShown(this.rows.filter(isKept));
    const mayFit = shown.body.size > MAX_BYTES && this.read && this.isAsGiven;
    return this.inLanguage(mayFit ? listAsGiven(this.draft) : shown);
  }
}
