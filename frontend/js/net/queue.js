import { ApiError, refusedWith, timedApi } from "./api.js";
import { followEvents } from "./events.js";

/** @import {GameState, Move} from "../types.js" */

/**
 * One game, kept in step with the server. Moves go out one at a time, in order, each with the
 * version that it follows; the screen shows the server's state with the waiting moves laid over it.
 * @template {GameState} S
 */
export class MoveQueue {
  /** @type {Move<S>[]} The first is in flight. */
  #waiting = [];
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
  /** Called when the server refuses a move. @type {(error: ApiError) => void} */
  onRefused = () => {};
  /** Called when the server no longer has the game. @type {() => void} */
  onGone = () => {};

  /** @param {{data: S, sentAt: number}} answer @param {AbortSignal} signal */
  constructor({ data, sentAt }, signal) {
    this.confirmed = data;
    this.shown = data;
    /** The earliest moment at which the server can have written `confirmed`. */
    this.asOf = sentAt;
    this.signal = signal;
    this.path = `/${data.game}/games/${data.id}`;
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

  /** Shows a move at once and queues it. Resolves when no move is waiting. @param {Move<S>} move */
  play(move) {
    if (this.#waiting.push(move) === 1) this.#sending = this.#sendAll();
    this.#draw();
    return this.#sending;
  }

  /** Asks for the state again. It never rejects, since that would end the stream for good. */
  async refresh() {
    if (this.#refreshing || this.confirmed.ended_at) return;
    this.#refreshing = true;
    try {
      const { data, sentAt } = await timedApi("GET", this.path, { signal: this.signal });
      this.#hear(data, sentAt);
    } catch (error) {
      if (refusedWith(error, 404)) this.onGone();
      else if (!(error instanceof ApiError || this.signal.aborted)) reportError(error);
    } finally {
      this.#refreshing = false;
    }
  }

  async #sendAll() {
    // Lets `play` return first, also when the move is dropped without a request.
    await null;
    while (this.#waiting.length) {
      const move = this.#waiting[0];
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
        if (!this.confirmed.ended_at && error instanceof ApiError) this.onRefused(error);
      }
      this.#waiting.shift();
      if (answer) this.#accept(answer.data, answer.sentAt, move);
      if (this.#held && this.#held.version > this.confirmed.version) {
        this.#accept(this.#held, performance.now());
      }
      this.#held = null;
      this.#draw();
    }
  }

  /** @param {S} state @param {number} asOf */
  #hear(state, asOf) {
    if (this.#waiting.length) {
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
    for (const move of this.#waiting) move.notice?.(state, previous);
    if (!this.signal.aborted) this.onState(state, previous, played);
  }

  #draw() {
    const draft = structuredClone(this.confirmed);
    for (const move of draft.ended_at ? [] : this.#waiting) {
      if (move.applies?.(draft) ?? true) move.preview?.(draft);
    }
    this.shown = draft;
    if (!this.signal.aborted) this.onDraw();
  }
}
