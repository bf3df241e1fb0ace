// A name typed over the one that was filled in may be a correction, or another person.

import { rich, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { note, userText } from "../../ui/parts.js";

/**
 * Asks who is playing, if the name has changed. The result is null if the dialog is dismissed.
 * @param {string | undefined} before The name of this device's player. @param {string} typed
 * @returns {Promise<"same" | "new" | null>}
 */
export async function whoIsPlaying(before, typed) {
  if (!before || before.toLowerCase() === typed.toLowerCase()) return "same";
  /** @param {string} answer @param {string} className @param {(string | Node)[]} label */
  const button = (answer, className, ...label) =>
    h("button", { class: className, onclick: () => dialog.close(answer) }, h("span", {}, ...label));
  const earlier = () => ({ name: userText(playerName(before)) });
  const dialog = openDialog(
    { title: t("Who is playing?"), class: "who-dialog" },
    h("p", {}, ...rich("{name} was playing on this device.", earlier())),
    button("new", "button primary", ...rich("I’m someone else: {name}", { name: userText(typed) })),
    button("same", "button", ...rich("I’m {name}, with a new name", earlier())),
    note(...rich("Someone else gets their own games, and {name} can switch back.", earlier())),
  );
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return /** @type {"same" | "new"} */ (dialog.returnValue) || null;
}
