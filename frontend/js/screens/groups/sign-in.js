// Signing in with a pupil's card, which is scanned or typed, and handing the device to the next pupil.
import { inContext, t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { api, refusedWith } from "../../net/api.js";
import { keepPlayer, keptName, playerOf } from "../../net/kept-players.js";
import { becomePlayer, hasPlayer } from "../../net/player.js";
import { isPupil, notePupil } from "../../net/pupil.js";
import { SERVER_URL } from "../../net/server.js";
import { storedToken } from "../../net/token.js";
import { handOverButton, signPupilOut } from "../../play/handover.js";
import { fill, h } from "../../ui/dom.js";
import { card, field, note } from "../../ui/parts.js";
import { hasAnythingToKeep } from "../me/devices.js";
import { othersCard } from "../me/others.js";
import { openPage, showRefusal } from "../page.js";
import { CODE, form } from "./parts.js";
import { signTeachersOut } from "./teachers.js";

/** @import {Schemas, Screen} from "../../types.js" */

/** With its class's code, a card works even while somebody else in the room is guessing. */
const CLASS_CODE = `class-code@${SERVER_URL}`;

/** @param {string} code */
export const rememberClassCode = (code) => remember(CLASS_CODE, code);

/** @param {Screen} screen */
export function showNotForPupils(screen) {
  openPage(screen, "Sixgrid", "page");
  const detail = t(
    "You are signed in with a pupil’s card. If somebody else needs this device, hand it over.",
  );
  showRefusal(
    screen,
    { tiles: inContext("tiles", "LOCK"), title: t("This page is not for pupils"), detail },
    ["#/", t("Home")],
  );
  screen.root.querySelector(".actions")?.append(handOverButton());
}

/** @param {string} card @param {string | null} code @returns {Promise<Schemas["SignedIn"]>} */
const redeem = (card, code) =>
  api("POST", "/groups/sign-in", {
    body: { card, code },
    auth: false,
    expects: (it) => it.token,
  }).catch((error) => {
    // The device may last have been used by another class.
    if (code && refusedWith(error, 404)) return redeem(card, null);
    throw error;
  });

/**
 * Teachers, and a pupil who was playing, are signed out. Anybody else stays on the device, because
 * they have no card to come back with. Returns false if somebody chooses to go on playing.
 * @param {AbortSignal} signal
 */
async function makeWay(signal) {
  if (!(await signTeachersOut(signal))) return false;
  if (isPupil()) return signPupilOut();
  const token = storedToken();
  const before = token && (await playerOf(token));
  if (before && (await hasAnythingToKeep(token))) keepPlayer(token, keptName() ?? before.name);
  return true;
}

/** @param {string} card @param {string | null} code @param {AbortSignal} signal */
async function signIn(card, code, signal) {
  const pupil = await redeem(card, code);
  if (!(await makeWay(signal))) return;
  rememberClassCode(pupil.group.code);
  notePupil(pupil);
  becomePlayer(pupil.token);
  location.replace("#/");
}

/** @param {Screen} screen */
export async function showSignIn(screen) {
  openPage(screen, t("Pupil’s card"), "page invitation sign-in");
  const { root, params, signal } = screen;
  // The next pupil must not find this card with Back.
  history.replaceState(null, "", "#/card");
  if (params.code) rememberClassCode(params.code);
  // If the cookie's player has gone, that must not stop a card.
  await hasPlayer().catch(() => {});
  const input = h("input", {
    ...CODE,
    required: true,
    placeholder: "ABCDE-23456",
    value: params.card,
  });
  const entry = form(
    t("Sign in"),
    () => signIn(input.value.trim(), recall(CLASS_CODE), signal),
    field(t("The code on your card"), input),
  );
  fill(
    root,
    card(
      t("Who is playing?"),
      entry,
      note(
        t(
          "You can also scan the card with this device’s camera. If you have lost it, ask your teacher.",
        ),
      ),
    ),
    !isPupil() && othersCard(() => location.assign("#/")),
    !storedToken() &&
      h("div", { class: "links" }, h("a", { href: "#/code" }, t("I am the teacher"))),
  );
  if (params.card) entry.requestSubmit();
  else input.focus();
}
