// Makes a pack or edits one. What it saves is what its table shows.
import { plural, t } from "../../lib/i18n.js";
import { ApiError, refusedWith } from "../../net/api.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h, set } from "../../ui/dom.js";
import { field, oneAtATime, workButton } from "../../ui/parts.js";
import { columnFields } from "./columns.js";
import { fingerprint, openDraft } from "./draft.js";
import { packLanguageField } from "./language.js";
import { mayChangeLinks } from "./link.js";
import { List } from "./list.js";
import { alikeNotice } from "./listening.js";
import { reasonFor } from "./reasons.js";
import { makePack, preview, replacePack, withQuery } from "./requests.js";
import { isKept, needsMending, wantsALook } from "./rows.js";
import { sourceFields } from "./source.js";
import { wordTable } from "./table.js";

/** @import {Schemas} from "../../types.js" */
/** @import {Upload} from "./requests.js" */
/** @import {Row} from "./rows.js" */

const MAX_NAME = 40;

/** @param {{name: string} | null} [file] */
const nameOf = (file) => [...(file?.name ?? "").replace(/\.\w+$/, "")].slice(0, MAX_NAME).join("");

/** @param {Row[]} rows */
function tally(rows) {
  const toMend = rows.filter(needsMending).length;
  const inDoubt = rows.filter((row) => row.loose).length;
  const leftOut = rows.filter((row) => row.out).length;
  const others = [
    toMend ? plural(toMend, "{count} to mend", "{count} to mend") : "",
    inDoubt ? plural(inDoubt, "{count} in doubt", "{count} in doubt") : "",
    leftOut ? plural(leftOut, "{count} left out", "{count} left out") : "",
  ];
  const unbroken = others.filter(Boolean).map((each) => each.replaceAll(" ", "\u00a0"));
  const words = plural(rows.filter(isKept).length - toMend, "{count} word", "{count} words");
  return [words, ...unbroken].join(", ");
}

/**
 * A six-letter pack stays one while its words allow, since `any` cuts some scripts into other tiles.
 * @param {Schemas["Pack"]} pack @param {Upload} upload @param {AbortSignal} signal
 */
async function keepingLengths(pack, upload, signal) {
  if (pack.lengths !== "six") return upload;
  const six = withQuery(upload, { lengths: "six" });
  const { skipped, warnings } = await preview(six, signal);
  return skipped.length || warnings.length ? upload : six;
}

/** A save whose answer was lost leaves its draft behind. @param {Schemas["Pack"]} pack */
function forgetIfSaved({ id, name, language, entries }) {
  const { changes, forget } = openDraft(id);
  const hasLanguage = changes.language === undefined || changes.language === (language ?? "");
  if (hasLanguage && changes.key === fingerprint(name, entries)) forget();
}

/**
 * @param {object} options
 * @param {Schemas["Pack"]} [options.pack] The pack to edit, if it is not a new one.
 * @param {AbortSignal} options.signal
 * @param {(pack: Schemas["Pack"]) => unknown} options.onSaved
 * @param {() => unknown} options.onDiscarded
 * @param {() => Promise<void>} [options.onOutdated] Called when a save finds that the pack has changed.
 */
