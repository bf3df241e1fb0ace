import { formatDuration } from "../../lib/format.js";
import { inContext, t } from "../../lib/i18n.js";
import { categoryName } from "../../lib/names.js";
import { CLASSIC } from "../../lib/rulesets.js";
import { withStyles } from "../../ui/styles.js";
import { clueCount, countsOf, isFaceDown, revealCount, wordsSolved } from "./solved.js";

/** @import {GameType, Schemas} from "../../types.js" */
/** @import {GallimaufryState, GallimaufrySummary} from "./types.js" */

const STYLES = "games/gallimaufry/play";
const VIEWER_STYLES = [STYLES, "games/gallimaufry/packs", "games/gallimaufry/viewer"];

/** @param {GallimaufryState | GallimaufrySummary} game */
const rightCounts = (game) => ({ right: game.correct, all: countsOf(game).all });

/** @type {GameType<GallimaufryState, GallimaufrySummary, Schemas["GallimaufryStanding"]>} */
export const gallimaufry = {
  name: "gallimaufry",
  ruleset: CLASSIC,
  title: "Gallimaufry Words",
  shortTitle: "Gallimaufry",
  pitch: t("Rebuild six hidden words from clues and number codes. Take your time."),
  picture: inContext("tile rows", "J4! U9! M6! B7! L11! E5! / R8 I3 D7* _10 _6 E7"),
  figures: (game) => [
    { name: t("Words"), value: t("{solved} of {all}", countsOf(game)) },
    ...(isFaceDown(game) ? [{ name: t("Clues"), value: `${game.clues_opened}` }] : []),
    { name: t("Time"), value: formatDuration(game.elapsed_ms) },
    { name: t("Reveals"), value: `${game.reveals}` },
  ],
  reminder: () =>
    t(
      "Tap an empty slot, then one of the letters that light up. A checkmark comes when the whole word is right.",
    ),
  outcome(game) {
    if (game.status !== "won") return wordsSolved(game);
    const won = t("Won in {time}", { time: formatDuration(game.elapsed_ms) });
    const clues = isFaceDown(game) && clueCount(game.clues_opened);
    return [won, clues, game.reveals && revealCount(game.reveals)].filter(Boolean).join(", ");
  },
  variant: (game) => categoryName(game.category),
  takesPacks: true,
  labels: {
    reopen: t("See the answers"),
    replay: t("Replay"),
    done: t("Solved"),
    resigned: t("Given up"),
  },
  ranking: {
    rule: t("First attempts that won, by fewest reveals and then time."),
    columns: {
      [t("Reveals")]: (standing) => standing.reveals,
      [t("Time")]: (standing) => formatDuration(standing.elapsed_ms),
    },
  },
  load: {
    play: () => withStyles(import("./play.js"), STYLES),
    result: () => withStyles(import("./result.js"), "ui/squares"),
    moves: () => import("./moves.js"),
    guide: () => withStyles(import("./guide.js"), STYLES),
    replay: () => withStyles(import("./replay.js"), ...VIEWER_STYLES),
    watch: () => withStyles(import("./watch.js"), ...VIEWER_STYLES),
    worksheets: () => withStyles(import("./worksheets.js"), "games/gallimaufry/worksheets"),
    offers: () => import("./occasions.js"),
    contest: () => import("./contest.js"),
    records: () => import("./records.js"),
  },
  variants: {
    puzzle: {
      title: t("Face Down"),
      shortTitle: t("Face Down"),
      pitch: t("Six hidden words, with their clues face down. How few will you need?"),
      picture: inContext("tile rows", "H7! I4! D9! D6! E5! N8! / C3 L8 U6* _10 _7 _5"),
      ranking: {
        rule: t("First attempts that won, by fewest reveals, then fewest clues, then time."),
        columns: {
          [t("Reveals")]: (standing) => standing.reveals,
          [t("Clues")]: (standing) => standing.clues_opened,
          [t("Time")]: (standing) => formatDuration(standing.elapsed_ms),
        },
      },
      load: {
        guide: () => withStyles(import("./face-down-guide.js"), STYLES),
        contest: () => import("./face-down-contest.js"),
      },
    },
    spelling: {
      title: t("Spelling"),
      shortTitle: t("Spelling"),
      pitch: t("Hear each word and write it. A wrong one becomes a puzzle."),
      figures: (game) => [
        { name: t("Right first time"), value: t("{right} of {all}", rightCounts(game)) },
      ],
      outcome: (game) => t("{right} of {all} right first time", rightCounts(game)),
      reminder: undefined,
      load: {
        result: () => withStyles(import("./spelling/result.js"), "ui/squares"),
        guide: () => withStyles(import("./spelling/guide.js"), STYLES),
        contest: () => import("./spelling/contest.js"),
      },
    },
  },
};
