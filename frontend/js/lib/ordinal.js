const RULES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** 1st, 22nd, 113th. @param {number} rank */
export const ordinal = (rank) => `${rank}${ENDINGS[RULES.select(rank)] ?? "th"}`;
