// Who has taken up a challenge, for the player who sent it.
import { plural, rich, t } from "../lib/i18n.js";
import { playerName } from "../lib/names.js";
import { api } from "../net/api.js";
import { sleep } from "../net/request.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describePlayer, note, table, tableRow, userText } from "../ui/parts.js";

/** @import {Game, GameType} from "../types.js" */

const POLL_MS = 5000;

/** @type {Record<string, string>} */
const OUTCOMES = { won: t("You won"), lost: t("They won"), tied: t("A tie") };

/** A 404 unless the game is the player's own. @param {Game} game @param {AbortSignal} [signal] @returns {Promise<{items: any[], next_cursor: string | null}>} */
export const readAttempts = ({ game, id }, signal) =>
  api("GET", `/${game}/games/${id}/attempts?limit=100`, {
    signal,
    quiet: true,
    expects: (it) => it.items,
  });

/** @typedef {Awaited<ReturnType<typeof readAttempts>>} Attempts */

/**
 * Calls `show` whenever another friend has finished, for as long as `place` is on the page.
 * @param {HTMLElement} place @param {Game} game @param {(attempts: Attempts) => void} show
 * @param {Attempts | null} shown What is on show already.
 */
export async function followAttempts(place, game, show, shown) {
  const idsIn = (/** @type {Attempts | null} */ it) => `${it?.items.map(({ id }) => id) ?? ""}`;
  for (;;) {
    await sleep(POLL_MS);
    if (!place.isConnected) return;
    const attempts = document.hidden ? null : await readAttempts(game).catch(() => null);
    if (!attempts || idsIn(attempts) === idsIn(shown)) continue;
    shown = attempts;
    show(attempts);
  }
}

/** The setting of each game, such as its clock, if they differ. @param {GameType} gameType @param {Game} sent @param {Game} attempt */
function bothSettings({ setting }, sent, attempt) {
  if (!setting || setting.of(sent) === setting.of(attempt)) return "";
  const [mine, theirs] = [sent, attempt].map((game) => setting.values[setting.of(game)]);
  return t("You chose “{mine}”, and they chose “{theirs}”.", { mine, theirs });
}

/** @param {GameType} gameType @param {Game} sent @param {Attempts} attempts */
export function challengersTable(gameType, sent, { items, next_cursor }) {
  const rows = items.map((attempt) => {
    const settings = bothSettings(gameType, sent, attempt);
    return tableRow([
      h("a", { href: `#/${gameType.name}/replay/${attempt.id}` }, ...describePlayer(attempt)),
      h("div", {}, gameType.outcome(attempt), settings && note(settings)),
      h("b", {}, OUTCOMES[attempt.outcome]),
    ]);
  });
  const shown = table(
    t("Who took the challenge"),
    "",
    [t("Player"), t("Result"), t("Winner")],
    rows,
  );
  return next_cursor
    ? [
        shown,
        note(plural(items.length, "This is the latest one.", "These are the latest {count}.")),
      ]
    : [shown];
}

/** @param {GameType} gameType @param {Game} sent @param {Attempts} attempts */
function summary(gameType, sent, { items }) {
  if (items.length === 1) {
    const [only] = items;
    const settings = bothSettings(gameType, sent, only);
    return [
      ...rich("{name} played.", { name: userText(playerName(only.name)) }),
      ` ${OUTCOMES[only.outcome]}. ${settings}`.trimEnd(),
    ];
  }
  const beaten = items.filter(({ outcome }) => outcome === "won").length;
  return [
    plural(
      items.length,
      "{count} player played. You beat {beaten}.",
      "{count} players played. You beat {beaten}.",
      { beaten },
    ),
  ];
}

/**
 * Adds one line to the end card, which has no room for more. The line opens the whole table.
 * @param {HTMLElement} place @param {GameType} gameType @param {Game} game
 */
export async function offerChallengers(place, gameType, game) {
  const button = h("button", { class: "challengers", "aria-live": "polite" });
  /** @param {Attempts} attempts */
  function show(attempts) {
    if (!attempts.items.length) return button.remove();
    button.onclick = () =>
      openDialog({ title: t("Your challenge") }, ...challengersTable(gameType, game, attempts));
    fill(button, icon("challenge"), h("span", {}, ...summary(gameType, game, attempts)));
    if (!button.isConnected) place.prepend(button);
  }
  const attempts = await readAttempts(game).catch(() => null);
  if (attempts) show(attempts);
  followAttempts(place, game, show, attempts);
}
