// Takes a list that is pasted, dropped or chosen. Whatever goes wrong, it keeps what it was given.
import { ApiError, api, newKey } from "../../net/api.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { field, oneAtATime, userText } from "../../ui/parts.js";
import { announce } from "../../ui/shell.js";
import { PACKS_PATH } from "./game-type.js";
import { skippedIn, skippedTable } from "./report.js";

/** @import {Schemas} from "../../types.js" */
/** @typedef {{report: Schemas["PackReport"], typed: string | null}} Upload `typed` is null for a file. */

const MAX_BYTES = 2 ** 20;
const MAX_NAME = 40;
const EXAMPLE = "planet - Mars, for one\nrabbit - Long-eared hopper\ngarden - Where roses grow\n…";

/** Read ahead of the request, where a failure would look like an outage. @param {Blob} list */
async function checked(list) {
  if (list.size > MAX_BYTES) throw new ApiError(413, { detail: "A list can be 1 MB at most." });
  const bytes = await list.arrayBuffer().catch(() => {
    throw new ApiError(422, { detail: "That file could not be read. Choose it again." });
  });
  return new Blob([bytes], { type: "application/octet-stream" });
}

/**
 * @param {object} options
 * @param {{id: string, name: string}} [options.pack] The pack to replace, if it is not a new one.
 * @param {string} [options.text]
 * @param {AbortSignal} options.signal
 * @param {(upload: Upload) => unknown} options.onDone
 */
export function packForm({ pack, text = "", signal, onDone }) {
  /** @type {File | null} */
  let file = null;
  const name = h("input", { maxlength: MAX_NAME, placeholder: "My words", value: pack?.name });
  const list = h("textarea", { rows: 7, placeholder: EXAMPLE, autocapitalize: "off" }, text);
  const listField = field("Words and clues, one to a line", list);
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", onchange: () => choose(picker.files?.[0]) });
  const prompt = h("span", {}, h("b", {}, "Choose a file"), " or drop it here: CSV, Excel or text");
  const dropZone = h("label", { class: "drop-zone" }, picker, icon("file"), prompt);
  const chosen = h("p", { class: "chosen" });
  const problem = h("p", { class: "problem", role: "alert" });
  const skipped = h("div");
  const trouble = h("div", { class: "trouble-report" }, problem, skipped);

  /** @param {File | null} [next] */
  function choose(next = null) {
    file = next;
    picker.value = "";
    listField.hidden = !!file;
    fill(chosen);
    if (!file) return list.focus();
    const remove = h(
      "button",
      { class: "button", type: "button", onclick: () => choose() },
      "Remove",
    );
    fill(chosen, userText(file.name), remove);
    name.value ||= [...file.name.replace(/\.\w+$/, "")].slice(0, MAX_NAME).join("");
    announce(`${file.name} is chosen.`);
  }

  async function send() {
    const typed = file ? null : list.value;
    if (typed?.trim() === "") {
      throw new ApiError(422, { detail: "Type or paste at least six words, or choose a file." });
    }
    const body = await checked(file ?? new Blob([list.value]));
    const query = new URLSearchParams(name.value.trim() ? { name: name.value.trim() } : {});
    const path = `${PACKS_PATH}${pack ? `/${pack.id}` : ""}?${query}`;
    const options = { body, signal, timeoutMs: 60_000, key: pack ? undefined : newKey() };
    const report = await api(pack ? "PUT" : "POST", path, options);
    return { report, typed };
  }

  const onsubmit = oneAtATime(async () => {
    fill(problem);
    fill(skipped);
    try {
      onDone(await send());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const refusal = /** @type {Schemas["Problem"]} */ (error.problem);
      const rows = skippedIn(refusal);
      fill(
        problem,
        refusal.errors?.find((each) => each.field === "body")?.message ?? error.message,
      );
      fill(skipped, rows.length > 0 && skippedTable(rows));
      trouble.scrollIntoView({ block: "nearest" });
    }
  });

  // The whole window takes a file, or a near miss would open it in place of the page.
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    set(dropZone, { "data-over": event.type === "dragover" });
    if (event.type !== "drop") return;
    choose(event.dataTransfer.files[0]);
    dropZone.scrollIntoView({ block: "nearest" });
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }

  return h(
    "form",
    { class: "pack-form", onsubmit },
    listField,
    dropZone,
    chosen,
    field("Name", name),
    h("button", { class: "button primary" }, pack ? "Replace the words" : "Make the pack"),
    trouble,
  );
}
