// One bot's runs on one ladder, newest first.
import { formatDeadline } from "../../lib/format.js";
import { inContext, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { pageOf, under } from "../../lib/rulesets.js";
import { ApiError, api } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { actions, linkButton, table, tableRow, userText, workButton } from "../../ui/parts.js";
import { openPage, showRefusal } from "../page.js";
import { barOf, intervalNote, labelOf, meanOf, setScale } from "./parts.js";

/** @import {GameScreen, GameType, Schemas} from "../../types.js" */
/** @import {RunResult} from "./parts.js" */

/** @param {GameType} gameType @param {RunResult} run */
function runRow(gameType, run) {
  /** An old run's games may have been deleted. @param {string | null} replay @param {string} text */
  const game = (replay, text) =>
    replay ? h("a", { href: `#/${gameType.name}/replay/${replay}` }, text) : h("span", {}, text);
  return tableRow([
    h(
      "span",
      { class: "lines" },
      h("span", {}, formatDeadline(run.finished_at)),
      " ",
      labelOf(run),
      barOf(run),
      h(
        "span",
        { class: "run-games" },
        game(run.best.replay, t("Best game: {score}", { score: run.best.score })),
        " ",
        game(run.worst.replay, t("Worst game: {score}", { score: run.worst.score })),
      ),
    ),
    meanOf(run),
  ]);
}

/** @param {GameScreen} screen Its `id` is that of any of the bot's runs. */
export async function showHistory(screen) {
  const { root, params, signal } = screen;
  openPage(screen, t("Ladder"), "page ladder");

  /** @param {string | null} cursor @returns {Promise<Schemas["RunHistory"]>} */
  function read(cursor) {
    const path = `/${screen.gameType.name}/ladder/runs/${params.id}/history`;
    return api("GET", cursor ? `${path}?cursor=${cursor}` : path, { auth: false, signal });
  }

  const page = await read(null).catch((error) => {
    if (!(error instanceof ApiError && error.code === "not_found")) throw error;
  });
  if (!page) {
    const detail = t("The link may be cut short, or the bot may have been removed.");
    const reason = { tiles: inContext("tiles", "LOST"), title: t("No such bot"), detail };
    return showRefusal(screen, reason, [pageOf(screen.gameType, "ladder"), t("See the ladder")]);
  }
  const gameType = under(screen.gameType, page);
  openPage({ ...screen, gameType }, t("Ladder"), "page ladder");
  const runs = table(t("Runs"), "runs", [t("Runs, newest first"), t("Mean")], []);
  /** @type {RunResult[]} */
  const shown = [];
  /** @type {string | null} */
  let cursor = null;
  const more = workButton(t("Show more"), async () => {
    const [row] = add(await read(cursor));
    row?.setAttribute("tabindex", "-1");
    row?.focus();
  });

  /** @param {Schemas["RunHistory"]} next */
  function add({ items, next_cursor }) {
    const rows = items.map((run) => runRow(gameType, run));
    runs.querySelector("tbody")?.append(...rows);
    shown.push(...items);
    setScale(runs, shown);
    cursor = next_cursor;
    if (!cursor) more.remove();
    return rows;
  }

  root.append(
    h("h2", { class: "dateline" }, userText(playerName(page.name))),
    h("section", { class: "card snug" }, runs, more, intervalNote()),
    actions(linkButton(pageOf(gameType, "ladder"), t("See the ladder"))),
  );
  add(page);
}
