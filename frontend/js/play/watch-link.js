import { dayEnds } from "../lib/dates.js";
import { api } from "../net/api.js";
import { withStyles } from "../ui/styles.js";

/** @import {Game} from "../types.js" */

/** A daily stays private until its date has ended everywhere. @param {Game} game */
export const canBeWatched = ({ ended_at, daily }) =>
  !ended_at && (!daily || Date.now() >= dayEnds(daily));

/** @param {Game} game */
export async function copyWatchLink({ game, id }) {
  const { url } = await api("GET", `/${game}/games/${id}/watch`);
  const { copy } = await withStyles(import("../ui/share.js"), "ui/parts");
  await copy("Watch link", url);
}
