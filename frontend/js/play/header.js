import { setHeader } from "../ui/shell.js";

/** @import {GameType, MenuItem} from "../types.js" */

/**
 * The header of a screen that belongs to a game.
 * @param {GameType} gameType @param {{title?: string, menu?: () => MenuItem[]}} [options]
 */
export function setGameHeader({ name, title, accent }, options) {
  setHeader({ title, accent, help: `#/${name}/help`, ...options });
}
