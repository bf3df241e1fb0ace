// Sends a game's waiting moves, and keeps its state in step with the server.
//
// The outbox in storage is the only list of waiting moves. A move stays there until it has been
// played or reported, so nothing is lost when a tab closes or freezes. Normally the tab that made a
// move sends it, and another tab steps in when the list stands still (see waiting-moves.js).
//
// There is no lock between tabs: a frozen tab could not release one, and Web Locks do not exist
// over plain HTTP. It is instead safe for two tabs to send the same move. The server plays a move
// with a given `version` once, and answers a repeat with success. A move's version is raised only
// when the server has shown that this version went to another move, so no tab can skip the version
// at which the move was played.
import { t } from "../lib/i18n.js";
import { timedApi } from "./api.js";
import { followEvents } from "./events.js";
import { openOutbox } from "./outbox.js";
import { playerStorage } from "./player-storage.js";
import { ApiError, isDamaged, refusedWith, sleep } from "./request.js";
import { beginWait } from "./server.js";
import { storedToken } from "./token.js";
import { reportUnplayed } from "./unplayed.js";

/** @import {GameState, Move, MoveMakers} from "../types.js" */
/** @template S @typedef {import("./outbox.js").SavedMove & {key: string, move: Move<S>}} Entry */
/** @template S @typedef {import("./request.js").Timed<S>} Timed */

/** A move is given up after about a minute of errors from the server. */
const ERROR_RETRIES = 30;
const BOARD_CHANGED = t("The board had changed.");

/** The queue that sends each game's moves from this page, by the game's id. @type {Map<string, MoveQueue<any>>} */
const queues = new Map();

/** @param {string} id */
export const queueOf = (id) => queues.get(id);

/**
 * Moves go out one at a time, in order. The screen shows the server's state with the waiting moves
 * laid over it. A queue goes on sending after its screen has been left.
 * @template {GameState} S
 */
export class MoveQueue {
  /** @type {Entry<S>[]} The outbox as it was last read. */
  #entries = [];
  /** @type {string | null} The key of the move whose request is under way. */
  #inFlight = null;
  /** @type {Timed<S> | null} A state that arrived during that request, and may include its move. */
  #held = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  /** @type {Promise<void> | null} */
  #refreshing = null;
  /** The game stays with its player, even if the browser switches to another. */
  #token;
  #storage;
  #outbox;
  #makers;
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
  /** Called when the server no longer has the game, or cannot read it. @type {() => void} */
  onGone = () => {};

