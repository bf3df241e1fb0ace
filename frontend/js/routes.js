/**
 * Each path after `#`, with a loader for its screen. `:game` matches a game's name only.
 * @type {Record<string, () => Promise<import("./types.js").ShowScreen>>}
 */
const ROUTES = {
  "/": async () => (await import("./home/home.js")).showHome,
  "/gallimaufry": async () => (await import("./gallimaufry/play.js")).showCurrent,
  "/gallimaufry/game/:id": async () => (await import("./gallimaufry/play.js")).showGame,
  "/gallimaufry/help": async () => (await import("./gallimaufry/guide.js")).showHelp,
  "/wordswap": async () => (await import("./wordswap/play.js")).showCurrent,
  "/wordswap/game/:id": async () => (await import("./wordswap/play.js")).showGame,
  "/wordswap/help": async () => (await import("./wordswap/guide.js")).showHelp,
  "/:game/daily": async () => (await import("./extras/daily.js")).showDaily,
  "/:game/daily/:date": async () => (await import("./extras/daily.js")).showDaily,
  "/:game/archive": async () => (await import("./extras/archive.js")).showArchive,
  "/:game/challenge/:id": async () => (await import("./extras/challenge.js")).showChallenge,
  "/:game/leaderboard": async () => (await import("./extras/leaderboard.js")).showLeaderboard,
  "/:game/replay/:id": async () => (await import("./extras/viewer/replay.js")).showReplay,
  "/:game/watch/:id/:key": async () => (await import("./extras/viewer/watch.js")).showWatch,
  "/me": async () => (await import("./extras/me/me.js")).showMe,
  "/packs": async () => (await import("./extras/packs/packs.js")).showPacks,
  "/packs/:id": async () => (await import("./extras/packs/manage.js")).showManage,
  "/pack/:id": async () => (await import("./extras/packs/play.js")).showPack,
};

/** @param {string} path */
export function findRoute(path) {
  for (const [pattern, load] of Object.entries(ROUTES)) {
    // Parts go into API paths as they are, so they hold no slash, dot or escape.
    const source = pattern.replace(/:(\w+)/g, (_, name) =>
      name === "game" ? "(?<game>gallimaufry|wordswap)" : `(?<${name}>[\\w-]+)`,
    );
    const match = new RegExp(`^${source}/?$`).exec(path);
    if (match) return { load, params: { ...match.groups } };
  }
  return null;
}
