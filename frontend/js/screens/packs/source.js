// Where a list comes in: pasted, typed, chosen or dropped.
import { rich, t } from "../../lib/i18n.js";
import { ApiError } from "../../net/api.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { field, userText } from "../../ui/parts.js";
import { MAX_BYTES, tooLarge } from "./requests.js";

/** @import {Source} from "./draft.js" */

const EXAMPLE = t("because\nice cream - A cold treat\nFebruary: The shortest month\n…");

/** @param {File} file @returns {Promise<Source["file"]>} */
const readFile = (file) =>
  new Promise((resolve, reject) => {
    if (file.size > MAX_BYTES) throw tooLarge();
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: `${reader.result}`.split(",")[1] });
    reader.onerror = () =>
      reject(new ApiError(422, {}, t("That file could not be read. Choose it again.")));
    reader.readAsDataURL(new Blob([file], { type: "application/octet-stream" }));
  });

/**
 * @param {Source} source As the draft has it.
 * @param {object} options
 * @param {(source: Partial<Source>, typed: boolean) => unknown} options.onGiven
 * @param {(error: unknown) => unknown} options.onRefused
 * @param {AbortSignal} options.signal
 */
export function sourceFields(source, { onGiven, onRefused, signal }) {
  const oninput = (/** @type {InputEvent} */ { inputType }) =>
    onGiven({ text: box.value }, !inputType?.startsWith("insertFrom"));
  const asTyped = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", { rows: 4, placeholder: EXAMPLE, ...asTyped, oninput }, source.text);
  const boxField = field(t("Words and clues: paste or type"), box);
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", onchange: () => take(picker.files?.[0]) });
  const prompt = h(
    "span",
    {},
    ...rich("<b>Choose a file</b> or drop it here: CSV, Excel or text", {
      b: (text) => h("b", {}, text),
    }),
  );
  const dropZone = h("label", { class: "drop-zone" }, picker, icon("file"), prompt);
  const chosen = h("p", { class: "chosen" });
  const el = h("div", { class: "source" }, boxField, dropZone, chosen);

  function draw() {
    boxField.hidden = !!source.file;
    const remove = h("button", { class: "button", type: "button", onclick: putAway }, t("Remove"));
    fill(chosen, ...(source.file ? [userText(source.file.name), remove] : []));
  }

  function putAway() {
    onGiven({ file: null }, false);
    draw();
    box.focus();
  }

  /** @param {File} [given] */
  async function take(given) {
    if (!given || el.closest("[inert]")) return;
    const file = await readFile(given).catch((error) => void onRefused(error));
    picker.value = "";
    if (!file) return;
    onGiven({ file }, false);
    draw();
  }

  // The whole window takes a file, or a near miss would open it in place of the page.
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    set(dropZone, { "data-over": event.type === "dragover" });
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }

  draw();
  return el;
}
