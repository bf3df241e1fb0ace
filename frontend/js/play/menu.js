import { confirmAction } from "../ui/dialog.js";

/** @typedef {import("../net/queue.js").Session<any>} Session */

/** @param {Session} session @param {string} detail */
async function resignIfSure(session, detail) {
  const sure = await confirmAction("Give up this game?", detail, "Give up");
  if (sure) await session.play({ name: "resign" });
  return sure;
}

/**
 * The menu's Give Up, while there is a game to give up.
 * @param {Session} session @param {string} detail @returns {import("../types.js").MenuItem[]}
 */
export function giveUpItem(session, detail) {
  const run = () => resignIfSure(session, detail);
  return session.shown.ended_at ? [] : [{ label: "Give Up", icon: "flag", run }];
}

/** Ends the game in play to make way for another. False if the player keeps it. @param {Session} session */
export async function makeWay(session) {
  if (session.shown.daily && !session.shown.ended_at) {
    return resignIfSure(session, "Only your first attempt at a daily puzzle is ranked.");
  }
  await session.play({ name: "resign" });
  return true;
}