export function packForm({ pack, signal, onSaved, onDiscarded, onOutdated }) {
  if (pack) forgetIfSaved(pack);
  const draft = openDraft(pack?.id ?? "new");
  const list = new List(pack, draft, signal);
  const [columns, table] = [columnFields(list), wordTable(list)];
  const alike = alikeNotice(list, (row) => table.goTo(row, "clue"));
  /** @type {HTMLInputElement} */
  const name = h("input", {
    maxlength: MAX_NAME,
    placeholder: pack?.name ?? t("My words"),
    value: draft.changes.name ?? pack?.name,
    dir: "auto",
    oninput: () => {
      draft.change({ name: name.value });
      draw();
    },
  });
  const source = sourceFields(draft.source, {
    signal,
    onRefused: (error) => fill(problem, reasonFor(error)),
    async onGiven(given, typed) {
      if (!pack && "file" in given && ["", nameOf(draft.source.file)].includes(name.value)) {
        name.value = nameOf(given.file);
        draft.changes.name = name.value;
      }
      set(other, { open: true });
      const isRead = await list.give(given, typed);
      if (isRead && !typed && list.read) columns.el.scrollIntoView({ block: "start" });
    },
  });
  /** @type {HTMLInputElement} */
  const adding = h("input", {
    type: "checkbox",
    checked: draft.changes.adding,
    onchange: () => list.choose({ adding: adding.checked }),
  });
  const keep = h("label", { class: "check" }, adding, t("Keep the pack’s words as well"));
  const summary = h("summary", {}, t("Paste another list, or choose a file"));
  const other = h("details", { open: draft.hasList() }, summary, pack && source, keep);
  const fields = h(
    "div",
    { class: "fields" },
    field(t("Name"), name),
    packLanguageField(list),
    pack ? other : source,
    columns.el,
    table.el,
  );
  const problem = h("div", { class: "problem", role: "alert" });
  const status = h("p", { role: "status" });
  const submit = h("button", { class: "button primary" }, pack ? t("Save") : t("Make the pack"));
  const bar = h("div", { class: "save-bar" }, problem, status, submit);
  const discard = workButton(pack ? t("Discard the changes…") : t("Start again…"), async () => {
    const detail = t("What you have pasted or typed here is forgotten.");
    if (!(await confirmAction(t("Discard this?"), detail, t("Discard")))) return;
    draft.forget();
    onDiscarded();
  });
  table.el.append(discard);
  table.el.after(alike.el);

  function draw() {
    columns.draw();
    table.draw();
    alike.draw();
    fill(problem, list.problem);
    const isReading = list.isWaiting && list.stale.source && draft.hasList();
    const count = list.rows.length ? tally(list.rows) : "";
    const state = pack && !draft.isEmpty() ? t("{tally}. Not saved", { tally: count }) : count;
    const text = isReading ? t("Reading…") : state;
    if (status.textContent !== text) fill(status, text);
    set(table.el, { "aria-busy": list.isWaiting || null });
    set(bar, { "data-stuck": !draft.isEmpty() });
    discard.hidden = draft.isEmpty();
  }

  /** @param {Row[]} faulty */
  function askToMend(faulty) {
    const [{ number }, more] = [faulty[0], faulty.length - 1];
    const onclick = () => {
      list.edit(faulty, { out: true });
      submit.focus();
    };
    const label = more ? t("Drop them") : t("Drop it");
    const drop = h("button", { class: "button", type: "button", onclick }, label);
    const advice = more
      ? plural(
          more,
          "Row {number} and {count} more cannot be used. Mend them, or drop them.",
          "Row {number} and {count} more cannot be used. Mend them, or drop them.",
          { number },
        )
      : t("Row {number} cannot be used. Mend it, or drop it.", { number });
    fill(problem, advice, drop);
    table.goTo(faulty[0], "word");
  }

  /** The saved pack, or nothing if the page has something to show first. */
  async function save() {
    const wasShown = !list.stale.source;
    if (!(await list.settle()) || list.rows.some(needsMending)) return;
    if (!wasShown && list.rows.some(wantsALook)) {
      throw new ApiError(422, {}, t("Some rows are left out or in doubt. Look first."));
    }
    if (!list.rows.some(isKept)) {
      throw new ApiError(422, {}, t("Type or paste your words, or choose a file."));
    }
    const upload = withQuery(list.upload(), { name: name.value.trim() || name.placeholder });
    if (pack) {
      const edited = await keepingLengths(pack, upload, signal);
      if (!(await mayChangeLinks(pack.id, edited, signal))) return;
      draft.change({ key: fingerprint(name.value.trim() || pack.name, list.rows.filter(isKept)) });
      return replacePack(edited, pack, signal).catch(async (error) => {
        if (!refusedWith(error, 412)) throw error;
        await onOutdated?.();
      });
    }
    return makePack(upload, signal);
  }

  const onsubmit = oneAtATime(async () => {
    // Anything typed during the wait would miss the save.
    submit.focus({ preventScroll: true });
    fields.inert = true;
    const saved = await save()
      .catch((error) => fill(problem, reasonFor(error)))
      .finally(() => set(fields, { inert: false }));
    const faulty = list.rows.filter(needsMending);
    if (saved) {
      draft.forget();
      onSaved(saved);
    } else if (faulty.length && !list.problem) askToMend(faulty);
  });

  list.onChange = draw;
  list.open();
  return h("form", { class: "pack-form", onsubmit }, fields, bar);
}
