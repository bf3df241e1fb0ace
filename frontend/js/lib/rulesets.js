// A game's variant and language, as one value. Every game and contest has both fields, so each of
// them can be passed as a ruleset.

/** @import {GameType} from "../types.js" */
/** @typedef {{variant: string, language: string}} Ruleset */

/** What an address or a request means when it names no ruleset. @type {Ruleset} */
export const CLASSIC = { variant: "classic", language: "en" };

/** The variant that the home screen leads with. */
export const PUZZLE = "puzzle";

/** @param {Ruleset} one @param {Ruleset} other */
export const sameRuleset = (one, other) =>
  one.variant === other.variant && one.language === other.language;

/**
 * A game's descriptor as it is under a ruleset: `under(gameType, state).title` is the title of that
 * game's variant. A field that is left out stays as `gameType` has it.
 * @param {GameType} gameType @param {Partial<Ruleset>} wanted @returns {GameType}
 */
export function under(gameType, wanted) {
  const classic = gameType.classic ?? gameType;
  const { variant = gameType.ruleset.variant, language = gameType.ruleset.language } = wanted;
  const changes = classic.variants?.[variant];
  return {
    ...classic,
    ...changes,
    labels: { ...classic.labels, ...changes?.labels },
    load: { ...classic.load, ...changes?.load },
    classic,
    ruleset: { variant, language },
  };
}

/** Every variant of a game, with the classic one first. @param {GameType} gameType */
export const variantsOf = (gameType) =>
  [CLASSIC.variant, ...Object.keys(gameType.variants ?? {})].map((variant) =>
    under(gameType, { variant }),
  );

/**
 * The address of one of a game's pages, such as "#/GAME/archive/puzzle/es". Without `page` it is
 * the address that starts or continues a game. Classic English has nothing after the page.
 * @param {GameType} gameType @param {string} [page]
 */
export function pageOf({ name, ruleset }, page) {
  const suffix = sameRuleset(ruleset, CLASSIC) ? [] : [ruleset.variant, ruleset.language];
  return ["#", name, ...(page ? [page] : []), ...suffix].join("/");
}

/** The puzzle of each game that has one. @param {GameType[]} gameTypes @param {string} language */
export const puzzlesOf = (gameTypes, language) =>
  gameTypes
    .map((each) => under(each, { variant: PUZZLE, language }))
    .filter(({ variants }) => variants?.[PUZZLE]);
