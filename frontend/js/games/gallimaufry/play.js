import { t } from "../../lib/i18n.js";
import { findUnfinished } from "../../net/games.js";
import { openGame, setGameHeader, setPlayMenu } from "../../play/screen.js";
import { withStyles } from "../../ui/styles.js";
import { deal, pickCategory } from "./categories.js";
import { Controller } from "./controller.js";
import { PLAIN } from "./fit.js";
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
  const unfinished = await findUnfinished(gameType.name, signal, suits, gameType.ruleset);
  location.replace(unfinished ?? (await deal(gameType.ruleset, signal, category)));
}

/** @param {GameScreen} screen */
export async function showGame(screen) {
  const queue = await openGame(screen, moves);
  if (!queue) return;
  if (queue.shown.variant === "spelling") {
    const sheets = ["ui/parts", "games/gallimaufry/spelling"];
    const { showSpelling } = await withStyles(import("./spelling/screen.js"), ...sheets);
    screen.signal.throwIfAborted();
    return showSpelling(screen, queue);
  }
  const { root, gameType, signal } = screen;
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
  const chooseCategory = () => pickCategory(queue.shown, signal, (id) => controller.newGame(id));
  /** @type {MenuItem[]} */
  const tools = [
    { label: t("New Game"), icon: "plus", run: () => controller.newGame() },
    { label: t("Select Words Category"), icon: "tag", run: chooseCategory },
  ];
  setPlayMenu(gameType, queue, tools, t("The game ends, and you see the answers."));
  root.append(view.el);
  controller.draw();
  // Where time is ranked, the guide came before the deal.
  const { ended_at, daily, contest } = queue.shown;
  if (ended_at || daily || contest) return;
  const { offerGuide } = await gameType.load.guide();
  if (!signal.aborted) offerGuide?.();
}
