// Somebody else's game, live. A watcher has the game's key, and needs no player.

import { createGallimaufryView } from "../../games/gallimaufry/viewer.js";
import { createBoard } from "../../games/wordswap/board.js";
import { describeSwap } from "../../games/wordswap/frames.js";
import { createPanel } from "../../games/wordswap/panel.js";
import { createTimeBar } from "../../games/wordswap/time-bar.js";
import { ApiError, readEvents, sleep } from "../../net/api.js";
import { kindOf, outcomeOf, solvedIn } from "../../net/lists.js";
import { fill, h } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { actions, counted, linkButton, userText } from "../../ui/parts.js";
import { announce, showReconnecting } from "../../ui/shell.js";
import { loadStyles } from "../../ui/styles.js";
import { gameOf, openPage, refuseGame } from "../page.js";

/** @import {GallimaufryState, GameState, Screen, WordSwapState} from "../../types.js" */

await loadStyles("extras-viewer");

const RETRY_MS = 1500;

/** A stream that gave nothing was refused, or the server is away. @param {string} path @param {AbortSignal} signal */
async function throwIfUnknown(path, signal) {
  const response = await fetch(`api/v1${path}`, { signal, cache: "no-store" }).catch(() => null);
  if (response?.status === 404) throw new ApiError(404, { code: "not_found" });
  await response?.body?.cancel();
}

/**
 * Hands on each state until the game ends, through any outage.
 * @param {string} path @param {AbortSignal} signal @param {(state: any) => void} onState
 */
async function follow(path, signal, onState) {
  let ended = false;
  /** @type {(() => void) | null} */
  let reconnected = null;
  function connected() {
    reconnected?.();
    reconnected = null;
  }
  try {
    while (!ended && !signal.aborted) {
      // A browser has few connections, so a hidden tab holds none.
      const toggled = new AbortController();
      const round = AbortSignal.any([signal, toggled.signal]);
      document.addEventListener("visibilitychange", () => toggled.abort(), { signal: round });
      if (document.hidden) {
        await new Promise((resolve) => round.addEventListener("abort", resolve));
        continue;
      }
      let heard = false;
      /** @param {GameState} state */
      const onEvent = (state) => {
        heard = true;
        ended = !!state.ended_at;
        connected();
        onState(state);
      };
      await readEvents(path, onEvent, { signal: round, auth: false });
      if (round.aborted) continue;
      toggled.abort();
      if (!heard) await throwIfUnknown(path, signal);
      if (ended || signal.aborted) return;
      reconnected ??= showReconnecting();
      await sleep(RETRY_MS);
    }
  } finally {
    connected();
  }
}

/** @param {Node} ending */
function gallimaufryWatcher(ending) {
  const progress = h("p", { class: "note" });
  const view = createGallimaufryView(progress, ending);
  /** @type {number | undefined} */
  let word;
  return {
    el: view.el,
    /** @param {GallimaufryState} state @param {GallimaufryState} previous */
    draw(state, previous) {
      const changed = state.words.findIndex(({ slots }, row) =>
        slots.some(({ letter }, slot) => letter !== previous.words[row].slots[slot].letter),
      );
      if (changed >= 0) word = changed + 1;
      view.draw(state, word);
      const solved = `${solvedIn(state)} of 6 words`;
      fill(progress, !state.ended_at && `${solved} · ${counted(state.reveals, "reveal")}`);
      if (solvedIn(state) > solvedIn(previous)) announce(`${solved} solved.`);
    },
  };
}

/** @param {Node} ending @param {AbortSignal} signal */
function wordSwapWatcher(ending, signal) {
  const board = createBoard();
  const timeBar = createTimeBar({ signal });
  const panel = createPanel(timeBar.el, ending);
  const cover = h("div", { class: "cover" });
  const stage = h("div", { class: "stage" }, board.el, cover);
  const paused = h("div", { class: "card" }, h("h2", {}, "Paused"), "The board is hidden for now.");
  return {
    el: h("div", { class: "wordswap" }, stage, panel.el),
    /** @param {WordSwapState} state @param {WordSwapState} previous */
    draw(state, previous) {
      // A quick bot would otherwise cover the board in the glow of earlier words.
      CELLS.forEach(board.settle);
      board.draw(state.board);
      panel.draw(state);
      fill(cover, state.status === "paused" && paused);
      const running = state.clock.mode === "live" && state.status === "playing";
      timeBar.draw(state.clock, running ? performance.now() : null);
      if (state.score > previous.score && state.last_swap?.words.length) {
        board.showScore(state.last_swap);
        announce(`${describeSwap(state.last_swap)}. Score ${state.score}.`);
      }
    },
  };
}

/** @param {Screen} screen */
export function showWatch(screen) {
  openPage(screen, "Watching", "viewer");
  const { root, params, signal } = screen;
  const game = gameOf(screen);
  const byline = root.appendChild(h("p", { class: "byline" }, "Connecting…"));
  const ending = actions();
  /** @type {{el: Node, draw: (state: any, previous: any) => void}} */
  const watcher = (game === "wordswap" ? wordSwapWatcher : gallimaufryWatcher)(ending, signal);
  /** @type {GameState | undefined} */
  let previous;

  /** @param {GameState} state */
  function draw(state) {
    if (!previous) root.append(watcher.el);
    watcher.draw(state, previous ?? state);
    previous = state;
    const status = state.ended_at ? h("b", {}, "Game over") : h("b", { class: "pill" }, "Live");
    fill(
      byline,
      status,
      state.ended_at ? " · " : " ",
      userText(kindOf(state)),
      state.ended_at && ` · ${outcomeOf(state)}`,
    );
    if (!state.ended_at) return;
    fill(ending, linkButton(`#/${game}/replay/${state.id}`, "Watch the replay", true));
    announce(`Game over. ${outcomeOf(state)}.`);
  }

  follow(`/${game}/games/${params.id}/events?key=${params.key}`, signal, draw).catch((error) =>
    refuseGame(screen, error, "game"),
  );
}
