// The host's report: who has not begun, everybody's rounds, the hardest words, and spreadsheets.
import { inContext, t } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { readStandings } from "../../net/contests.js";
import { sleep } from "../../net/request.js";
import { SPELLING } from "../../play/spelling.js";
import { fill, h } from "../../ui/dom.js";
import { download, XLSX } from "../../ui/download.js";
import {
  actions,
  card,
  describePlayer,
  linkButton,
  note,
  table,
  tableRow,
  userText,
  workButton,
} from "../../ui/parts.js";
import { showRefusal } from "../page.js";
import { contestHeading } from "./describe.js";
import { showLive } from "./live.js";
import { createRounds } from "./rounds.js";
import { spellingTables } from "./spellings.js";

/** @import {Contest, Schemas, Screen} from "../../types.js" */
/** @import {Live} from "./live.js" */

const REST_MS = 3000;
const MEDIA_TYPES = {
  xlsx: XLSX,
  csv: "text/csv",
};

/** @param {Live} live */
function notBegun({ items }) {
  const idle = items.filter(({ begun }) => !begun);
  if (!idle.length)
    return h("p", {}, items.length ? t("Everybody has begun.") : t("Nobody has joined."));
  return h("ul", {}, ...idle.map((item) => h("li", {}, ...describePlayer(item))));
}

/** @param {Schemas["ContestWords"]} words */
function wordsTable({ items }) {
  const anyInPlay = items.some(({ in_play }) => in_play);
  const rows = items.map(({ word, unaided, revealed, unsolved, in_play }) =>
    tableRow([
      h("b", {}, userText(word)),
      unaided,
      revealed,
      unsolved,
      ...(anyInPlay ? [in_play] : []),
    ]),
  );
  const heads = [
    t("Word"),
    t("Unaided"),
    t("With a reveal"),
    t("Not solved"),
    ...(anyInPlay ? [t("In play")] : []),
  ];
  return rows.length
    ? table(t("Hardest words"), "hardest", heads, rows)
    : note(t("Words appear here as people finish rounds."));
}

/** Seeing the words bars a host from playing, so one who could still join has to ask for them. @param {Live} live @param {AbortSignal} signal */
function createWords(live, signal) {
  const { id, status, entrant, variant, for_class } = live.contest;
  const place = h("div");
  let wanted = status === "closed" || !!entrant || for_class;
  async function draw() {
    if (!wanted) return;
    try {
      if (variant === SPELLING) fill(place, ...(await spellingTables(id, signal)));
      else
        fill(place, wordsTable(await api("GET", `/contests/${id}/words`, { signal, quiet: true })));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(place, note(error.message));
    }
  }
  function show() {
    wanted = true;
    return draw();
  }
  if (wanted) fill(place, note(t("Fetching the words…")));
  else
    fill(
      place,
      workButton(t("Show the words"), show),
      note(t("Once you have seen them, here or in the Excel file, you cannot play yourself.")),
    );
  place.className = "paged";
  return { el: card(t("Hardest words"), place), draw };
}

/** @param {Contest} contest @param {keyof typeof MEDIA_TYPES} extension @param {AbortSignal} signal */
async function save({ id, code }, extension, signal) {
  const options = { signal, timeoutMs: 60_000, file: MEDIA_TYPES[extension] };
  const file = await api("GET", `/contests/${id}/results.${extension}`, options);
  download(`sixgrid-${code}.${extension}`, file);
}

/** @param {Screen} screen */
export const showReport = (screen) =>
  showLive(screen, "page report", (live) => {
    const { root, signal } = screen;
    const { contest, gameType } = live;
    const room = `#/contests/${contest.id}`;
    if (!contest.host) {
      const reason = {
        tiles: inContext("tiles", "HOST"),
        title: t("For the host"),
        detail: t("Only they see the report."),
      };
      showRefusal(screen, reason, [room, t("See the contest")]);
      return () => {};
    }
    const [head, idle] = [h("header"), h("section", { class: "card names" })];
    const rounds = createRounds(live, t("Rounds"));
    const words = gameType.takesPacks ? createWords(live, signal) : null;
    const xlsx = workButton(t("Download for Excel"), () => save(contest, "xlsx", signal));
    const csv = workButton(t("Download CSV"), () => save(contest, "csv", signal));
    fill(
      root,
      head,
      actions(linkButton(room, t("Standings")), xlsx, csv),
      idle,
      words?.el,
      rounds.el,
    );
    let [reading, outdated] = [false, false];

    // The event stream carries only totals. The rounds are large, so reads of them are spaced out.
    async function read() {
      reading = true;
      try {
        while (outdated && !signal.aborted) {
          outdated = false;
          await Promise.all([
            readStandings(contest.id, signal, true).then(rounds.draw),
            words?.draw(),
          ]);
          await sleep(REST_MS);
        }
      } finally {
        reading = false;
      }
    }
    return () => {
      fill(head, contestHeading(live.contest));
      fill(idle, h("h2", {}, t("Not begun")), notBegun(live));
      outdated = true;
      if (!reading) read();
    };
  });
