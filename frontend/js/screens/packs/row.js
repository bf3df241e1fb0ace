// One row of the table: its two fields, what is wrong with it, and the button that drops it.
import { t } from "../../lib/i18n.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/shell.js";
import { listenTo } from "./listening.js";
import { isKept, needsMending } from "./rows.js";

/** @import {Row} from "./rows.js" */
/** @typedef {"word" | "clue"} Part */

let made = 0;

/**
 * The roles are spelt out because the rows are laid out as grids, which hides them in Safari.
 * @param {Row} row @param {import("./list.js").List} list
 * @param {(row: Row, part: Part) => void} onEnter
 */
export function rowView(row, list, onEnter) {
  const remark = h("td", { role: "cell", class: "remark", id: `remark-${++made}` });
  /** @param {Part} part @returns {import("../../ui/dom.js").Attributes} */
  const typing = (part) => ({
    dir: "auto",
    enterkeyhint: "next",
    autocomplete: "off",
    "aria-describedby": remark.id,
    oninput: () => list.edit([row], { [part]: fields[part].value }),
    onblur: () => draw(row),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      onEnter(row, part);
    },
  });
  /** @type {Record<Part, HTMLInputElement | HTMLTextAreaElement>} */
  const fields = {
    word: h("input", { placeholder: t("Word"), autocapitalize: "off", ...typing("word") }),
    clue: h("textarea", { placeholder: t("No clue"), rows: 1, ...typing("clue") }),
  };
  const number = h("th", { role: "rowheader", scope: "row" });
  const clueCell = h("td", { role: "cell", class: "clue-cell" }, fields.clue);
  const toggle = h("button", { class: "icon-button", type: "button", onclick: dropOrBringBack });
  const listen = h(
    "button",
    { class: "icon-button listen", type: "button", onclick: () => listenTo(row, list) },
    icon("speaker"),
  );
  const el = h(
    "tr",
    { role: "row" },
    number,
    h("td", { role: "cell" }, fields.word),
    clueCell,
    h("td", { role: "cell", class: "keep" }, toggle, listen),
    remark,
  );
  let remarked = "";

  function dropOrBringBack() {
    list.edit([row], { out: !row.out });
    const { number } = row;
    announce(
      row.out ? t("Row {number} is dropped.", { number }) : t("Row {number} is back.", { number }),
    );
    if (needsMending(row)) fields.word.focus();
  }

  function question() {
    const above = list.rows.slice(0, row.number - 1).findLast(isKept);
    /** @param {string} label @param {() => void} work */
    function answer(label, work) {
      const onclick = () => {
        work();
        toggle.focus();
      };
      return h("button", { class: "button", type: "button", onclick }, label);
    }
    return [
      t("Is this a word, or the end of the clue above?"),
      h(
        "div",
        { class: "replies" },
        answer(t("A word"), () => list.edit([row], { out: false })),
        above &&
          answer(t("Part of the clue"), () => {
            list.edit([above], { clue: `${above.clue} ${row.loose}` });
            list.edit([row], { out: true });
          }),
      ),
    ];
  }

  /** @param {Row} latest */
  function draw(latest) {
    row = latest;
    const state = row.out ? "out" : needsMending(row) ? "fault" : row.loose ? "doubt" : "kept";
    // A field keeps what is being typed in it.
    for (const part of /** @type {const} */ (["word", "clue"])) {
      if (fields[part] !== document.activeElement) fields[part].value = row[part];
    }
    // The cell holds an unseen copy of the clue, which gives the field its height.
    set(clueCell, { "data-clue": fields.clue.value });
    set(fields.word, {
      "aria-label": t("Word {number}", { number: row.number }),
      "aria-invalid": state === "fault",
    });
    for (const field of Object.values(fields)) set(field, { lang: list.language || null });
    set(fields.clue, { "aria-label": t("Clue {number}", { number: row.number }) });
    set(listen, { "aria-label": t("Listen to row {number}", { number: row.number }) });
    // A button that is redrawn between a press and its release loses the click.
    const latestRemark = `${row.number} ${state} ${row.fault}`;
    if (remarked === latestRemark) return;
    remarked = latestRemark;
    const action = row.out ? t("Bring back") : t("Drop");
    const label = row.out
      ? t("Bring back row {number}", { number: row.number })
      : t("Drop row {number}", { number: row.number });
    set(el, { "data-state": state });
    set(toggle, { "aria-label": label, title: action });
    fill(toggle, icon(row.out ? "plus" : "close"));
    fill(number, row.number);
    if (state === "doubt") fill(remark, ...question());
    else if (state === "kept") fill(remark);
    else fill(remark, row.out && h("b", {}, t("Left out."), " "), row.fault);
  }

  return { el, fields, draw };
}
