// What only the host can do to a contest.
import { api, newKey, refusedWith } from "../../net/api.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { actions, card, linkButton, oneAtATime, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";

/** @import {Contest, Entrant} from "../../types.js" */

const SLOW = { timeoutMs: 60_000 };
/** For a request that answers with a contest. */
const CHANGE = { ...SLOW, expects: (/** @type {any} */ it) => it.id };

/** What is gone already, perhaps by an attempt whose answer was lost, is gone. @param {string} path */
export const deleteOnce = (path) =>
  api("DELETE", path, SLOW).catch((error) => {
    if (!refusedWith(error, 404)) throw error;
  });

/** @param {Contest} contest */
export const startButton = ({ id }) =>
  workButton("Start", () => api("POST", `/contests/${id}/start`, CHANGE), "primary");

/** @param {Contest} contest @param {string} [view] */
export function rematchButton({ id }, view = "") {
  const key = newKey();
  async function rematch() {
    const next = await api("POST", `/contests/${id}/rematch`, { ...CHANGE, key });
    location.assign(`#/contests/${next.id}${view}`);
  }
  return workButton("Rematch", rematch, "primary");
}

/** @param {Contest} contest @param {Entrant} item */
export function removeButton({ id }, { entrant, name }) {
  const onclick = oneAtATime(async () => {
    const detail = "They leave the standings, and cannot join again.";
    if (!(await confirmAction(`Remove ${name}?`, detail, "Remove"))) return;
    await deleteOnce(`/contests/${id}/entrants/${entrant}`);
  });
  const tool = { class: "icon-button", "aria-label": `Remove ${name}`, title: "Remove", onclick };
  return h("button", tool, icon("close"));
}

/** @param {Contest} contest */
export function hostCard({ id, code, status, locked, entrant }) {
  const path = `/contests/${id}`;
  const open = status !== "closed";
  async function lock() {
    await api(locked ? "DELETE" : "POST", `${path}/lock`, CHANGE);
    toast(locked ? "People can join again" : "Nobody else can join");
  }
  async function close() {
    const detail = "Games in play end with what they have, and the standings become final.";
    if (await confirmAction("Close the contest?", detail, "Close it")) {
      await api("POST", `${path}/close`, CHANGE);
    }
  }
  async function remove() {
    const detail = "Its standings and report go for good. The players keep their own games.";
    if (!(await confirmAction("Delete the contest?", detail, "Delete for good"))) return;
    await deleteOnce(path);
    location.replace("#/together");
  }
  return card(
    "Hosting",
    actions(
      open && workButton("Close the contest…", close),
      linkButton(`#${path}/screen`, "Big screen"),
      status !== "waiting" && linkButton(`#${path}/report`, "Report"),
      open && !entrant && linkButton(`#/join/${code}`, "Play too"),
      open && workButton(locked ? "Unlock" : "Lock the door", lock),
      workButton("Delete…", remove, "danger"),
    ),
  );
}
