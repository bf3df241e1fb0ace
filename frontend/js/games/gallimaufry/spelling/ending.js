// The end of a spelling game: its result, the words to look at again, and the next game.
import { t } from "../../../lib/i18n.js";
import { api } from "../../../net/api.js";
import { practise, practisedContest } from "../../../net/contests.js";
import { endCard } from "../../../play/result.js";
import { describeLearned } from "../../../play/spelling.js";
import { fill, h } from "../../../ui/dom.js";
import { card } from "../../../ui/parts.js";
import { deal } from "../categories.js";
import { isFromPack } from "../solved.js";
import { difference } from "./difference.js";
import { inItsLanguage } from "./words.js";

/** @import {GameType} from "../../../types.js" */
/** @import {GallimaufryState} from "../types.js" */

/**
 * The address of a game that goes on with the same list.
 * @param {GallimaufryState} state @param {AbortSignal} signal
 */
export async function nextGame(state, signal) {
  const contest = practisedContest(state);
  if (contest) return (await practise(contest, signal)) ?? `#/contests/${contest}`;
  return deal(state, signal, state.category.id === "pack" ? null : state.category.id);
}

/** @param {GallimaufryState} state */
function titleOf({ end_reason, status, correct, words }) {
  if (end_reason === "closed") return t("The test has ended");
  if (status !== "won") return t("Here are the words");
  return correct === words.length ? t("Every word right!") : t("Well done!");
}

/** @param {GallimaufryState} state */
function wordsToLookAt(state) {
  const items = state.words
    .filter(({ correct }) => !correct)
    .map((word) =>
      word.attempt
        ? difference(state, word)
        : h("div", { class: "big-word" }, h("b", inItsLanguage(state), word.say)),
    );
  return items.length > 0 && card(t("Words to practise"), ...items);
}

/** @param {HTMLElement} result @param {GallimaufryState} state */
async function addProgress(result, { category }) {
  const progress = await api("GET", `/gallimaufry/packs/${category.id}/progress`, { quiet: true });
  result.querySelector("h2")?.after(h("p", { class: "muted" }, describeLearned(progress)));
}

/** @param {GameType} gameType @param {GallimaufryState} state @param {() => unknown} again */
export function ending(gameType, state, again) {
  const result = endCard(gameType, state, titleOf(state), again);
  const button = result.querySelector(".again");
  if (button) fill(button, t("Keep practising"));
  button?.classList.add("primary");
  // The card is complete without it, as when the pack has been deleted.
  if (isFromPack(state)) addProgress(result, state).catch(() => {});
  return { result, review: wordsToLookAt(state) };
}
