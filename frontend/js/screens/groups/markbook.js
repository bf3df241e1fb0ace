// A class's markbook: pupils down, and the work that has opened across.
import { formatDay } from "../../lib/calendar.js";
import { localDay } from "../../lib/dates.js";
import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { readItems } from "../../net/groups.js";
import { fill, h } from "../../ui/dom.js";
import { download, XLSX } from "../../ui/download.js";
import {
  actions,
  card,
  linkButton,
  note,
  table,
  tableRow,
  unseen,
  userText,
  workButton,
} from "../../ui/parts.js";
import { dateline, openGroup, scroller } from "./parts.js";

/** @import {Schemas} from "../../types.js" */
/** @typedef {Schemas["MarkbookContest"]} Column */
/** @typedef {Schemas["MarkbookRow"]} Row */

/** Marks at or above the first share of the words are shown as high, and below the second as low. */
const [HIGH, LOW] = [0.8, 0.5];

/** @param {Column} column */
function columnHead({ id, name, opens_at }) {
  const date = formatDay(localDay(new Date(opens_at)), { day: "numeric", month: "short" });
  return h("a", { href: `#/contests/${id}/report` }, userText(name), " ", h("small", {}, date));
}

/** @param {Column} column @param {Row["results"][number]} result @param {string} member */
function markCell({ words, not_begun, status }, result, member) {
  if (!result) {
    return not_begun.includes(member)
      ? h("small", { class: "not-begun" }, t("Not begun"))
      : h("span", {}, "–", unseen(t("Not set for this pupil")));
  }
  const { mark, finished } = result;
  const share = words && finished ? mark / words : null;
  const level = share === null ? null : share >= HIGH ? "high" : share < LOW ? "low" : "middle";
  const text = words ? `${formatNumber(mark)}/${formatNumber(words)}` : formatNumber(mark);
  const state = !finished && h("small", {}, status === "closed" ? t("Unfinished") : t("In play"));
  return h("span", { class: "mark", "data-level": level }, text, " ", state);
}

/** Names those who have not begun the work that is open, or else the latest. @param {Column[]} columns @param {Row[]} pupils */
function notBegunCard(columns, pupils) {
  const open = columns.filter(({ status }) => status === "running");
  const parts = (open.length ? open : columns.slice(-1)).flatMap(({ name, not_begun }) => {
    const names = pupils
      .filter(({ member }) => not_begun.includes(member))
      .map((each) => h("li", {}, userText(each.name)));
    return [
      h("h3", {}, userText(name)),
      names.length ? h("ul", { class: "chips" }, ...names) : note(t("Everybody has begun.")),
    ];
  });
  const section = card(t("Not begun"), ...parts);
  section.ariaLabel = t("Not begun");
  return section;
}

/** @param {import("../../types.js").Screen} screen */
export async function showMarkbook(screen) {
  const group = await openGroup(screen, t("Markbook"), "page group markbook");
  if (!group) return;
  const { root, signal } = screen;
  const path = `/groups/${group.id}`;
  /** @type {Schemas["Markbook"]} */
  const { contests, items } = await readItems(`/${group.id}/results`, signal);
  const hasOpened = (/** @type {number} */ index) => contests[index].status !== "waiting";
  const columns = contests.filter((_, index) => hasOpened(index));
  const back = linkButton(`#${path}`, t("Back to the class"));
  if (!columns.length) {
    return fill(
      root,
      dateline(group.name),
      note(t("Marks appear here once work has opened.")),
      actions(back),
    );
  }
  const body = items.map(({ member, name, results }) =>
    tableRow([
      h("a", { href: `#${path}/pupils/${member}` }, userText(name)),
      ...results
        .filter((_, index) => hasOpened(index))
        .map((result, index) => markCell(columns[index], result, member)),
    ]),
  );
  const marks = scroller(
    t("Marks"),
    table(t("Markbook"), "marks", [t("Pupil"), ...columns.map(columnHead)], body),
  );
  async function save() {
    const file = await api("GET", `${path}/results.xlsx`, {
      signal,
      file: XLSX,
      timeoutMs: 60_000,
    });
    download(`${group?.name} ${localDay()}.xlsx`, file);
  }
  const key = note(
    t(
      "A mark such as 5/6 counts the words that were right without help. Choose a pupil to see their words.",
    ),
  );
  fill(
    root,
    dateline(group.name),
    actions(back, workButton(t("Download for Excel"), save)),
    notBegunCard(columns, items),
    h("section", { class: "card" }, key, marks),
  );
  // The latest weeks matter most.
  marks.scrollLeft = marks.scrollWidth;
}
