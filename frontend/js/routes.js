import { GAME_TYPES } from "./games/list.js";
import { CLASSIC, under } from "./lib/rulesets.js";
import { isPupil } from "./net/pupil.js";
import { showHome } from "./screens/home.js";
import { withStyles } from "./ui/styles.js";

/** @import {GameType, ShowScreen} from "./types.js" */

/** A screen that loads on demand. @template M @param {Promise<M>} module @param {string[]} sheets */
const page = (module, ...sheets) => withStyles(module, "ui/parts", "screens/page", ...sheets);

const daily = async () => (await page(import("./screens/daily.js"))).showDaily;

const leaderboard = async () =>
  (await page(import("./screens/leaderboard.js"), "screens/leaderboard")).showLeaderboard;

/** @template M @param {Promise<M>} module */
const ladderPage = (module) => page(module, "screens/leaderboard", "screens/ladder");

/** @template M @param {Promise<M>} module */
const contestPage = (module) => page(module, "screens/leaderboard", "screens/contests");

/** @template M @param {Promise<M>} module */
const groupPage = (module) => page(module, "ui/squares", "screens/codes", "screens/groups");

const signIn = () => groupPage(import("./screens/groups/sign-in.js"));

/** The screens for what a pupil may not do. */
const NOT_FOR_PUPILS =
  /^\/(code|together|join|packs|copy|set|new-class)\b|^\/groups(?!\/:id\/pupils)/;

const join = async () => (await contestPage(import("./screens/contests/join.js"))).showJoin;

/**
 * Each path after `#`, with a loader for its screen. `:game` matches a game's name only. A path
 * that ends in `*` may go on with a variant and a language, and without them is classic English.
 * @type {Record<string, (gameType: GameType) => Promise<ShowScreen>>}
 */
const ROUTES = {
  "/": async () => showHome,
  "/:game*": async ({ load }) => (await load.play()).showCurrent,
  "/:game/game/:id": async ({ load }) => (await load.play()).showGame,
  "/:game/help*": async ({ load }) => (await load.guide()).showHelp,
  "/:game/daily*": daily,
  "/:game/daily/:date*": daily,
  "/:game/archive*": async () =>
    (await page(import("./screens/archive.js"), "screens/archive")).showArchive,
  "/:game/challenge/:id": async () => (await page(import("./screens/challenge.js"))).showChallenge,
  "/:game/leaderboard*": leaderboard,
  "/leaderboard": leaderboard,
  "/:game/ladder*": async () => (await ladderPage(import("./screens/ladder/ladder.js"))).showLadder,
  "/:game/ladder/:id": async () =>
    (await ladderPage(import("./screens/ladder/history.js"))).showHistory,
  "/:game/replay/:id": async () =>
    (await page(import("./screens/viewer/replay.js"), "screens/viewer")).showReplay,
  "/:game/watch/:id/:key": async ({ load }) => {
    const screen = page(import("./screens/viewer/watch.js"), "screens/viewer");
    return (await Promise.all([screen, load.watch()]))[0].showWatch;
  },
  "/me": async () =>
    (await page(import("./screens/me/me.js"), "screens/me", "screens/codes")).showMe,
  "/code": async () => (await page(import("./screens/me/devices.js"))).showCodeEntry,
  "/together": async () =>
    (await contestPage(import("./screens/contests/together.js"))).showTogether,
  "/join": join,
  "/join/:code": join,
  "/rematch/:code": async () => (await import("./screens/contests/join.js")).showRematch,
  "/contests/:id": async () => (await contestPage(import("./screens/contests/room.js"))).showRoom,
  "/contests/:id/screen": async () =>
    (await contestPage(import("./screens/contests/big-screen.js"))).showBigScreen,
  "/contests/:id/report": async () =>
    (await contestPage(import("./screens/contests/report.js"))).showReport,
  "/groups": async () => (await groupPage(import("./screens/groups/list.js"))).showGroups,
  "/groups/:id": async () => (await groupPage(import("./screens/groups/group.js"))).showGroup,
  "/groups/:id/cards": async () =>
    (await page(import("./screens/groups/cards.js"), "screens/print", "screens/groups")).showCards,
  "/groups/:id/markbook": async () =>
    (await groupPage(import("./screens/groups/markbook.js"))).showMarkbook,
  "/groups/:id/pupils/:member": async () =>
    (await groupPage(import("./screens/groups/pupil.js"))).showPupil,
  "/group/:code": async () =>
    (await groupPage(import("./screens/groups/invitation.js"))).showInvitation,
  "/new-class": async () => (await groupPage(import("./screens/groups/register.js"))).showNewClass,
  "/set": async () =>
    (await page(import("./screens/groups/set.js"), "screens/contests", "screens/groups"))
      .showSetting,
  "/card": async () => (await signIn()).showSignIn,
  "/card/:card/:code": async () => (await signIn()).showSignIn,
  "/copy/:id/:key": async () => (await page(import("./screens/groups/pack-copy.js"))).showOffer,
  "/packs": async () => (await page(import("./screens/packs/packs.js"), "screens/packs")).showPacks,
  "/packs/:id": async () =>
    (await page(import("./screens/packs/manage.js"), "screens/packs")).showManage,
  "/print/:id": async () => (await page(import("./screens/print.js"), "screens/print")).showPrint,
  "/pack/:id": async () => (await page(import("./screens/packs/play.js"))).showPack,
};

const GAME_NAMES = GAME_TYPES.map(({ name }) => name).join("|");
const VARIANTS = [
  CLASSIC.variant,
  ...GAME_TYPES.flatMap((each) => Object.keys(each.variants ?? {})),
];
const RULESET = `(?:/(?<variant>${VARIANTS.join("|")})/(?<language>[\\w-]+))?`;

/** @param {string} path */
export function findRoute(path) {
  for (const [pattern, load] of Object.entries(ROUTES)) {
    // Parts go into API paths as they are, so they hold no slash, dot or escape.
    const source = pattern.replace(
      /:(\w+)/g,
      (_, name) => `(?<${name}>${name === "game" ? GAME_NAMES : "[\\w-]+"})`,
    );
    const match = new RegExp(`^${source.replace("*", RULESET)}/?$`).exec(path);
    if (!match) continue;
    const params = { ...match.groups };
    const classic = GAME_TYPES.find(({ name }) => name === params.game);
    const { variant = CLASSIC.variant, language } = params;
    if (variant !== CLASSIC.variant && !classic?.variants?.[variant]) return null;
    // Undefined for a path without `:game`, whose screen does not ask for it.
    const gameType = /** @type {GameType} */ (classic && under(classic, { variant, language }));
    if (isPupil() && NOT_FOR_PUPILS.test(pattern)) {
      return { load: async () => (await signIn()).showNotForPupils, params, gameType };
    }
    return { load: () => load(gameType), params, gameType };
  }
  return null;
}
