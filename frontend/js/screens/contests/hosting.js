// What only the host can do to a contest.
import { api, refusedWith, unlessGone } from "../../net/api.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { actions, card, linkButton, oneAtATime, userText, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { askForDeadline } from "./deadline.js";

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
export const startButton = (live) => workButton("Start", () => act(live, "start"), "primary");

/** @param {Live} live */
export const closeButton = (live) =>
  workButton("Close the contest…", async () => {
    const detail = "Games in play end with what they have, and the standings become final.";
    if (await confirmAction("Close the contest?", detail, "Close it")) await act(live, "close");
  });

/** @param {Contest} contest @param {string} [view] */
export function rematchButton({ id }, view = "") {
  async function rematch() {
    try {
      const next = await api("POST", `/contests/${id}/rematch`, { ...CHANGE, once: true });
      location.assign(`#/contests/${next.id}${view}`);
    } catch (error) {
      if (!refusedWith(error, 422)) throw error;
      toast("This contest’s word pack has been deleted, so there can be no rematch.");
    }
  }
  return workButton("Rematch", rematch, "primary");
}

/** @param {Live} live @param {Entrant} item */
export function removeButton({ contest, change }, { entrant, name }) {
  const onclick = oneAtATime(async () => {
    const detail = "They leave the standings, and cannot join again unless you let them back in.";
    if (!(await confirmAction(`Remove ${name}?`, detail, "Remove"))) return;
    await change(() => deleteOnce(`/contests/${contest.id}/entrants/${entrant}`));
  });
  const tool = { class: "icon-button", "aria-label": `Remove ${name}`, title: "Remove", onclick };
  return h("button", tool, icon("close"));
}

/** Null unless the host has removed somebody. @param {Live} live */
export function removedCard(live) {
  const rows = live.contest.removed.map(({ entrant, name }) => {
    const button = workButton("Let back in", () => act(live, `entrants/${entrant}`, "PUT"));
    button.setAttribute("aria-label", `Let back in: ${name}`);
    return h("li", {}, userText(name), button);
  });
  return rows.length ? card("Removed", h("ul", { class: "removed" }, ...rows)) : null;
}

/** @param {Live} live */
function deadlineButton({ contest, change }) {
  const save = (/** @type {string | null} */ closes_at) =>
    change(() => api("PATCH", `/contests/${contest.id}`, { ...CHANGE, body: { closes_at } }));
  return workButton("Closing time…", async () => askForDeadline(contest.closes_at, save));
}

/** @param {Live} live */
export function hostCard(live) {
  const { id, code, status, locked, entrant } = live.contest;
  const path = `/contests/${id}`;
  const open = status !== "closed";
  async function lock() {
    await act(live, "lock", locked ? "DELETE" : "POST");
    toast(locked ? "People can join again" : "Nobody else can join");
  }
  async function remove() {
    const detail = "Its standings and report go for good. The players keep their own games.";
    if (!(await confirmAction("Delete the contest?", detail, "Delete for good"))) return;
    await deleteOnce(path);
    location.replace("#/together");
  }
  const lockButton = Object.assign(workButton(locked ? "Unlock" : "Lock the door", lock), {
    id: "lock",
  });
  return card(
    "Hosting",
    actions(
      open && closeButton(live),
      linkButton(`#${path}/screen`, "Big screen"),
      status !== "waiting" && linkButton(`#${path}/report`, "Report"),
      open && !entrant && linkButton(`#/join/${code}`, "Play too"),
      open && lockButton,
      open && deadlineButton(live),
      workButton("Delete…", remove, "danger"),
    ),
  );
}
