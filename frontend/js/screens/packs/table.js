// The list as a table to edit, a page at a time: it may have ten thousand rows.
import { t } from "../../lib/i18n.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { field, unseen } from "../../ui/parts.js";
import { createStepper } from "../../ui/stepper.js";
import { rowView } from "./row.js";
import { wantsALook } from "./rows.js";

/** @import {Row} from "./rows.js" */
/** @import {Part} from "./row.js" */

const PAGE = 40;

/** @param {import("./list.js").List} list */
export function wordTable(list) {
  /** The rows that were last searched, and those found. A row stays found while it is mended. */
  let [searched, found] = /** @type {Row[][]} */ ([[], []]);
  let page = 0;
  /** @type {Map<string, ReturnType<typeof rowView>>} */
  let views = new Map();

  const wanted = h("input", { type: "search", dir: "auto", oninput: searchAnew });
  wanted.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const troubled = h("input", { type: "checkbox", onchange: searchAnew });
  const stepper = createStepper("rows", (step) => {
    page += step;
    draw();
  });
  for (const button of stepper.el.querySelectorAll("button")) button.type = "button";
  const finder = h(
    "div",
    { class: "finder" },
    field(t("Find a word or clue"), wanted),
    h("label", { class: "check" }, troubled, t("Only rows left out or in doubt")),
    stepper.el,
  );
  const heads = [unseen(t("Row")), t("Word"), t("Clue"), unseen(t("Keep")), unseen(t("Remark"))];
  const head = heads.map((name) => h("th", { role: "columnheader", scope: "col" }, name));
  const body = h("tbody", { role: "rowgroup" });
  const table = h(
    "table",
    { role: "table", class: "word-table", "aria-label": t("Words") },
    h("thead", { role: "rowgroup" }, h("tr", { role: "row" }, ...head)),
    body,
  );
  const onclick = () => goTo(list.add(), "word");
  const add = h(
    "button",
    { class: "button", type: "button", onclick },
    icon("plus"),
    t("Add a word"),
  );

  function searchAnew() {
    searched = [];
    page = 0;
    draw();
  }

  /** @param {Row} row @param {Part} part */
  function goTo(row, part) {
    if (!found.includes(row)) {
      [wanted.value, troubled.checked] = ["", false];
      searched = found = list.rows;
    }
    page = Math.floor(found.indexOf(row) / PAGE);
    draw();
    views.get(row.id)?.fields[part].focus();
    views.get(row.id)?.el.scrollIntoView({ block: "nearest" });
  }

  /** Goes down the column, and from the last row to a new one. @param {Row} row @param {Part} part */
  function onEnter(row, part) {
    const next = found[found.indexOf(row) + 1];
    if (next) goTo(next, part);
    else if (row.word && found.length === list.rows.length) goTo(list.add(), "word");
    else add.focus();
  }

  function search() {
    searched = list.rows;
    const text = wanted.value.trim().toLowerCase();
    const suits = (/** @type {Row} */ row) =>
      (!troubled.checked || wantsALook(row)) &&
      `${row.word} ${row.clue}`.toLowerCase().includes(text);
    found = searched.length <= PAGE ? searched : searched.filter(suits);
  }

  function draw() {
    if (searched !== list.rows) search();
    finder.hidden = list.rows.length <= PAGE;
    const lastPage = Math.max(Math.ceil(found.length / PAGE) - 1, 0);
    page = Math.min(page, lastPage);
    const shown = found.slice(page * PAGE, (page + 1) * PAGE);
    const [from, to, all] = [page * PAGE + 1, page * PAGE + shown.length, found.length];
    const range = t("{from}–{to} of {all}", { from, to, all });
    const title = all ? range : t("No such rows");
    if (stepper.el.textContent !== title) {
      stepper.draw(title, { first: page === 0, last: page === lastPage });
    }
    views = new Map(shown.map((row) => [row.id, views.get(row.id) ?? rowView(row, list, onEnter)]));
    for (const row of shown) views.get(row.id)?.draw(row);
    const lines = [...views.values()].map((view) => view.el);
    if (lines.length !== body.rows.length || lines.some((line, at) => line !== body.rows[at])) {
      const focused = /** @type {HTMLElement} */ (document.activeElement);
      fill(body, ...lines);
      if (body.contains(focused)) focused.focus({ preventScroll: true });
    }
    set(table, { "data-clued": shown.some((row) => row.clue) });
    table.hidden = !shown.length;
  }

  return { el: h("div", { class: "words" }, finder, table, add), draw, goTo };
}
