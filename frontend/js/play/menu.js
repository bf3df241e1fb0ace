// The tools menu of a game in play, and the ways to end that game.
import { confirmAction } from "../ui/dialog.js";
import { setGameHeader } from "./header.js";
import { canBeWatched, copyWatchLink } from "./watch-link.js";

/** @import {MoveQueue} from "../net/queue.js" */
/** @import {GameType, MenuItem} from "../types.js" */

/** @param {MoveQueue<any>} queue @param {string} detail */
async function resignIfSure(queue, detail) {
  const sure = await confirmAction("Give up this game?", detail, "Give up");
  if (sure) await queue.play({ name: "resign" });
  return sure;
}

/**
 * @param {GameType} gameType @param {MoveQueue<any>} queue
 * @param {MenuItem[]} own The game's own tools, which come first.
 * @param {string} resigning What giving up does.
 */
export function setPlayMenu(gameType, queue, own, resigning) {
  /** @type {MenuItem} */
  const watch = { label: "Copy Watch Link", icon: "eye", run: () => copyWatchLink(queue.shown) };
  /** @type {MenuItem} */
  const giveUp = { label: "Give Up", icon: "flag", run: () => resignIfSure(queue, resigning) };
  const menu = () => [
    ...own,
    ...(canBeWatched(queue.shown) ? [watch] : []),
    ...(queue.shown.ended_at ? [] : [giveUp]),
  ];
  setGameHeader(gameType, { menu });
}

/** Ends the game in play to make way for another. False if the player keeps it. @param {MoveQueue<any>} queue */
export async function makeWay(queue) {
  if (queue.shown.daily && !queue.shown.ended_at) {
    return resignIfSure(queue, "Only your first attempt at a daily puzzle is ranked.");
  }
  await queue.play({ name: "resign" });
  return true;
}
