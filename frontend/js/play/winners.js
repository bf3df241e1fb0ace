// Who won a closed contest, in words.
import { userText } from "../ui/parts.js";

/** @import {Entrant} from "../types.js" */

const MOST_NAMED = 3;

/** Those who played and came first. @param {Entrant[]} items */
export const winnersOf = (items) => items.filter(({ rank, begun }) => rank === 1 && begun);

/** @param {Entrant[]} items @param {string | null} reader The entrant who is called "you". */
export function describeWinners(items, reader) {
  const winners = winnersOf(items);
  if (!winners.length) return ["The contest has closed"];
  if (winners.length > MOST_NAMED) return [`${winners.length} players share the win`];
  const names = winners.flatMap((item, index) => [
    index ? (index === winners.length - 1 ? " and " : ", ") : "",
    userText(item.entrant === reader ? (index ? "you" : "You") : item.name),
  ]);
  return [...names, winners.length > 1 || winners[0].entrant === reader ? " win!" : " wins!"];
}
