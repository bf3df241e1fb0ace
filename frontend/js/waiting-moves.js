// Sends the moves that a closed, frozen or reloaded tab left waiting, whichever screen is open.

import { GAME_TYPES } from "./games/list.js";
import { t } from "./lib/i18n.js";
import { timedApi } from "./net/api.js";
import { openOutbox, waitingGames } from "./net/outbox.js";
import { playerStorage } from "./net/player-storage.js";
import { isDamaged, refusedWith } from "./net/request.js";
import { storedToken } from "./net/token.js";
import { reportUnplayed, showUnplayed } from "./net/unplayed.js";
import { resign } from "./play/resign.js";

/** A tab steps in when the same move has been first in a game's outbox for two checks. */
const CHECK_MS = 1000;

/** The ids of the games that are being fetched. @type {Set<string>} */
const opening = new Set();

/** @param {{game: string, id: string}} waiting @param {string} token */
async function takeOver({ game, id }, token) {
  const gameType = GAME_TYPES.find(({ name }) => name === game);
  if (!gameType || opening.has(id)) return;
  opening.add(id);
  try {
    // The game is read first. That request outlasts an outage, and an import would not.
    const options = { token, expects: (/** @type {any} */ data) => data.id === id };
    const response = await timedApi("GET", `/${game}/games/${id}`, options);
    const [{ MoveQueue, queueOf }, moves] = await Promise.all([
      import("./net/queue.js"),
      gameType.load.moves(),
    ]);
    const queue =
      queueOf(id) ?? new MoveQueue(response, AbortSignal.abort(), { ...moves, resign }, token);
    await queue.send();
  } catch (error) {
    // After any other failure the moves stay, and the next check tries again.
    if (!refusedWith(error, 404) && !isDamaged(error)) return;
    const storage = playerStorage(token);
    const outbox = openOutbox(storage, { game, id });
    for (const key of outbox.keys()) outbox.remove(key);
    reportUnplayed(storage, id, t("what was waiting"), t("Its game can no longer be opened."));
  } finally {
    opening.delete(id);
  }
}

export function watchWaitingMoves() {
  /** @type {string[]} */
  let firstKeys = [];
  function check() {
    showUnplayed();
    const token = storedToken();
    if (!token) return;
    const games = waitingGames(playerStorage(token));
    for (const game of games) if (firstKeys.includes(game.firstKey)) takeOver(game, token);
    firstKeys = games.map(({ firstKey }) => firstKey);
  }
  document.addEventListener("visibilitychange", showUnplayed);
  setInterval(check, CHECK_MS);
  check();
}
