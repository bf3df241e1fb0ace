// Types only: JSDoc imports this module, and the browser never loads it.

/** @typedef {import("#api").components["schemas"]} Schemas */
/** @typedef {Schemas["Cell"]} Cell */
/** @typedef {Schemas["GallimaufryState"]} GallimaufryState */
/** @typedef {Schemas["WordSwapState"]} WordSwapState */
/** @typedef {GallimaufryState | WordSwapState} GameState */
/** @typedef {"gallimaufry" | "wordswap"} GameName */
/** @typedef {Schemas["Category"]} Category */
/** @typedef {Schemas["GallimaufrySummary"] | Schemas["WordSwapSummary"]} GameSummary */

/**
 * What the router hands to a screen.
 * @typedef {object} Screen
 * @property {HTMLElement} root An empty element in the page, for the screen to fill.
 * @property {Record<string, string>} params The route's `:name` parts.
 * @property {URLSearchParams} query What follows `?` in the hash.
 * @property {string} cameFrom The hash before this one, or "" on the first load.
 * @property {AbortSignal} signal Aborts when the player leaves the screen.
 */

/** @typedef {(screen: Screen) => void | Promise<void>} ShowScreen */

/**
 * An entry of the tools menu: a link or an action.
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {import("./ui/icons.js").IconName} icon
 * @property {string} [href]
 * @property {() => unknown} [run]
 */

/**
 * A move on its way to the server.
 * @template S
 * @typedef {object} Move
 * @property {string} name The last part of the move's path.
 * @property {object} [body]
 * @property {(state: S, previous: S) => void} [notice] Sees each state that arrives while the move waits.
 * @property {(state: S) => boolean} [applies] False once the move no longer means what the player meant; it is then dropped.
 * @property {(draft: S) => void} [preview] Edits a copy of the state to show the move before it is answered.
 */

export {};
