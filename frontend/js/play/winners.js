// Who won a closed contest, in words.
import { plural, rich, t } from "../lib/i18n.js";
import { playerName } from "../lib/names.js";
import { userText } from "../ui/parts.js";

/** @import {Entrant} from "../types.js" */

const MOST_NAMED = 3;

/** Those who played and came first. @param {Entrant[]} items */
export const winnersOf = (items) => items.filter(({ rank, begun }) => rank === 1 && begun);

/** @param {Entrant[]} items @param {string | null} reader The entrant who is called "you". */
export function describeWinners(items, reader) {
  const winners = winnersOf(items);
  if (!winners.length) return [t("The contest has closed")];
  if (winners.length > MOST_NAMED) {
    return [plural(winners.length, "{count} player wins", "{count} players share the win")];
  }
  const others = winners.filter(({ entrant }) => entrant !== reader);
  const [first, second, third] = others.map(({ name }) => userText(playerName(name)));
  if (others.length < winners.length) {
    if (second) return rich("You, {first} and {second} win!", { first, second });
    return first ? rich("You and {first} win!", { first }) : [t("You win!")];
  }
  if (third) return rich("{first}, {second} and {third} win!", { first, second, third });
  if (second) return rich("{first} and {second} win!", { first, second });
  return rich("{first} wins!", { first });
}
