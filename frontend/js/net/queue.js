import { toast } from "../ui/shell.js";
import { ApiError, readEvents, refusedWith, sleep, timedApi } from "./api.js";

/** @import {GameState, Move} from "../types.js" */

/**
 * One game, kept in step with the server. Moves go out one at a time, in order, each with the
 * version that it follows; the screen shows the server's state with the waiting moves laid over it.
 * @template {GameState} S
 */
export class Session {
  /** @type {Move<S>[]} The first is in flight. */
  #queue = [];
  /** @type {S | null} News that came during a move, and may already include it. */
  #held = null;
  #sending = Promise.resolve();
  #refreshing = false;

  /**
   * Called with each state from the server, before it is drawn.
   * @type {(state: S, previous: S, played?: Move<S>) => void}
   */
  onState = () => {};
  /** Called whenever `shown` changes. @type {() => void} */
  onDraw = () => {};

  /** @param {{data: S, sentAt: number}} answer @param {AbortSignal} signal */
  constructor({ data, sentAt }, signal) {
    this.confirmed = data;
    this.shown = data;
    /** The earliest moment at which the server can have written `confirmed`. */
    this.asOf = sentAt;
    this.signal = signal;
    this.path = `/${data.game}/games/${data.id}`;
    const onVisible = () => document.hidden || Promise.all([this.refresh(), this.#listen()]);
    document.addEventListener("visibilitychange", onVisible, { signal });
    this.#listen();
  }

  /** Shows a move at once and queues it. Resolves when no move is waiting. @param {Move<S>} move */
  play(move) {
    if (this.#queue.push(move) === 1) this.#sending = this.#sendAll();
    this.#draw();
    return this.#sending;
  }

  /** Asks for the state again. */
  async refresh() {
    if (this.#refreshing || this.confirmed.ended_at) return;
    this.#refreshing = true;
    try {
      const { data, sentAt } = await timedApi("GET", this.path, { signal: this.signal });
      this.#hear(data, sentAt);
    } catch (error) {
      if (!refusedWith(error, 404)) throw error;
      // The game has gone; opening its address again leads to one that can be played.
      dispatchEvent(new HashChangeEvent("hashchange"));
    } finally {
      this.#refreshing = false;
    }
  }

  async #sendAll() {
    // Lets `play` return first, also when the move is dropped without a request.
    await null;
    while (this.#queue.length) {
      const move = this.#queue[0];
      let answer;
      try {
        if (!this.confirmed.ended_at && (move.applies?.(this.confirmed) ?? true)) {
          const body = { ...move.body, version: this.confirmed.version };
          answer = await timedApi("POST", `${this.path}/${move.name}`, { body });
        }
      } catch (error) {
        const fresh = await timedApi("GET", this.path).catch(() => null);
        const stale = error instanceof ApiError && error.code === "stale_version";
        if (fresh && stale) {
          // Another tab moved first. The move is tried again, if it still applies.
          this.#accept(fresh.data, fresh.sentAt);
          continue;
        }
        if (fresh) this.#accept(fresh.data, fresh.sentAt);
        if (!this.confirmed.ended_at && error instanceof ApiError) toast(error.message);
      }
      this.#queue.shift();
      if (answer) this.#accept(answer.data, answer.sentAt, move);
      if (this.#held && this.#held.version > this.confirmed.version) {
        this.#accept(this.#held, performance.now());
      }
      this.#held = null;
      this.#draw();
    }
  }

  /** Follows other tabs and the clock. A browser has few connections, so hidden tabs hold none. */
  async #listen() {
    const hidden = new AbortController();
    const signal = AbortSignal.any([this.signal, hidden.signal]);
    document.addEventListener("visibilitychange", () => hidden.abort(), { signal });
    /** @param {S} state */
    const onEvent = (state) => {
      if (state.version > this.confirmed.version) this.#hear(state, performance.now());
    };
    while (!signal.aborted && !document.hidden && !this.confirmed.ended_at) {
      const pause = sleep(2000);
      await readEvents(`${this.path}/events`, onEvent, { signal });
      if (!signal.aborted) await this.refresh();
      await pause;
    }
  }

  /** @param {S} state @param {number} asOf */
  #hear(state, asOf) {
    if (this.#queue.length) {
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
    for (const move of this.#queue) move.notice?.(state, previous);
    if (!this.signal.aborted) this.onState(state, previous, played);
  }

  #draw() {
    const draft = structuredClone(this.confirmed);
    for (const move of draft.ended_at ? [] : this.#queue) {
      if (move.applies?.(draft) ?? true) move.preview?.(draft);
    }
    this.shown = draft;
    if (!this.signal.aborted) this.onDraw();
  }
}
