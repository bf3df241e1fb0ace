/**
 * Each path after `#`, with a loader for its screen. `:game` matches a game's name only.
 * @type {Record<string, () => Promise<import("./types.js").ShowScreen>>}
 */
const ROUTES = {
  "/": async () => (await import("./screens/home.js")).showHome,
  "/gallimaufry": async () => (await import("./games/gallimaufry/play.js")).showCurrent,
  "/gallimaufry/game/:id": async () => (await import("./games/gallimaufry/play.js")).showGame,
  "/gallimaufry/help": async () => (await import("./games/gallimaufry/guide.js")).showHelp,
  "/wordswap": async () => (await import("./games/wordswap/play.js")).showCurrent,
  "/wordswap/game/:id": async () => (await import("./games/wordswap/play.js")).showGame,
  "/wordswap/help": async () => (await import("./games/wordswap/guide.js")).showHelp,
  "/:game/daily": async () => (await import("./screens/daily.js")).showDaily,
  "/:game/daily/:date": async () => (await import("./screens/daily.js")).showDaily,
  "/:game/archive": async () => (await import("./screens/archive.js")).showArchive,
  "/:game/challenge/:id": async () => (await import("./screens/challenge.js")).showChallenge,
  "/:game/leaderboard": async () => (await import("./screens/leaderboard.js")).showLeaderboard,
  "/:game/replay/:id": async () => (await import("./screens/viewer/replay.js")).showReplay,
  "/:game/watch/:id/:key": async () => (await import("./screens/viewer/watch.js")).showWatch,
  "/me": async () => (await import("./screens/me/me.js")).showMe,
  "/packs": async () => (await import("./screens/packs/packs.js")).showPacks,
  "/packs/:id": async () => (await import("./screens/packs/manage.js")).showManage,
  "/pack/:id": async () => (await import("./screens/packs/play.js")).showPack,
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
