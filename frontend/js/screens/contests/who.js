// A name typed over the one that was filled in may be a correction, or another person.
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
  const dialog = openDialog(
    { title: "Who is playing?", class: "who-dialog" },
    h("p", {}, userText(before), " was playing on this device."),
    button("new", "button primary", "I’m someone else: ", userText(typed)),
    button("same", "button", "I’m ", userText(before), ", with a new name"),
    note("Someone else gets their own games, and ", userText(before), " can switch back."),
  );
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return /** @type {"same" | "new"} */ (dialog.returnValue) || null;
}
