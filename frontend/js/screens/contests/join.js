// Joining a contest: its code, a name, and which of this device's players joins.

import { formatDeadline } from "../../lib/format.js";
import { inContext, rich, t } from "../../lib/i18n.js";
import { isMadeUp, playerName } from "../../lib/names.js";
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
  return name && !isMadeUp(name) ? `${name}` : "";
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
  const form = oneFieldForm(
    t("Code"),
    { ...input, spellcheck: "false" },
    t("Next"),
    async (typed) => {
      const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
      await readInvitation(code, signal);
      location.assign(`#/join/${code}`);
    },
  );
  return card(t("Join a contest"), form);
}

/**
 * @param {Screen} screen @param {string} value The name to fill in.
 * @param {"same" | "new" | null} who Whether this device's player joins or a new one, if known.
 */
function nameForm({ params, signal }, value, who, action = t("Join")) {
  const form = oneFieldForm(t("Your name"), { ...NAME_INPUT, value }, action, async (name) => {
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
      ? t("This contest has closed.")
      : door.locked && t("The host has locked the door.");
  const privacy = note(
    t("The host sees your name and your games, and other players may see your name and results."),
  );
  function asSomeoneElse() {
    const kept = note(t("Whoever was playing stays on this device, and can switch back."));
    fill(place, nameForm(screen, "", "new"), kept, privacy);
    place.querySelector("input")?.focus();
  }
  const other =
    storedToken() &&
    !refusal &&
    h("button", { class: "button", onclick: asSomeoneElse }, t("I’m someone else"));
  const room = `#/contests/${door.id}`;
  const known = door.id ? await readContest(door.id, screen.signal) : null;
  function rename() {
    fill(place, nameForm(screen, known?.entrant_name ?? name, "same", t("Save")));
    place.querySelector("input")?.focus();
  }
  if (known?.entrant) {
    const called = known.entrant_name ?? name;
    const back = h(
      "a",
      { class: "button primary", href: room },
      h(
        "span",
        {},
        ...(called
          ? rich("Continue as {name}", { name: userText(playerName(called)) })
          : [t("Continue as before")]),
      ),
    );
    const renaming = h("button", { class: "button", onclick: rename }, t("Change my name"));
    fill(place, back, other, door.status !== "closed" && renaming);
  } else if (refusal) {
    fill(
      place,
      h("p", { class: "problem" }, refusal),
      door.id && linkButton(room, t("See the contest"), true),
    );
  } else fill(place, nameForm(screen, name, storedToken() ? null : "new"), other, privacy);
  return place;
}

/** @param {Screen} screen */
export async function showJoin(screen) {
  openPage(screen, t("Join"), "page invitation door");
  const { root, params, signal, reopen } = screen;
  if (!params.code) return root.append(codeCard(signal));
  try {
    const door = await readInvitation(params.code, signal);
    setAccent(root, gameOf(door).accent ?? "");
    const invitation = h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "picture" },
        tileRow([...inContext("tiles", "JOIN")].map((letter) => `${letter}!`).join(" ")),
      ),
      h("h2", {}, userText(door.name)),
      h(
        "p",
        {},
        describeContest(door),
        h("br"),
        ...rich("Hosted by {name}", { name: userText(playerName(door.host_name)) }),
      ),
      door.closes_at &&
        door.status !== "closed" &&
        note(t("It closes {when}.", { when: formatDeadline(door.closes_at) })),
      await joinControls(screen, door),
    );
    fill(root, invitation, othersCard(reopen));
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    const detail = t("Check the code with the host. The contest may have been deleted.");
    showRefusal(
      screen,
      { tiles: inContext("tiles", "LOST"), title: t("No contest has this code"), detail },
      ["#/join", t("Enter a code")],
    );
  }
}

/** A rematch has the same entrants, so its link leads straight in. @param {Screen} screen */
export async function showRematch({ params, signal }) {
  const invitation = await readInvitation(params.code, signal).catch(unlessGone);
  location.replace(invitation?.id ? `#/contests/${invitation.id}` : `#/join/${params.code}`);
}