  /**
   * @param {Timed<S>} response
   * @param {AbortSignal} signal The screen's. For a game that is not on screen, it is aborted.
   * @param {MoveMakers} makers @param {string | null} [token]
   */
  constructor({ data, sentAt, roundTripMs }, signal, makers, token = storedToken()) {
    this.confirmed = data;
    this.shown = data;
    /** When the clock in `confirmed` was read, by `performance.now()`. */
    this.asOf = sentAt;
    /** How far `asOf` may be from the truth. */
    this.uncertaintyMs = roundTripMs;
    this.signal = signal;
    this.path = `/${data.game}/games/${data.id}`;
    this.#token = token ?? undefined;
    this.#storage = playerStorage(token);
    this.#outbox = openOutbox(this.#storage, data);
    this.#makers = makers;
    queues.set(data.id, this);
    signal.addEventListener("abort", () => this.#retireIfDone());
    this.#spoilIfOvertaken();
    this.send();
    this.#outbox.watch(() => this.#update(), signal);
    const onVisible = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", onVisible, { signal });
    // The stream brings the moves of other tabs and devices, and the end of a clock.
    followEvents(`${this.path}/events`, {
      signal,
      onEvent: (state) => {
        if (state.version <= this.confirmed.version) return;
        // Nothing says how long an event was on its way.
        this.#receive({ data: state, sentAt: performance.now(), roundTripMs: Infinity });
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
    this.#outbox.add({
      name: move.name,
      args: move.args,
      version: this.confirmed.version,
      body: bodyOf(move, this.shown),
      seen: move.isSpoiledBy && this.confirmed,
    });
    return this.send();
  }

  /** Sends whatever is in the outbox, whichever tab put it there. Resolves when it is empty. */
  send() {
    this.#sending ??= this.#sendAll();
    this.#update();
    return this.#sending;
  }

  /** Reads the state again. It never rejects, since that would end the stream for good. */
  async refresh() {
    if (this.confirmed.ended_at) return;
    this.#refreshing ??= this.#request("GET", "", { signal: this.signal, quiet: true })
      .then((response) => this.#receive(response))
      .catch((error) => {
        if (isGone(error)) this.onGone();
        else if (!(error instanceof ApiError || this.signal.aborted)) reportError(error);
      })
      .finally(() => {
        this.#refreshing = null;
      });
    await this.#refreshing;
  }

  /** If more has happened than the first move explains, the game went on without these moves. */
  #spoilIfOvertaken() {
    this.#readOutbox();
    if (!this.#entries.length || this.confirmed.version <= this.#entries[0].version + 1) return;
    for (const { key } of this.#entries) this.#outbox.update(key, { spoiled: true });
  }

  /** @param {Entry<S>} entry @param {S} previous */
  #spoilIfChanged(entry, previous) {
    const since = entry.seen?.version > previous.version ? entry.seen : previous;
    if (entry.spoiled || this.confirmed.version <= since.version) return;
    if (!entry.move.isSpoiledBy?.(this.confirmed, since)) return;
    entry.spoiled = true;
    this.#outbox.update(entry.key, { spoiled: true });
  }

  #readOutbox() {
    const known = new Map(this.#entries.map(({ key, move }) => [key, move]));
    this.#entries = [];
    for (const key of this.#outbox.keys()) {
      try {
        const saved = /** @type {import("./outbox.js").SavedMove} */ (this.#outbox.read(key));
        const move = known.get(key) ?? this.#makers[saved.name](...(saved.args ?? []));
        const entry = { ...saved, key, move };
        if (!known.has(key) && saved.seen) this.#spoilIfChanged(entry, saved.seen);
        this.#entries.push(entry);
      } catch {
        this.#outbox.remove(key);
        reportUnplayed(this.#storage, key, t("what was waiting"), t("It could not be read back."));
      }
    }
  }

  /** Reads the outbox, takes any state that need not be held any longer, and draws. */
  #update() {
    this.#readOutbox();
    const held = this.#held;
    if (held && this.#entries[0]?.key !== this.#inFlight) {
      this.#held = null;
      if (held.data.version > this.confirmed.version) this.#accept(held);
    }
    this.late &&= this.#entries.length > 0;
    this.#draw();
  }

  /** @param {string} method @param {string} suffix @param {import("./api.js").Options} [options] @returns {Promise<Timed<S>>} */
  #request(method, suffix, options) {
    const expects = (/** @type {any} */ data) => data.id === this.confirmed.id;
    return timedApi(method, this.path + suffix, { ...options, expects, token: this.#token });
  }

  /** False once the game has been opened again, and the new screen's queue has taken over. */
  #isCurrent() {
    return queues.get(this.confirmed.id) === this;
  }

  #retireIfDone() {
    if (this.signal.aborted && !this.#sending && this.#isCurrent())
      queues.delete(this.confirmed.id);
  }

  async #sendAll() {
    // This lets `send` return first, even if the move is dropped without a request.
    await null;
    const wait = beginWait(() => {
      this.late = true;
      this.#draw();
    });
    try {
      while (this.#entries.length && this.#isCurrent()) {
        const [entry] = this.#entries;
        this.#inFlight = entry.key;
        await this.#attempt(entry, wait.now);
        this.#inFlight = null;
        this.#update();
      }
    } finally {
      wait.end();
      this.#sending = null;
      this.#retireIfDone();
    }
  }

  /** Tries the first move once. It stays first if it needs another try. @param {Entry<S>} entry @param {() => void} onOutage */
  async #attempt(entry, onOutage) {
    const { key, move, version } = entry;
    if (version > this.confirmed.version) {
      // Another tab has got further than this one has heard.
      const state = await this.#catchUp();
      if (state && state.version < version) this.#drop(entry, BOARD_CHANGED);
      return;
    }
    // With an older version the move cannot be played now, but the response says whether it was.
    let body = entry.body ?? bodyOf(move, this.confirmed);
    if (version === this.confirmed.version) {
      if (!applies(entry, this.confirmed)) return this.#drop(entry, BOARD_CHANGED);
      body = bodyOf(move, this.confirmed);
      if (JSON.stringify(body) !== JSON.stringify(entry.body)) this.#outbox.update(key, { body });
    }
    const options = { body: { ...body, version }, errorRetries: ERROR_RETRIES, onOutage };
    const response = await this.#request("POST", `/${move.name}`, options).catch((error) => error);
    if (response instanceof Error) return this.#handleFailure(entry, response);
    this.#finish(entry, version + 1);
    // A later state could show the effect of other moves.
    if (response.data.version === version + 1) move.onPlayed?.(response.data);
    this.#accept(response, move);
  }

  /** @param {Entry<S>} entry @param {Error} error */
  async #handleFailure(entry, error) {
    if (refusedWith(error, 401)) return this.#dropAll(error);
    const state = await this.#catchUp();
    // Meanwhile another tab may have dealt with the move.
    const saved = this.#outbox.read(entry.key);
    if (saved?.version !== entry.version) return;
    const refusal = error instanceof ApiError && error.status < 500 && error.code;
    if (refusal === "stale_version") {
      // Another move has that version, so this one tries the next.
      const isAhead = state && state.version <= entry.version;
      if (saved.spoiled || isAhead) this.#drop(entry, BOARD_CHANGED);
      else this.#outbox.update(entry.key, { version: entry.version + 1 });
    } else if (refusal || state?.version === entry.version) this.#drop(entry, error.message);
  }

  /** Reads the state between two tries of a move. Returns nothing if that failed. */
  async #catchUp() {
    const response = await this.#request("GET", "").catch((error) => error);
    if (!(response instanceof Error)) {
      this.#accept(response);
      return /** @type {S} */ (response.data);
    }
    if (refusedWith(response, 401) || isGone(response)) this.#dropAll(response);
    else await sleep(1000);
  }

