// A teacher never stays in a browser that a pupil signs in on, because the pupil could switch to them.
import { plural, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { unprintedCards } from "../../net/groups.js";
import { playerOf } from "../../net/kept-players.js";
import { signOut } from "../../net/player.js";
import { tokensInStorage } from "../../net/player-storage.js";
import { storedToken } from "../../net/token.js";
import { settleMoves } from "../../play/handover.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field, note, workButton } from "../../ui/parts.js";
import { makeCode } from "../me/recovery.js";
import { CODE, form, refusal } from "./parts.js";

/** @import {Group} from "../../net/groups.js" */
/** @typedef {{id: string, token: string, hasCode: boolean, classes: Group[]}} Teacher */

/** @param {string} token @param {AbortSignal} signal @returns {Promise<Teacher | null>} */
async function teacherOf(token, signal) {
  const player = await playerOf(token);
  if (!player || player.pupil_of) return null;
  /** @type {{items: Group[]}} */
  const { items } = await api("GET", "/groups", { token, signal, expects: (it) => it.items });
  const classes = items.filter(({ kind }) => kind === "class");
  const { id, has_recovery_code: hasCode } = player;
  return classes.length ? { id, token, hasCode, classes } : null;
}

/** The cards leave the browser with their teacher, who may want to print them first. @param {string} token @param {Group} group */
function cardsNotice(token, group) {
  const { length } = unprintedCards(group, token);
  if (!length) return null;
  const text = plural(
    length,
    "Signing out removes {count} card for {name} from this device. Print it first if you need it.",
    "Signing out removes {count} cards for {name} from this device. Print them first if you need them.",
    { name: group.name },
  );
  return note(text);
}

/** Throws a refusal unless the code brings back this teacher. @param {Teacher} teacher @param {string} code */
async function checkCode({ id }, code) {
  const options = { body: { code }, auth: false, expects: (/** @type {any} */ it) => it.token };
  const player = await api("POST", "/players/recover", options);
  await api("POST", "/players/me/sign-out", { token: player.token, empty: true });
  if (player.id !== id) throw refusal(t("That is somebody else’s recovery code."));
}

/**
 * The steps to `leave`. The teacher types their recovery code while it is not on the screen, so
 * that no series of taps can lose the class. There is no Copy button, because the pupil would get
 * the clipboard.
 * @param {Teacher} teacher @param {() => void} leave
 */
function codeSteps(teacher, leave) {
  const place = h("div", { class: "group-form" });
  /** @param {boolean} replace */
  async function make(replace) {
    const code = await makeCode(teacher.token, replace);
    if (!code) return;
    const shown = h("div", { class: "shown-code", tabindex: -1 }, h("code", {}, code));
    const advice = t(
      "Keep it somewhere safe: it is not shown again. Whoever enters it becomes you.",
    );
    const done = workButton(t("I have written it down"), async () => ask().focus(), "primary");
    fill(place, shown, note(advice), done);
    shown.focus();
  }
  function ask() {
    const input = h("input", { ...CODE, maxlength: 40, required: true });
    const submit = () => checkCode(teacher, input.value).then(leave);
    fill(
      place,
      form(t("Sign the teacher out"), submit, field(t("The teacher’s recovery code"), input)),
      workButton(t("Make a new code…"), () => make(true)),
    );
    return input;
  }
  if (teacher.hasCode) ask();
  else
    fill(
      place,
      workButton(t("Make a recovery code"), () => make(false), "primary"),
    );
  return place;
}

/** @param {Teacher} teacher @returns {Promise<boolean>} Whether they agree to be signed out. */
function askToLeave(teacher) {
  const dialog = openDialog(
    { title: t("A teacher is signed in here") },
    h(
      "p",
      {},
      t("Ask your teacher to sign out first. They need their recovery code to come back."),
    ),
    codeSteps(teacher, () => dialog.close("leave")),
    ...teacher.classes.map((group) => cardsNotice(teacher.token, group)),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "leave")),
  );
}

/**
 * Signs out every teacher in this browser, whether they are playing or only kept. If any of them
 * declines, nobody is signed out and the result is false.
 * @param {AbortSignal} signal
 */
export async function signTeachersOut(signal) {
  const tokens = [...new Set([storedToken(), ...tokensInStorage()])];
  const found = await Promise.all(tokens.map((token) => token && teacherOf(token, signal)));
  const teachers = found.flatMap((each) => each || []);
  for (const teacher of teachers) {
    if (!(await askToLeave(teacher)) || !(await settleMoves(teacher.token))) return false;
  }
  for (const { token } of teachers) signOut(token);
  return true;
}
