// Worksheets that cover a pack or a category: the choices, and the pages as they will print.

import { inContext, plural, rich, t } from "../lib/i18n.js";
import { categoryName } from "../lib/names.js";
import { api, refusedWith } from "../net/api.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actions, field, note, userText } from "../ui/parts.js";
import { PACK_GAME } from "./packs/game-type.js";
import { noteInAddress, openPage, showRefusal } from "./page.js";

/** @import {Schemas, Screen, WorksheetsModule} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @typedef {Schemas["Worksheets"]} Worksheets */

/** The most that the server gives at once. */
const BATCH = 20;

const BROKEN_LINK = {
  tiles: inContext("tiles", "LOST"),
  title: t("Nothing to print here"),
  detail: t("The link may be cut short or mistyped, or the pack may have been deleted."),
};

/** @param {Screen} screen @param {number} first @returns {Promise<Worksheets>} */
function readSheets({ params, query, signal }, first) {
  const seed = query.get("seed");
  const asked = new URLSearchParams({
    first: `${first}`,
    limit: `${BATCH}`,
    ...(seed && { seed }),
  });
  const path = `/${PACK_GAME.name}/categories/${params.id}/worksheets?${asked}`;
  return api("GET", path, { authOptional: true, signal });
}

/** A puzzle without clues needs its word bank, so there it is on until it is turned off. @param {Worksheets} sheets @param {URLSearchParams} query */
function wantsBank({ items }, query) {
  const lacksClues = items.some(({ words }) => words.some(({ clue }) => !clue));
  return query.has("bank") ? query.get("bank") === "on" : lacksClues;
}

/** The mark matches a puzzle with its key, even after the pack is edited. @param {Schemas["Worksheet"]} sheet */
const markOf = ({ mark }) => h("small", { class: "sheet-mark" }, t("mark {mark}", { mark }));

/** @param {Worksheets} sheets @param {Child} mark @param {string} title @param {Child} beside @param {Child[]} content */
function page({ category, seed }, mark, title, beside, ...content) {
  const heading = h("div", {}, h("h2", {}, title), h("p", {}, userText(categoryName(category))));
  return h(
    "section",
    { class: "sheet" },
    h("header", {}, heading, beside),
    ...content,
    h(
      "footer",
      {},
      `${PACK_GAME.title} · `,
      ...rich("set {seed}", { seed: userText(seed) }),
      mark && " · ",
      mark,
    ),
  );
}

/** @param {Worksheets} sheets @param {WorksheetsModule} game @param {URLSearchParams} query */
function pages(sheets, { puzzleOf, keyOf }, query) {
  const { category, items, total, has_key } = sheets;
  const puzzles = items.map((sheet) => {
    const name = h("p", { class: "name-line" }, t("Name"));
    const puzzle = puzzleOf(sheet, wantsBank(sheets, query), category.language);
    return page(
      sheets,
      markOf(sheet),
      t("Puzzle {number} of {total}", { number: sheet.number, total }),
      name,
      ...puzzle,
    );
  });
  if (!has_key || query.get("key") === "off") return puzzles;
  const keys = items.map((sheet) =>
    h(
      "div",
      {},
      h("h3", {}, t("Puzzle {number}", { number: sheet.number }), " ", markOf(sheet)),
      keyOf(sheet, category.language),
    ),
  );
  return [
    ...puzzles,
    page(sheets, null, t("Answer key"), null, h("div", { class: "sheet-keys" }, ...keys)),
  ];
}

/** @param {Screen} screen @param {number} first @param {number} total */
function batchPicker(screen, first, total) {
  const options = [];
  for (let from = 1; from <= total; from += BATCH) {
    const range = t("{from} to {to}", { from, to: Math.min(from + BATCH - 1, total) });
    options.push(h("option", { value: from, selected: from === first }, range));
  }
  const select = h("select", {}, ...options);
  select.addEventListener("change", () => {
    noteInAddress(screen, { first: select.value });
    screen.reopen();
  });
  return field(t("Puzzles to print"), select);
}

/** @param {Screen} screen @param {Worksheets} sheets @param {number} first @param {() => void} draw */
function choices(screen, sheets, first, draw) {
  const { category, total, has_key } = sheets;
  const { query } = screen;
  /** @param {string} label @param {string} name @param {boolean} checked */
  function tick(label, name, checked) {
    const box = h("input", { type: "checkbox", checked });
    box.addEventListener("change", () => {
      noteInAddress(screen, { [name]: box.checked ? "on" : "off" });
      draw();
    });
    return h("label", {}, box, label);
  }
  const others = new URLSearchParams(query);
  others.delete("seed");
  others.delete("first");
  const shuffle = () => location.assign(`#/print/${category.id}?${others}`);
  return h(
    "section",
    { class: "card print-choices" },
    h("h2", {}, userText(categoryName(category))),
    h(
      "p",
      {},
      plural(
        total,
        "It takes {count} puzzle to use every word. Each fits an A4 or Letter page.",
        "It takes {count} puzzles to use every word. Each fits an A4 or Letter page.",
      ),
    ),
    total > BATCH && batchPicker(screen, first, total),
    has_key
      ? h(
          "div",
          { class: "ticks" },
          tick(t("Word bank"), "bank", wantsBank(sheets, query)),
          tick(t("Answer key"), "key", query.get("key") !== "off"),
        )
      : note(t("Only the pack’s owner can print its word bank and answer key.")),
    actions(
      h("button", { class: "button primary", onclick: () => print() }, icon("print"), t("Print")),
      h("button", { class: "button", onclick: shuffle }, icon("shuffle"), t("Shuffle")),
    ),
  );
}

/** @param {Screen} screen */
export async function showPrint(screen) {
  const { root, query } = screen;
  openPage({ ...screen, gameType: PACK_GAME }, t("Worksheets"), "page printing");
  const first = Number(query.get("first") ?? 1);
  try {
    const [sheets, game] = await Promise.all([
      readSheets(screen, first),
      /** @type {Promise<WorksheetsModule>} */ (PACK_GAME.load.worksheets?.()),
    ]);
    if (!sheets.items.length) {
      // The pack has been shortened since the link was made.
      noteInAddress(screen, { first: "1" });
      return screen.reopen();
    }
    noteInAddress(screen, { seed: sheets.seed });
    const paper = h("div", { class: "sheets" });
    const draw = () => fill(paper, ...pages(sheets, game, query));
    draw();
    root.append(choices(screen, sheets, first, draw), paper);
    // Picking other puzzles opens the screen afresh.
    if (query.has("first")) root.querySelector("select")?.focus();
  } catch (error) {
    if (!refusedWith(error, 404) && !refusedWith(error, 422)) throw error;
    showRefusal(screen, BROKEN_LINK, ["#/packs", t("Make a pack")]);
  }
}
