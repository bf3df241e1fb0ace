// A closed contest: who won, and the result to share.

import { plural, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { ordinal } from "../../lib/ordinal.js";
import { api } from "../../net/api.js";
import { describeWinners } from "../../play/winners.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { workButton } from "../../ui/parts.js";
import { fullLink, share } from "../../ui/share.js";
import { describeContest } from "./describe.js";

/** @import {Live} from "./live.js" */

const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {Live} live */
function ownResult({ contest, items, module }) {
  const own = items.find(({ entrant }) => entrant === contest.entrant);
  if (!own?.begun) return null;
  const result = module.describe(own);
  if (!own.rank) return result;
  return t("{place} of {players}, with {result}", {
    place: ordinal(own.rank),
    players: items.length,
    result,
  });
}

/** The text to share. It leaves out standings that only the host may see. @param {Live} live */
function resultText(live) {
  const { contest, items, module } = live;
  const shown = contest.standings === "all" ? items.filter(({ begun }) => begun) : [];
  const podium = shown
    .slice(0, MEDALS.length)
    .map(
      (item) =>
        `${MEDALS[(item.rank ?? 1) - 1]} ${playerName(item.name)}: ${module.describe(item)}`,
    );
  const own = ownResult(live);
  const players = plural(contest.entrants, "{count} player", "{count} players");
  const title = `${contest.name} (${describeContest(contest)}, ${players})`;
  return [title, ...podium, own && t("Me: {result}", { result: own }), fullLink("#/together")]
    .filter(Boolean)
    .join("\n");
}

/** @param {Live} live */
export const shareButton = (live) =>
  workButton(t("Share"), () => share(t("Result"), resultText(live)));

/** @param {Live} live @param {Node[]} more */
export function endingCard(live, ...more) {
  const own = ownResult(live);
  return h(
    "section",
    { class: "card ending" },
    icon("trophy"),
    h("h2", {}, ...describeWinners(live.items, live.contest.entrant)),
    own && h("p", {}, t("You: {result}", { result: own })),
    ...more,
  );
}

/** Goes to the contest with this code, or to its invitation if the player is not in it. @param {string} code @param {AbortSignal} signal */
export async function goToRematch(code, signal, view = "") {
  const { id } = await api("GET", `/invitations/${code}`, { signal, expects: (it) => it.game });
  location.assign(id ? `#/contests/${id}${view}` : `#/join/${code}`);
}
