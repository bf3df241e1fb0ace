import { timedApi } from "./api.js";
import { followEvents } from "./events.js";
import { openOutbox } from "./outbox.js";
import { ApiError, isDamaged, refusedWith, sleep } from "./request.js";
import { beginWait } from "./server.js";
import { storedToken } from "./token.js";

/** @import {GameState, Move, MoveMakers} from "../types.js" */

/**
 * @template S
 * @typedef {object} Entry
 * @property {Move<S>} move
 * @property {{version: number}} [sent] The body that went out. Only the server knows what became of
 *   it, and says so when it gets the same body again.
 * @property {boolean} [spoiled]
 */

/** About a minute of errors from the server, before a move is given up. */
const ERRORS_BORNE = 30;

/**
 * One game, kept in step with the server. Moves go out one at a time, in order, each with the
 * version that it follows; the screen shows the server's state with the waiting moves laid over it.
 * A move stays in storage until it has been played or reported.
 * @template {GameState} S
 */
export class MoveQueue {
  /** @type {Entry<S>[]} The first is in flight. */
  #entries = [];
  /** @type {S | null} News that came during a move, and may already include it. */
  #held = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #refreshing = false;
  /** Sent if storage loses the token: a request without one would make a new player. */
  #token = storedToken() ?? undefined;
  /** @type {ReturnType<typeof openOutbox<{base: S, entries: Entry<S>[]}>>} */
  #outbox;
  /** Whether moves have waited long enough for the player to notice. */
  late = false;

  /**
   * Called with each state from the server, before it is drawn.
   * @type {(state: S, previous: S, played?: Move<S>) => void}
   */
  onState = () => {};
  /** Called whenever `waiting` may have changed, before `onDraw`. @type {() => void} */
  onWaiting = () => {};
  /** Called whenever `shown` changes. @type {() => void} */
  onDraw = () => {};
  /** Called, also after the screen was left, for a move that was not played. @type {(label: string, why: string) => void} */
  onDropped = () => {};
  /** Called when the server no longer has the game, or cannot read it. @type {() => void} */
  onGone = () => {};

  /** @param {{data: S, sentAt: number}} answer @param {AbortSignal} signal @param {MoveMakers} makers */
  constructor({ data, sentAt }, signal, makers) {
    this.confirmed = data;
    this.shown = data;
    /** The earliest moment at which the server can have written `confirmed`. */
    this.asOf = sentAt;
    this.signal = signal;
    this.path = `/${data.game}/games/${data.id}`;
    this.#outbox = openOutbox(data.id);
    this.#restore(makers);
    const onVisible = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", onVisible, { signal });
    // The stream brings other tabs' moves, and the end of a clock.
    followEvents(`${this.path}/events`, {
      signal,
      onEvent: (state) => {
        if (state.version > this.confirmed.version) this.#hear(state, performance.now());
      },
      onBreak: () => this.refresh(),
      isOver: () => !!this.confirmed.ended_at,
    });
  }

  /** The moves that the server has not confirmed, oldest first. */
  get waiting() {
    return this.#entries.map(({ move }) => move);
  }

  /** @param {string} name */
  awaits(name) {
    return this.waiting.some((move) => move.name === name);
  }

  /** Shows a move at once and queues it. Resolves when no move is waiting. @param {Move<S>} move */
  play(move) {
    this.#handOver();
    this.#entries.push({ move });
    return this.#start();
  }

  /** Asks for the state again. It never rejects, since that would end the stream for good. */
  async refresh() {
    if (this.#refreshing || this.confirmed.ended_at) return;
    this.#refreshing = true;
    try {
      const { data, sentAt } = await this.#ask("GET", "", { signal: this.signal, quiet: true });
      this.#hear(data, sentAt);
    } catch (error) {
      if (refusedWith(error, 404) || isDamaged(error)) this.onGone();
      else if (!(error instanceof ApiError || this.signal.aborted)) reportError(error);
    } finally {
      this.#refreshing = false;
    }
  }

  /** @param {MoveMakers} makers */
  #restore(makers) {
    const state = this.confirmed;
    try {
      for (const { base, entries } of this.#outbox.left) {
        // More has happened than the move in flight, so the game went on somewhere else.
        const outdated = state.version > base.version + 1;
        for (const { move: saved, sent, spoiled } of entries) {
          const move = makers[saved.name](...(saved.args ?? []));
          const lost = spoiled || outdated || move.isSpoiledBy?.(state, base);
          this.#entries.push({ move, sent, spoiled: lost });
        }
      }
      if (this.#entries.length) this.#start();
    } catch {
      this.#entries = [];
      queueMicrotask(() => this.onDropped("what was waiting", "It could not be read back."));
    }
  }

  #start() {
    this.#sending ??= this.#sendAll();
    this.#save();
    this.#draw();
    return this.#sending;
  }

