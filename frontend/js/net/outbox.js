// A game's waiting moves in storage, listed by the queue that is sending them. A queue that opens
// the game takes them all over, so that after a reload, or in two tabs, each move has one sender.
import { playerStorage } from "./player-storage.js";
import { newKey, parse } from "./request.js";

/** @template T @param {string} gameId */
export function openOutbox(gameId) {
  const [key, me] = [`moves.${gameId}`, newKey()];
  /** @type {() => Record<string, T>} */
  const read = () => parse(playerStorage().recall(key) ?? "") ?? {};
  const left = Object.values(read());
  playerStorage().remember(key, null);
  return {
    /** What other queues had not finished. */
    left,
    /** False once another queue has taken over what this one saved. */
    isMine: () => me in read(),
    /** @param {T | undefined} mine */
    save(mine) {
      const text = JSON.stringify({ ...read(), [me]: mine });
      playerStorage().remember(key, text === "{}" ? null : text);
    },
  };
}
