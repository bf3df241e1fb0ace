// What only the host can do to a contest.

import { t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { api, refusedWith, unlessGone } from "../../net/api.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { actions, card, linkButton, oneAtATime, userText, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { askForTime } from "./deadline.js";

/** @import {Contest, Entrant} from "../../types.js" */
/** @import {Live} from "./live.js" */

const SLOW = { timeoutMs: 60_000 };
/** For a request that answers with a contest. */
const CHANGE = { ...SLOW, expects: (/** @type {any} */ it) => it.id };

/** A 404 counts as success, because an earlier request may have lost its response. @param {string} path */
export const deleteOnce = (path) => api("DELETE", path, SLOW).catch(unlessGone);

/** @param {Live} live @param {string} action */
const act = ({ contest, change }, action, method = "POST") =>
  change(() => api(method, `/contests/${contest.id}/${action}`, CHANGE));

/** @param {Live} live */
export const startButton = (live) => workButton(t("Start"), () => act(live, "start"), "primary");

/** @param {Live} live */
export const closeButton = (live) =>
  workButton(t("Close the contest…"), async () => {
    const detail = t("Games in play end with what they have, and the standings become final.");
    if (await confirmAction(t("Close the contest?"), detail, t("Close it")))
      await act(live, "close");
  });

/** @param {Contest} contest @param {string} [view] */
export function rematchButton({ id }, view = "") {
  async function rematch() {
    try {
      const next = await api("POST", `/contests/${id}/rematch`, { ...CHANGE, once: true });
      location.assign(`#/contests/${next.id}${view}`);
    } catch (error) {
      if (!refusedWith(error, 422)) throw error;
      toast(t("This contest’s word pack has been deleted, so there can be no rematch."));
    }
  }
  return workButton(t("Rematch"), rematch, "primary");
}

/** @param {Live} live @param {Entrant} item */
export function removeButton({ contest, change }, { entrant, name: stored }) {
  const name = playerName(stored);
  const onclick = oneAtATime(async () => {
    const detail = t(
      "They leave the standings, and cannot join again unless you let them back in.",
    );
    if (!(await confirmAction(t("Remove {name}?", { name }), detail, t("Remove")))) return;
    await change(() => deleteOnce(`/contests/${contest.id}/entrants/${entrant}`));
  });
  const tool = {
    class: "icon-button",
    "aria-label": t("Remove {name}", { name }),
    title: t("Remove"),
    onclick,
  };
  return h("button", tool, icon("close"));
}

/** Null unless the host has removed somebody. @param {Live} live */
export function removedCard(live) {
  const rows = live.contest.removed.map(({ entrant, name: stored }) => {
    const name = playerName(stored);
    const button = workButton(t("Let back in"), () => act(live, `entrants/${entrant}`, "PUT"));
    button.setAttribute("aria-label", t("Let back in: {name}", { name }));
    return h("li", {}, userText(name), button);
  });
  return rows.length ? card(t("Removed"), h("ul", { class: "removed" }, ...rows)) : null;
}

/** @param {Live} live @param {object} body */
const patch = (live, body) =>
  live.change(async () => {
    // The contest's news tells of neither field.
    const { standings, opens_at } = await api("PATCH", `/contests/${live.contest.id}`, {
      ...CHANGE,
      body,
    });
    live.contest = { ...live.contest, standings, opens_at };
  });

/** @param {Live} live @param {"opens_at" | "closes_at"} which @param {string} label */
const timeButton = (live, which, label) =>
  workButton(label, async () =>
    askForTime(which, live.contest[which], (time) => patch(live, { [which]: time })),
  );

/** @param {Live} live */
function standingsButton(live) {
  if (live.contest.standings === "all") {
    return workButton(t("Hide the standings from the class"), () =>
      patch(live, { standings: "host" }),
    );
  }
  return workButton(t("Show the class the standings…"), async () => {
    const detail = t("Every pupil will see their classmates’ names and results in this contest.");
    if (await confirmAction(t("Show the standings?"), detail, t("Show them")))
      await patch(live, { standings: "all" });
  });
}

/** @param {Live} live */
export function hostCard(live) {
  const { id, code, status, locked, entrant, group, for_class } = live.contest;
  const path = `/contests/${id}`;
  const open = status !== "closed";
  async function lock() {
    await act(live, "lock", locked ? "DELETE" : "POST");
    toast(locked ? t("People can join again") : t("Nobody else can join"));
  }
  async function remove() {
    const detail = t("Its standings and report go for good. The players keep their own games.");
    if (!(await confirmAction(t("Delete the contest?"), detail, t("Delete for good")))) return;
    await deleteOnce(path);
    location.replace(group ? `#/groups/${group}` : "#/together");
  }
  const lockButton = Object.assign(workButton(locked ? t("Unlock") : t("Lock the door"), lock), {
    id: "lock",
  });
  return card(
    t("Hosting"),
    actions(
      open && closeButton(live),
      linkButton(`#${path}/screen`, t("Big screen")),
      status !== "waiting" && linkButton(`#${path}/report`, t("Report")),
      open && !entrant && !group && linkButton(`#/join/${code}`, t("Play too")),
      open && !group && lockButton,
      status === "waiting" && group && timeButton(live, "opens_at", t("Opening time…")),
      open && timeButton(live, "closes_at", t("Closing time…")),
      for_class && standingsButton(live),
      workButton(t("Delete…"), remove, "danger"),
    ),
  );
}