  #save() {
    const entries = this.#entries;
    this.#outbox.save(entries.length ? { base: this.confirmed, entries } : undefined);
  }

  /** Lets go of moves that a newer queue is sending. The stream brings their results. */
  #handOver() {
    if (!this.#outbox.isMine()) this.#entries = [];
  }

  /** @param {string} method @param {string} suffix @param {import("./api.js").Options} [options] */
  #ask(method, suffix, options) {
    const expects = (/** @type {any} */ data) => data.id === this.confirmed.id;
    const token = storedToken() ?? this.#token;
    return timedApi(method, this.path + suffix, { ...options, expects, token });
  }

  async #sendAll() {
    // Lets `play` return first, also when the move is dropped without a request.
    await null;
    const wait = beginWait(() => {
      this.late = true;
      this.#draw();
    });
    try {
      while (this.#entries.length) {
        await this.#send(this.#entries[0], wait.now);
        if (this.#held && !this.#entries[0]?.sent) {
          const held = this.#held;
          this.#held = null;
          if (held.version > this.confirmed.version) this.#accept(held, performance.now());
        }
        this.late &&= this.#entries.length > 0;
        this.#save();
        this.#draw();
      }
    } finally {
      wait.end();
      this.#sending = null;
    }
  }

  /** One try at the first move. It stays first if it needs another. @param {Entry<S>} entry @param {() => void} onOutage */
  async #send(entry, onOutage) {
    const { move } = entry;
    const state = this.confirmed;
    if (!entry.sent && !applies(entry, state)) return this.#drop("The board had changed.");
    entry.sent ??= { ...(move.bodyFor?.(state) ?? move.body), version: state.version };
    this.#save();
    const options = { body: entry.sent, errorsBorne: ERRORS_BORNE, onOutage };
    const answer = await this.#ask("POST", `/${move.name}`, options).catch((error) => error);
    const failed = answer instanceof Error;
    const read = failed ? await this.#ask("GET", "").catch((error) => error) : answer;
    if (refusedWith(read, 401)) {
      while (this.#entries.length) this.#drop("Your player has gone.");
      return;
    }
    if (isDamaged(read)) {
      while (this.#entries.length) this.#drop(read.message);
      if (!this.signal.aborted) this.onGone();
      return;
    }
    const unread = read instanceof Error;
    if (unread && !refusedWith(read, 404)) await sleep(1000);
    this.#handOver();
    const mine = this.#entries[0] === entry;
    if (mine && !failed) this.#entries.shift();
    if (!unread) this.#accept(read.data, read.sentAt, failed ? undefined : move);
    if (!mine || !failed) return;
    const refusal = answer instanceof ApiError && answer.status < 500 && answer.code;
    // Another tab moved first. The move is tried again, if it still applies.
    if (refusal === "stale_version") entry.sent = undefined;
    else if (refusal || read.data?.version === entry.sent.version) this.#drop(answer.message);
  }

  /** @param {string} why */
  #drop(why) {
    const [{ move }] = this.#entries.splice(0, 1);
    if (!move.label || move.isMoot?.(this.confirmed)) return;
    this.onDropped(move.label, this.confirmed.ended_at ? "The game had ended." : why);
  }

  /** @param {S} state @param {number} asOf */
  #hear(state, asOf) {
    if (this.#entries.length) {
      if (state.version > (this.#held?.version ?? -1)) this.#held = state;
      return;
    }
    this.#accept(state, asOf);
    this.#draw();
  }

  /** @param {S} state @param {number} asOf @param {Move<S>} [played] */
  #accept(state, asOf, played) {
    const previous = this.confirmed;
    if (state.version < previous.version) return;
    this.confirmed = state;
    this.asOf = asOf;
    for (const entry of this.#entries) entry.spoiled ||= entry.move.isSpoiledBy?.(state, previous);
    // After a reload, the first state may have held the move already.
    const news = state.version > previous.version ? played : undefined;
    if (!this.signal.aborted) this.onState(state, previous, news);
  }

  #draw() {
    const draft = structuredClone(this.confirmed);
    for (const entry of this.#entries) {
      const mayBeIn = entry.sent && entry.sent.version < draft.version;
      if (!mayBeIn && applies(entry, draft)) entry.move.preview?.(draft);
    }
    this.shown = draft;
    if (this.signal.aborted) return;
    this.onWaiting();
    this.onDraw();
  }
}

/** @template {GameState} S @param {Entry<S>} entry @param {S} state */
const applies = ({ move, spoiled }, state) =>
  !state.ended_at && !spoiled && (move.applies?.(state) ?? true);
