import { createGallimaufryView } from "../../games/gallimaufry/viewer.js";
import {
  analysisCard,
  drawSwaps,
  speakSwaps,
  tellSwaps,
  topSwap,
} from "../../games/wordswap/analysis.js";
import { createBoard } from "../../games/wordswap/board.js";
import { gallimaufryFrames, wordSwapFrames } from "../../games/wordswap/frames.js";
import { createPanel } from "../../games/wordswap/panel.js";
import { createTimeBar } from "../../games/wordswap/time-bar.js";
import { dayEnds } from "../../lib/dates.js";
import { api } from "../../net/api.js";
import { hasPlayer, kindOf, outcomeOf } from "../../net/lists.js";
import { fill, h, set } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { actions, card, linkButton, note, userText, workButton } from "../../ui/parts.js";
import { copy, fullLink } from "../../ui/share.js";
import { loadStyles } from "../../ui/styles.js";
import { gameOf, openPage, refuseGame } from "../page.js";
import { createTransport } from "./transport.js";

/** @import {GameState, Schemas, Screen} from "../../types.js" */

await loadStyles("extras-viewer");

const KEYS = "← and → step, Home and End jump, Space plays, Shift+Space plays backwards.";

/** @param {Screen} screen @param {Schemas["GallimaufryReplay"]} replay */
function gallimaufryReplay(screen, replay) {
  const frames = gallimaufryFrames(replay);
  const transport = createTransport(screen, {
    frames,
    paceMs: 450,
    draw: (index) => void view.draw(frames[index].state, frames[index].word),
  });
  const view = createGallimaufryView(transport.el);
  transport.redraw();
  return view.el;
}

/** @param {Screen} screen @param {Schemas["WordSwapReplay"]} replay */
function wordSwapReplay(screen, replay) {
  const { signal } = screen;
  const frames = wordSwapFrames(replay);
  const board = createBoard();
  const timeBar = createTimeBar({ signal });
  const panel = createPanel(timeBar.el);
  const overlay = board.el.appendChild(h("div"));
  const verdict = h("div", { class: "verdict" });
  const summary = h("div", { class: "analysis" }, card("Analysis", note("Looking at every swap…")));
  /** @type {Map<number, Schemas["BestSwap"] | null>} By the version that the swap produced. */
  let bests = new Map();

  /** @param {number} index @param {number} step */
  function draw(index, step) {
    const { state, swap, move } = frames[index];
    for (const cell of CELLS) board.settle(cell);
    board.draw(state.board);
    panel.draw(state);
    timeBar.draw(state.clock, null);
    if (step === 1 && swap) board.showSwap(swap.a, swap.b);
    if (step === 1 && swap?.words.length) board.showScore(swap);
    if (step === 1 && move === "scramble") board.showScramble();
    // A board is shown with the swap that was then made on it.
    const next = frames[index + 1];
    const best = bests.get(next?.version);
    const top = next?.swap && topSwap(next.swap, best);
    for (const cell of top ? [top.a, top.b] : []) {
      set(board.grid.tile(cell), { "data-look": "selected" });
    }
    overlay.className = step === 1 ? "after-swap" : "";
    fill(overlay, next?.swap && drawSwaps(next.swap, best));
    const plain = next ? h("p", {}, h("b", {}, "Next"), " ", next.text) : h("p", {}, "Game over");
    fill(verdict, ...(next?.swap ? tellSwaps(next.swap, best) : [plain]));
    return next?.swap && speakSwaps(next.swap, best);
  }

  /** @param {number} version */
  function showSwap(version) {
    transport.seek(frames.findIndex((frame) => frame.version === version) - 1);
    board.el.scrollIntoView({ block: "nearest" });
  }

  const transport = createTransport(screen, { frames, paceMs: 2000, draw });
  transport.redraw();
  const options = { auth: hasPlayer(), signal, timeoutMs: 30_000 };
  api("GET", `/wordswap/replays/${replay.end.id}/analysis`, options).then(
    (/** @type {Schemas["Analysis"]} */ analysis) => {
      bests = new Map(analysis.swaps.map(({ version, best }) => [version, best]));
      fill(summary, analysisCard(analysis, showSwap));
      transport.redraw();
    },
    (error) => refuseGame(screen, error, "replay"),
  );
  const controls = h("div", { class: "replay-controls" }, verdict, transport.el);
  const side = h("div", { class: "side" }, panel.el, summary);
  return h("div", { class: "wordswap" }, board.el, controls, side);
}

/** @param {GameState} end */
function footer({ game, id, daily }) {
  if (daily && Date.now() < dayEnds(daily)) {
    return note("Only you can see this replay until its date has ended everywhere.");
  }
  return actions(
    linkButton(`#/${game}/challenge/${id}`, "Play this deal"),
    workButton("Copy link", () => copy("Replay link", fullLink(`#/${game}/replay/${id}`))),
  );
}

/** @param {Screen} screen */
export async function showReplay(screen) {
  openPage(screen, "Replay", "viewer replay");
  const { root, params, signal } = screen;
  const game = gameOf(screen);
  try {
    const replay = await api("GET", `/${game}/replays/${params.id}`, { auth: hasPlayer(), signal });
    const { player, end } = replay;
    const name = h("b", {}, userText(player.name), player.kind === "bot" && " (bot)");
    root.append(
      h("p", { class: "byline" }, name, " · ", userText(kindOf(end)), ` · ${outcomeOf(end)}`),
      (game === "wordswap" ? wordSwapReplay : gallimaufryReplay)(screen, replay),
      h("p", { class: "note key-help" }, KEYS),
      footer(end),
    );
  } catch (error) {
    refuseGame(screen, error, "replay");
  }
}
