// Joining a contest: its code, a name, and which of this device's players joins.
import { formatDeadline } from "../../lib/format.js";
import { api, refusedWith, unlessGone } from "../../net/api.js";
import { readContest } from "../../net/contests.js";
import { keepPlayer, keptName, startPlayer } from "../../net/kept-players.js";
import { storedToken } from "../../net/token.js";
import { fill, h } from "../../ui/dom.js";
import { card, linkButton, note, userText } from "../../ui/parts.js";
import { setAccent } from "../../ui/shell.js";
import { tileRow } from "../../ui/tiles.js";
import { oneFieldForm } from "../me/form.js";
import { othersCard } from "../me/others.js";
import { openPage, showRefusal } from "../page.js";
import { describeContest } from "./describe.js";
import { gameOf } from "./live.js";
import { whoIsPlaying } from "./who.js";

/** @import {Schemas, Screen} from "../../types.js" */
/** @typedef {Schemas["Invitation"]} Door */

export const NAME_INPUT = { id: "name", maxlength: 40, autocomplete: "off", dir: "auto" };

/** @param {string} code @param {AbortSignal} signal @returns {Promise<Door>} */
const readInvitation = (code, signal) =>
  api("GET", `/invitations/${encodeURIComponent(code)}`, {
    authOptional: true,
    signal,
    expects: (it) => it.game,
  });

/** The player's own name, unless the server made it up. @param {AbortSignal} signal */
export async function chosenName(signal) {
  const name = storedToken() && (await api("GET", "/players/me", { signal })).name;
  return name && !/^Player \d+$/.test(name) ? `${name}` : "";
}

/** @param {string} code @param {string} name @returns {Promise<import("../../types.js").Contest>} */
export async function join(code, name) {
  const contest = await api("POST", "/contests/join", {
    body: { code, name },
    expects: (it) => it.id,
  });
  keepPlayer(`${storedToken()}`, name);
  return contest;
}

/** @param {AbortSignal} signal */
export function codeCard(signal) {
  const input = { id: "code", maxlength: 16, autocomplete: "off", autocapitalize: "characters" };
  const form = oneFieldForm("Code", { ...input, spellcheck: "false" }, "Next", async (typed) => {
    const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
    await readInvitation(code, signal);
    location.assign(`#/join/${code}`);
  });
  return card("Join a contest", form);
}

/**
 * @param {Screen} screen @param {string} value The name to fill in.
 * @param {"same" | "new" | null} who Whether this device's player joins or a new one, if known.
 */
function nameForm({ params, signal }, value, who, action = "Join") {
  const form = oneFieldForm("Your name", { ...NAME_INPUT, value }, action, async (name) => {
    who ??= await whoIsPlaying(value, name);
    if (!who) return;
    if (who === "new") await startPlayer();
    // If the name is refused, the next try must not make another player.
    who = "same";
    const { id } = await join(params.code, name);
    if (!signal.aborted) location.replace(`#/contests/${id}`);
  });
  form.querySelector("button")?.classList.add("primary");
  return form;
}

/** @param {Screen} screen @param {Door} door */
async function joinControls(screen, door) {
  const place = h("div", { class: "paged" });
  const name = keptName() ?? (await chosenName(screen.signal));
  const refusal =
    door.status === "closed"
      ? "This contest has closed."
      : door.locked && "The host has locked the door.";
  const privacy = note(
    "The host sees your name and your games, and other players may see your name and results.",
  );
  function asSomeoneElse() {
    const kept = note("Whoever was playing stays on this device, and can switch back.");
    fill(place, nameForm(screen, "", "new"), kept, privacy);
    place.querySelector("input")?.focus();
  }
  const other =
    storedToken() &&
    !refusal &&
    h("button", { class: "button", onclick: asSomeoneElse }, "I’m someone else");
  const room = `#/contests/${door.id}`;
  const known = door.id ? await readContest(door.id, screen.signal) : null;
  function rename() {
    fill(place, nameForm(screen, known?.entrant_name ?? name, "same", "Save"));
    place.querySelector("input")?.focus();
  }
  if (known?.entrant) {
    const back = h(
      "a",
      { class: "button primary", href: room },
      h("span", {}, "Continue as ", userText(known.entrant_name ?? (name || "before"))),
    );
    const renaming = h("button", { class: "button", onclick: rename }, "Change my name");
    fill(place, back, other, door.status !== "closed" && renaming);
  } else if (refusal) {
    fill(
      place,
      h("p", { class: "problem" }, refusal),
      door.id && linkButton(room, "See the contest", true),
    );
  } else fill(place, nameForm(screen, name, storedToken() ? null : "new"), other, privacy);
  return place;
}

/** @param {Screen} screen */
export async function showJoin(screen) {
  openPage(screen, "Join", "page invitation door");
  const { root, params, signal, reopen } = screen;
  if (!params.code) return root.append(codeCard(signal));
  try {
    const door = await readInvitation(params.code, signal);
    setAccent(root, gameOf(door).accent ?? "");
    const invitation = h(
      "section",
      { class: "card" },
      h("div", { class: "picture" }, tileRow("J! O! I! N!")),
      h("h2", {}, userText(door.name)),
      h("p", {}, describeContest(door), h("br"), "Hosted by ", userText(door.host_name)),
      door.closes_at &&
        door.status !== "closed" &&
        note(`It closes ${formatDeadline(door.closes_at)}.`),
      await joinControls(screen, door),
    );
    fill(root, invitation, othersCard(reopen));
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    const detail = "Check the code with the host. The contest may have been deleted.";
    showRefusal(screen, { tiles: "LOST", title: "No contest has this code", detail }, [
      "#/join",
      "Enter a code",
    ]);
  }
}

/** A rematch has the same entrants, so its link leads straight in. @param {Screen} screen */
export async function showRematch({ params, signal }) {
  const invitation = await readInvitation(params.code, signal).catch(unlessGone);
  location.replace(invitation?.id ? `#/contests/${invitation.id}` : `#/join/${params.code}`);
}
