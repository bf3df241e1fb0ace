// The ways to play a pack: as a puzzle, or as spelling.
import { t } from "../../lib/i18n.js";
import { CLASSIC } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { describeLearned, SPELLING } from "../../play/spelling.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/parts.js";
import { PACKS_PATH } from "./game-type.js";

/** @typedef {import("../../types.js").Schemas["PackProgress"]} Progress */
/** @typedef {Pick<Progress, "clue_count" | "word_count">} Counts */

/** Each way's label, and what it adds to a new game or contest. @type {Record<string, {label: string, options: {variant: string, ask?: string}}>} */
export const WAYS = {
  spelling: { label: t("Spelling: hear it, write it"), options: { variant: SPELLING } },
  translation: {
    label: t("Spelling: read the clue, write it"),
    options: { variant: SPELLING, ask: "clue" },
  },
  puzzle: { label: t("Puzzle: letters and codes"), options: { variant: CLASSIC.variant } },
};

/** @param {{entries: {clue: string}[]}} pack @returns {Counts} */
export const countsOf = ({ entries }) => ({
  clue_count: entries.filter(({ clue }) => clue).length,
  word_count: entries.length,
});

/** A spelling list stays one when a few of its words are given a sentence. @param {Counts} counts */
export const isSpellingList = ({ clue_count, word_count }) => clue_count * 2 < word_count;

/** @param {Counts} counts */
const waysOf = (counts) =>
  Object.keys(WAYS).filter((way) => counts.clue_count || way !== "translation");

/** The way that was asked for if the pack has it, or else its default. @param {Counts} counts @param {string | null} [wanted] */
export const wayOf = (counts, wanted) =>
  waysOf(counts).find((way) => way === wanted) ?? (isSpellingList(counts) ? "spelling" : "puzzle");

/** @param {Counts} counts @param {string} current @param {(way: string) => void} [onChange] */
export function wayField(counts, current, onChange) {
  const options = waysOf(counts).map((way) =>
    h("option", { value: way, selected: way === current }, WAYS[way].label),
  );
  /** @type {HTMLSelectElement} */
  const list = h("select", { onchange: () => onChange?.(list.value) }, ...options);
  return { el: field(t("Play it as"), list), options: () => WAYS[list.value].options };
}

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Progress>} */
export const readProgress = (id, signal) =>
  api("GET", `${PACKS_PATH}/${id}/progress`, { authOptional: true, signal });

/** @param {Progress} progress */
export const learnedLine = (progress) =>
  h(
    "p",
    { class: "learned" },
    h("progress", { max: progress.word_count, value: progress.learned, "aria-hidden": true }),
    describeLearned(progress),
  );
