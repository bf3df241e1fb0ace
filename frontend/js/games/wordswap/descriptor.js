import { formatNumber } from "../../lib/format.js";
import { inContext, plural, t } from "../../lib/i18n.js";
import { CLASSIC } from "../../lib/rulesets.js";
import { withStyles } from "../../ui/styles.js";
import { CLOCKS } from "./clocks.js";

/** @import {GameType, Schemas} from "../../types.js" */
/** @import {WordSwapState, WordSwapSummary} from "./types.js" */

const STYLES = ["games/wordswap/play", "ui/squares"];
const VIEWER_STYLES = [...STYLES, "games/wordswap/viewer"];

/** @type {GameType<WordSwapState, WordSwapSummary, Schemas["WordSwapStanding"]>} */
export const wordSwap = {
  name: "wordswap",
  ruleset: CLASSIC,
  title: "WordSwap",
  shortTitle: "WordSwap",
  accent: "var(--light, #6a3fb5) var(--dark, #bfa3ff)",
  pitch: t("Swap any two letters to make words, and keep the clock from running out."),
  picture: inContext("tile rows", "T1 S1! W4! A1! P3! N1 / Q10 U1 I1 E1* K5 Z10"),
  figures: (game) => [
    { name: t("Score"), value: formatNumber(game.score) },
    { name: t("Words"), value: `${"words" in game ? game.words.length : game.word_count}` },
    // The best word may be on the starting board, one swap away.
    {
      name: t("Best word"),
      value: game.best_word?.word ?? "–",
      wordIn: game.best_word ? game.language : undefined,
      spoils: true,
    },
  ],
  reminder: (game) =>
    game.clock?.mode === "live"
      ? t(
          "Tap any two letters to swap them. Words of three to six letters, across or down, score and win time. A miss costs 5 seconds.",
        )
      : null,
  outcome: (game) => plural(game.score, "{count} point", "{count} points"),
  variant: (game) => (game.clock ? CLOCKS[game.clock.mode] : t("Ten Swaps")),
  setting: {
    name: "clock",
    label: t("Clock"),
    values: CLOCKS,
    of: (game) => game.clock?.mode ?? "",
  },
  labels: {
    reopen: t("See your words"),
    replay: t("Analysis"),
    done: t("Played"),
  },
  ranking: {
    rule: t("Each player’s best ranked score. Daily puzzles do not count for all time."),
    allTime: true,
    hasLadder: true,
    columns: { [t("Score")]: (standing) => formatNumber(standing.score) },
  },
  load: {
    play: () => withStyles(import("./play.js"), ...STYLES),
    moves: () => import("./moves.js"),
    guide: () => withStyles(import("./guide.js"), ...STYLES),
    start: () => withStyles(import("./start.js"), ...STYLES),
    replay: () => withStyles(import("./replay.js"), ...VIEWER_STYLES),
    watch: () => withStyles(import("./watch.js"), ...VIEWER_STYLES),
    contest: () => import("./contest.js"),
    records: () => withStyles(import("./records.js"), "games/wordswap/chart"),
  },
  variants: {
    puzzle: {
      title: t("Ten Swaps"),
      shortTitle: t("Ten Swaps"),
      pitch: t("Ten swaps and no clock. How many points can you find?"),
      picture: inContext("tile rows", "N1* W4 A1 P3 S1 S1* / S1! W4! A1! P3! S1! N1"),
      setting: undefined,
      load: {
        guide: () => withStyles(import("./ten-swaps-guide.js"), ...STYLES),
        start: undefined,
        result: () => withStyles(import("./result.js"), "ui/squares", "games/wordswap/review"),
        contest: () => import("./ten-swaps-contest.js"),
      },
    },
  },
};
