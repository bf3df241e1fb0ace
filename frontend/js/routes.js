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
