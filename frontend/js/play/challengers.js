// Who has taken up a challenge, for the player who sent it.
import { counted } from "../lib/format.js";
import { api } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describePlayer, note, table, tableRow, userText } from "../ui/parts.js";

/** @import {Game, GameType} from "../types.js" */

/** @type {Record<string, string>} */
const OUTCOMES = { won: "You won", lost: "They won", tied: "A tie" };

/** A 404 unless the game is the player's own. @param {Game} game @param {AbortSignal} [signal] @returns {Promise<{items: any[], next_cursor: string | null}>} */
export const readAttempts = ({ game, id }, signal) =>
  api("GET", `/${game}/games/${id}/attempts?limit=100`, {
    signal,
    quiet: true,
    expects: (it) => it.items,
  });

/** @param {GameType} gameType @param {Awaited<ReturnType<typeof readAttempts>>} attempts */
export function challengersTable(gameType, { items, next_cursor }) {
  const rows = items.map((attempt) =>
    tableRow([
      h("a", { href: `#/${gameType.name}/replay/${attempt.id}` }, ...describePlayer(attempt)),
      gameType.outcome(attempt),
      h("b", {}, OUTCOMES[attempt.outcome]),
    ]),
  );
  const shown = table("Who took the challenge", "", ["Player", "Result", "Winner"], rows);
  return next_cursor ? [shown, note(`These are the latest ${items.length}.`)] : [shown];
}

/**
 * One line on the end card, which has no room for more, and the table behind it.
 * @param {HTMLElement} place @param {GameType} gameType @param {Game} game
 */
export async function offerChallengers(place, gameType, game) {
  const attempts = await readAttempts(game).catch(() => null);
  if (!attempts?.items.length) return;
  const { items } = attempts;
  const beaten = items.filter(({ outcome }) => outcome === "won").length;
  const news =
    items.length === 1
      ? [userText(items[0].name), ` played. ${OUTCOMES[items[0].outcome]}.`]
      : [`${counted(items.length, "player")} played. You beat ${beaten}.`];
  const onclick = () =>
    openDialog({ title: "Your challenge" }, ...challengersTable(gameType, attempts));
  const line = h("span", {}, ...news);
  place.prepend(h("button", { class: "challengers", onclick }, icon("challenge"), line));
}
