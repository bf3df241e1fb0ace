import { writeClipboard } from "../lib/clipboard.js";
import { dayEnds } from "../lib/dates.js";
import { t } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { isPupil } from "../net/pupil.js";
import { withStyles } from "../ui/styles.js";

/** @import {Game} from "../types.js" */

/** A daily stays private until its date has ended everywhere. @param {Game} game */
export const canBeWatched = ({ ended_at, daily, contest }) =>
  !ended_at && !contest && !isPupil() && (!daily || Date.now() >= dayEnds(daily));

/** @param {Game} game */
export async function copyWatchLink({ game, id }) {
  const link = api("GET", `/${game}/games/${id}/watch`).then(({ url }) => url);
  const [url, copied, { reportCopy }] = await Promise.all([
    link,
    writeClipboard(link),
    withStyles(import("../ui/share.js"), "ui/parts"),
  ]);
  reportCopy(t("Watch link"), url, copied);
}
