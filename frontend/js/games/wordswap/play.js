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
  const unfinished = await findUnfinished(gameType.name, signal);
  if (unfinished) return location.replace(unfinished);
  root.className = "page";
  // Replacing this screen keeps Back from bouncing off it into the game again.
  root.append(
    startCard(async (options) =>
      location.replace(await createGame(gameType.name, options, signal)),
    ),
  );
}

/** @param {GameScreen} screen */
export async function showGame(screen) {
  const { root, gameType, signal } = screen;
  const queue = await openGame(screen, moves);
  if (!queue) return;
  const view = createView(gameType, signal, () => controller.timeUp());
  /** @type {Controller} */
  const controller = new Controller(queue, view);
  useInput(view, controller, signal);
  /** @type {MenuItem[]} */
  const tools = [{ label: "New Game", icon: "plus", run: () => controller.newGame() }];
  setPlayMenu(gameType, queue, tools, "The game ends with the score that you have.");
  root.append(view.el);
  controller.draw();
  controller.checkClock();
}
