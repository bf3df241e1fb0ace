// A contest as a play screen shows it: a strip with the nearest rivals, and the way on at the end.
import { ordinal } from "../lib/ordinal.js";
import { refusedWith, unlessGone } from "../net/api.js";
import { dealRound, followContest, nextRound, readContest } from "../net/contests.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkButton, note, unseen, userText, workButton } from "../ui/parts.js";
import { loadInto } from "../ui/waiting.js";

/** @import {ContestNews, GameState, GameType} from "../types.js" */

const OUT = "You are no longer in this contest";

/** The player and the two who are nearest. @template T @param {T[]} items @param {number} index */
function around(items, index) {
  const first = Math.max(0, Math.min(index - 1, items.length - 3));
  return items.slice(first, first + 3);
}

/**
 * @param {HTMLElement} strip A link to the contest. @param {GameType} gameType @param {string} id
 * @param {AbortSignal} signal
 */
export async function fillStrip(strip, gameType, id, signal) {
  try {
    const { brief } = await gameType.load.contest();
    /** @param {ContestNews} news */
    function draw({ status, items }) {
      const own = items.findIndex(({ you }) => you);
      const places = around(items, own).map((item) =>
        h(
          "span",
          { "data-you": item === items[own] },
          item.begun && item.rank && h("b", {}, ordinal(item.rank), " "),
          userText(item === items[own] ? "You" : item.name),
          " ",
          h("span", {}, brief(item), " "),
        ),
      );
      strip.removeAttribute("data-away");
      const lead =
        status === "closed" ? h("b", { class: "final" }, "Final ") : unseen("Standings: ");
      fill(strip, ...(own < 0 ? [OUT] : [lead, ...places]));
    }
    await followContest(id, signal, draw, () => {
      strip.setAttribute("data-away", "");
      fill(strip, "The standings are not live");
    });
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    fill(strip, OUT);
  }
}

/** @param {HTMLElement} place In the end card. @param {GameType} gameType @param {GameState} state */
export async function addWayOn(place, { labels }, { game, id, contest: contestId }) {
  const progress = place.appendChild(h("div", { class: "loading" }));
  const leaving = new AbortController();
  const { signal } = leaving;
  addEventListener("hashchange", () => leaving.abort(), { signal });
  const contest = await loadInto(progress, "Looking for the next round…", () =>
    readContest(`${contestId}`, signal).catch(unlessGone),
  );
  const replay = h("a", { href: `#/${game}/replay/${id}` }, icon("replay"), labels.replay);
  const tools = h("div", { class: "tool-row result-tools" }, replay);
  if (!contest) return fill(place, linkButton(`#/${game}`, "Play again", true), tools);
  const [room, round] = [`#/contests/${contest.id}`, nextRound(contest)];
  if (round) {
    // If the contest has closed or gone meanwhile, its own page says so.
    const toRoom = (/** @type {unknown} */ error) => {
      if (!refusedWith(error, 409) && !refusedWith(error, 404)) throw error;
      return room;
    };
    const deal = async () => location.assign(await dealRound(contest, round, signal).catch(toRoom));
    tools.append(h("a", { href: room }, icon("trophy"), "Standings"));
    const label = `Play round ${round} of ${contest.rounds}`;
    return fill(place, workButton(label, deal, "primary"), tools);
  }
  const closed = contest.status === "closed" && note("The contest has closed.");
  fill(place, linkButton(room, "See the standings", true), closed, tools);
}
