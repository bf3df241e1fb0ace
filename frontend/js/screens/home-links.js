/** @typedef {{label: string, href: string}} Link */

/** The links under a game's Play button. @param {import("../types.js").GameName} game @returns {Link[]} */
export const gameLinks = (game) => [
  { label: "How to play", href: `#/${game}/help` },
  { label: "Archive", href: `#/${game}/archive` },
  { label: "Leaderboard", href: `#/${game}/leaderboard` },
];

/** The links at the foot of the home screen. @type {Link[]} */
export const FOOT_LINKS = [
  { label: "Your results", href: "#/me" },
  { label: "Word packs", href: "#/packs" },
  { label: "API for bots", href: "docs" },
];