  /** Removes a move, and tells the next one which version it follows. @param {Entry<S>} entry @param {number} version */
  #finish({ key }, version) {
    const next = this.#outbox.keys().find((other) => other > key);
    if (next && (this.#outbox.read(next)?.version ?? version) < version) {
      this.#outbox.update(next, { version });
    }
    this.#outbox.remove(key);
    this.#readOutbox();
  }

  /** @param {Entry<S>} entry @param {string} why */
  #drop(entry, why) {
    const { key, move, version } = entry;
    if (move.label && !move.isMoot?.(this.confirmed)) {
      const reason = this.confirmed.ended_at ? t("The game had ended.") : why;
      reportUnplayed(this.#storage, key, move.label, reason);
    }
    this.#finish(entry, version);
  }

  /** Gives up every move, because the player or the game has gone. @param {Error} error */
  #dropAll(error) {
    const playerHasGone = refusedWith(error, 401);
    for (const { key, move } of this.#entries) {
      this.#outbox.remove(key);
      if (!move.label) continue;
      if (playerHasGone) reportUnplayed(null, key, move.label, t("Your player has gone."));
      else reportUnplayed(this.#storage, key, move.label, error.message);
    }
    if (!playerHasGone && !this.signal.aborted) this.onGone();
  }

  /** Takes a state that is not the response to a move. @param {Timed<S>} response */
  #receive(response) {
    if (this.#entries[0]?.key === this.#inFlight) {
      if (response.data.version > (this.#held?.data.version ?? -1)) this.#held = response;
      return;
    }
    this.#accept(response);
    this.#update();
  }

  /** @param {Timed<S>} response @param {Move<S>} [played] */
  #accept({ data: state, sentAt, roundTripMs }, played) {
    const previous = this.confirmed;
    if (state.version < previous.version) return;
    this.confirmed = state;
    this.asOf = sentAt;
    this.uncertaintyMs = roundTripMs;
    for (const entry of this.#entries) this.#spoilIfChanged(entry, previous);
    // After a reload, the first state may have included the move already.
    const isNew = state.version > previous.version;
    if (!this.signal.aborted) this.onState(state, previous, isNew ? played : undefined);
  }

  #draw() {
    const draft = structuredClone(this.confirmed);
    for (const [index, entry] of this.#entries.entries()) {
      const mayBeIncluded = index === 0 && entry.version < draft.version;
      if (!mayBeIncluded && applies(entry, draft)) entry.move.preview?.(draft);
    }
    this.shown = draft;
    if (this.signal.aborted) return;
    this.onWaiting();
    this.onDraw();
  }
}

/** @param {unknown} error */
const isGone = (error) => refusedWith(error, 404) || isDamaged(error);

/** @template S @param {Move<S>} move @param {S} state */
const bodyOf = (move, state) => move.bodyFor?.(state) ?? move.body;

/** @template {GameState} S @param {Entry<S>} entry @param {S} state */
const applies = ({ move, spoiled }, state) =>
  !state.ended_at && !spoiled && (move.applies?.(state) ?? true);
