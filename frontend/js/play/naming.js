// Asks a player for a name before a challenge shows it to a friend.

import { LANGUAGE, t } from "../lib/i18n.js";
import { isMadeUp } from "../lib/names.js";
import { ApiError, api, hasPlayer } from "../net/api.js";
import { isPupil } from "../net/pupil.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { actions, field, oneAtATime } from "../ui/parts.js";

/** Whether the player has yet to choose a name. @param {AbortSignal} [signal] */
export async function needsName(signal) {
  if (!(await hasPlayer())) return true;
  if (isPupil()) return false;
  const options = { signal, quiet: true };
  return isMadeUp((await api("GET", "/players/me", options)).name);
}

/** A field for the player's name, which may be left empty. */
export function nameField() {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {HTMLInputElement} */
  const input = h("input", { maxlength: 40, autocomplete: "nickname", dir: "auto" });
  return {
    input,
    parts: [field(t("Your name"), input), problem],
    /** Saves the name, if there is one. False if the server refuses it. */
    async save() {
      const name = input.value.trim();
      fill(problem);
      try {
        if (name)
          await api("PATCH", "/players/me", {
            body: { name, language: LANGUAGE },
            expects: (it) => it.id,
          });
        return true;
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 422) throw error;
        fill(problem, error.message);
        input.focus();
        return false;
      }
    },
  };
}

/**
 * Wraps the sending of a challenge, so that a player without a name is asked for one first.
 * @param {() => Promise<unknown>} send
 */
export function withName(send) {
  // This is asked ahead, because a browser lets a page share only right after a tap.
  let isNeeded = needsName().catch(() => false);
  return async () => {
    if (!(await isNeeded)) return send();
    const name = nameField();
    const onsubmit = oneAtATime(async () => {
      if (!(await name.save())) return;
      isNeeded = Promise.resolve(false);
      dialog.close();
      await send();
    });
    const form = h(
      "form",
      { class: "naming", onsubmit },
      h("p", {}, t("Your friend sees this name. It is also shown on leaderboards and replays.")),
      ...name.parts,
      actions(h("button", { class: "button primary" }, t("Send the link"))),
    );
    const dialog = openDialog({ title: t("Who is challenging?") }, form);
    name.input.focus();
  };
}
