import { findUnfinished } from "../../net/games.js";
import { openGame, setGameHeader, setPlayMenu } from "../../play/screen.js";
import { withStyles } from "../../ui/styles.js";
import { deal, pickCategory } from "./categories.js";
import { Controller } from "./controller.js";
import { PLAIN } from "./fit.js";
import { offerGuide } from "./guide.js";
import { useInput } from "./input.js";
import * as moves from "./moves.js";
import { createView } from "./view.js";

/** @import {GameScreen, MenuItem} from "../../types.js" */

/** @param {GameScreen} screen */
export async function showCurrent({ gameType, query, signal }) {
  setGameHeader(gameType);
  const category = query.get("category") || null;
  /** @param {import("./types.js").GallimaufrySummary} game */
  const suits = (game) => !category || game.category.id === category;
  const unfinished = await findUnfinished(gameType.name, signal, suits);
  location.replace(unfinished ?? (await deal(signal, category)));
}

/** @param {GameScreen} screen */
export async function showGame(screen) {
  const { root, gameType, signal } = screen;
  const queue = await openGame(screen, moves);
  if (!queue) return;
  /** @type {import("./types.js").GallimaufryState} */
  const { letters, words } = queue.shown;
  const isPlain = letters.flat().every(({ letter }) => PLAIN.test(letter));
  const isShaped = words.some(({ slots }) => slots.length > 6 || slots.some((each) => each.before));
  const sheets = isPlain && !isShaped ? [] : ["games/gallimaufry/packs"];
  const loading = isPlain ? Promise.resolve(null) : import("./scripts.js");
  const scripts = await withStyles(loading, ...sheets);
  signal.throwIfAborted();
  const view = createView(gameType, queue.shown, () => controller.newGame());
  /** @type {Controller} */
  const controller = new Controller(queue, view);
  useInput(view, controller, signal, scripts?.useScripts(view.board.words, controller));
  const chooseCategory = () =>
    pickCategory(queue.shown.category.id, signal, (id) => controller.newGame(id));
  /** @type {MenuItem[]} */
  const tools = [
    { label: "New Game", icon: "plus", run: () => controller.newGame() },
    { label: "Select Words Category", icon: "tag", run: chooseCategory },
  ];
  setPlayMenu(gameType, queue, tools, "The game ends, and you see the answers.");
  root.append(view.el);
  controller.draw();
  if (!queue.shown.ended_at) offerGuide();
}
