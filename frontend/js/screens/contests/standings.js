// The live table. Rows are kept from one drawing to the next, so that they can slide.
import { plural, t } from "../../lib/i18n.js";
import { fill, h, set } from "../../ui/dom.js";
import { describePlayer, note, table, unseen } from "../../ui/parts.js";
import { describePresence, describeProgress } from "./describe.js";

/** @import {Entrant} from "../../types.js" */
/** @import {Live} from "./live.js" */

const SLIDE = { duration: 400, easing: "ease-out" };

/** Puts a list's children in this order, moving as few as it can. @param {Element} list @param {HTMLElement[]} rows */
function arrange(list, rows) {
  const focused = document.activeElement;
  const tops = new Map(rows.filter((row) => row.isConnected).map((row) => [row, row.offsetTop]));
  for (const row of [...list.children]) if (!rows.some((each) => each === row)) row.remove();
  for (const [index, row] of rows.entries()) {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shifts = [...tops].map(([row, top]) => ({ row, shift: top - row.offsetTop }));
  for (const { row, shift } of shifts) {
    if (shift) row.animate({ translate: [`0 ${shift}px`, "0 0"] }, SLIDE);
  }
}

/**
 * @param {Live} live
 * @param {{tool?: (item: Entrant) => Node, limit?: number, unfolds?: boolean}} options `tool` ends
 *   each row. A table that `unfolds` keeps the reader's row past its `limit`, and offers the rest.
 */
export function createStandings(live, { tool, limit, unfolds }) {
  const columns = Object.entries(live.module.COLUMNS);
  const heads = [unseen(t("Rank")), t("Player"), ...columns.map(([name]) => name)];
  const shown = table(
    t("Standings"),
    "leaders",
    tool ? [...heads, unseen(t("Remove"))] : heads,
    [],
  );
  const [title, foot] = [h("h2", { tabindex: -1 }), note()];
  function unfold() {
    limit = undefined;
    live.followAllRows();
    draw();
    title.focus({ preventScroll: true });
  }
  const more = h("button", { class: "button", onclick: unfold });
  const el = h("section", { class: "card standings" }, title, shown, more, foot);
  shown.style.setProperty("--figures", `${columns.length}`);
  set(shown, { "data-tool": !!tool });
  /** @type {Map<string, HTMLTableRowElement>} */
  const rows = new Map();

  /** @param {Live["items"][number]} item */
  function drawRow(item) {
    const { entrant, rank, begun } = item;
    const cells = () => [h("td"), h("th", { scope: "row" }), ...columns.map(() => h("td"))];
    const row = rows.get(entrant) ?? h("tr", {}, ...cells(), tool && h("td", {}, tool(item)));
    rows.set(entrant, row);
    const [place, name, ...figures] = row.cells;
    const isOwn = entrant === live.contest.entrant;
    const badge = { class: "rank", "data-podium": !!rank && rank <= 3 };
    const progress =
      item.here === false
        ? h("small", { "data-away": true }, t("Not here"))
        : h("small", {}, describeProgress(item, live.contest));
    set(row, { "data-you": isOwn });
    fill(place, begun && rank ? h("span", badge, rank) : "–");
    const who = h("span", { class: "who" }, ...describePlayer(item), isOwn && ` ${t("(you)")}`);
    fill(name, h("div", { class: "entrant" }, who, " ", progress));
    for (const [index, [, value]] of columns.entries())
      fill(figures[index], begun && value(item, live.contest));
    return row;
  }

  function draw() {
    const { contest, items, module } = live;
    const waiting = contest.status === "waiting";
    const hidden = contest.standings === "host" && !contest.host;
    const listed = items.filter(({ you }, index) => !limit || index < limit || (unfolds && you));
    // An entrant's page is sent only some of the rows until it asks for all.
    const total = hidden ? items.length : Math.max(items.length, contest.entrants);
    const unlisted = total - listed.length;
    set(el, { "data-status": contest.status });
    set(more, { hidden: !(unfolds && unlisted) });
    fill(more, t("Show all {total}", { total }));
    set(shown, { hidden: !items.length });
    const heading = contest.status === "closed" ? t("Final standings") : t("Standings");
    fill(title, waiting ? describePresence(live) : hidden ? t("Your result") : heading);
    arrange(shown.tBodies[0], listed.map(drawRow));
    const rule = hidden ? t("Only the host sees the standings.") : module.RULE;
    const empty =
      contest.status === "closed" ? t("Nobody joined.") : t("People appear here as they join.");
    fill(
      foot,
      unlisted > 0 && !unfolds && `${plural(unlisted, "And {count} more.", "And {count} more.")} `,
      items.length ? !waiting && rule : empty,
    );
  }
  return { el, draw };
}
