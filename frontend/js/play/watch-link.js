import { dayEnds } from "../lib/dates.js";
import { api } from "../net/api.js";

/** @typedef {import("../types.js").GameState | import("../types.js").GameSummary} Game */

/** A daily stays private until its date has ended everywhere. @param {Game} game */
export const canBeWatched = ({ ended_at, daily }) =>
  !ended_at && (!daily || Date.now() >= dayEnds(daily));

/** @param {Game} game */
export async function copyWatchLink({ game, id }) {
  const { url } = await api("GET", `/${game}/games/${id}/watch`);
  const { copy } = await import("../ui/share.js");
  await copy("Watch link", url);
}

/** The menu's watch link, if the game has one. @param {Game} game @returns {import("../types.js").MenuItem[]} */
export const watchItem = (game) =>
  canBeWatched(game)
    ? [{ label: "Copy Watch Link", icon: "eye", run: () => copyWatchLink(game) }]
    : [];
