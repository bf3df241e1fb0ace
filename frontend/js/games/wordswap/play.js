import { t } from "../../lib/i18n.js";
import { createGame, findUnfinished } from "../../net/games.js";
import { openGame, setGameHeader, setPlayMenu } from "../../play/screen.js";
import { Controller } from "./controller.js";
import { useInput } from "./input.js";
import * as moves from "./moves.js";
import { startCard } from "./start.js";
import { createView } from "./view.js";

/** @import {GameScreen, MenuItem} from "../../types.js" */

/** @param {GameScreen} screen */
export async function showCurrent({ root, gameType, signal }) {
  setGameHeader(gameType);
  const unfinished = await findUnfinished(gameType.name, signal, undefined, gameType.ruleset);
  if (unfinished) return location.replace(unfinished);
  // Replacing this screen keeps Back from bouncing off it into the game again.
  const start = async (options = {}) =>
    location.replace(await createGame(gameType.name, { ...options, ...gameType.ruleset }, signal));
  if (!gameType.load.start) return start();
  root.className = "page";
  root.append(startCard(start));
}

/** @param {GameScreen} screen */
export async function showGame(screen) {
  const queue = await openGame(screen, moves);
  if (!queue) return;
  const { root, gameType, signal } = screen;
  const view = createView(gameType, signal, () => controller.timeUp());
  /** @type {Controller} */
  const controller = new Controller(queue, view);
  useInput(view, controller, signal);
  /** @type {MenuItem[]} */
  const tools = [{ label: t("New Game"), icon: "plus", run: () => controller.newGame(gameType) }];
  setPlayMenu(gameType, queue, tools, t("The game ends with the score that you have."));
  root.append(view.el);
  controller.draw();
  controller.checkClock();
  if (queue.shown.clock || queue.shown.ended_at) return;
  const { offerGuide } = await gameType.load.guide();
  if (!signal.aborted) offerGuide?.();
}
