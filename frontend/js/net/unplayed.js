// Reports of moves that were not played. The tab that learns of one may be hidden, and may never be
// looked at again, so a report waits in the player's storage until a visible tab shows it.
import { playerStorage } from "./player-storage.js";
import { parseJson } from "./request.js";

/** @type {(label: string, why: string) => void} */
let show = () => {};

/** @param {typeof show} listener Shows the player a report. */
export function watchUnplayed(listener) {
  show = listener;
}

/** Shows the reports that are waiting, if this tab is visible. */
export function showUnplayed() {
  if (document.hidden) return;
  const storage = playerStorage();
  for (const key of storage.keysUnder("unplayed.")) {
    const report = parseJson(storage.recall(key));
    storage.remember(key, null);
    if (report) show(report.label, report.why);
  }
}

/**
 * @param {import("./player-storage.js").PlayerStorage | null} storage Null for a player who has
 *   gone. Nothing may be stored for them, so the report is shown at once.
 * @param {string} moveKey Two tabs that report the same move leave one report.
 * @param {string} label @param {string} why
 */
export function reportUnplayed(storage, moveKey, label, why) {
  if (!storage) return show(label, why);
  storage.remember(`unplayed.${moveKey}`, JSON.stringify({ label, why }));
  showUnplayed();
}
