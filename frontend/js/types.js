// Types only: JSDoc imports this module, and the browser never loads it.

/** @import {Child} from "./ui/dom.js" */

/** @typedef {import("#api").components["schemas"]} Schemas */
/** @typedef {Schemas["Cell"]} Cell */
/** @typedef {Schemas["Category"]} Category */
/** @typedef {Schemas["Contest"]} Contest */
/** @typedef {Schemas["ContestNews"]} ContestNews */
/** @typedef {ContestNews["items"][number]} Entrant */

/**
 * Each game's schema whose name has this ending.
 * @template {string} Ending
 * @typedef {Schemas[Extract<keyof Schemas, `${string}${Ending}`>]} OfAnyGame
 */
/** @typedef {OfAnyGame<"State">} GameState */
/** @typedef {Extract<OfAnyGame<"Summary">, {game: string}>} GameSummary */
/** @typedef {GameState | GameSummary} Game One game that was dealt, whole or as a list has it. */
/** @typedef {OfAnyGame<"Replay">} Replay */
/** @typedef {OfAnyGame<"Standing">} Standing */

/**
 * A game's descriptor: all that shared code knows of it. Every first visit downloads it, so what
 * draws comes through `load`.
 * @template [State=any] @template [Summary=any] @template [Entry=any]
 * @typedef {object} GameType
 * @property {string} name In addresses and in the API's paths.
 * @property {string} title
 * @property {string} shortTitle
 * @property {string} [accent] A CSS colour, if not the default one.
 * @property {string} pitch One line for the home screen.
 * @property {string} picture Rows of tiles for the home screen, as `tileRows` takes them.
 * @property {(game: State | Summary) => Figure[]} figures
 * @property {(game: State | Summary) => string | null} [reminder] The rules in a sentence or two,
 *   if the game's time counts. A ranked game shows this in place of the guide.
 * @property {(game: State | Summary) => string} outcome The result in a few words.
 * @property {(game: State | Summary) => string} variant What was chosen for an ordinary game.
 * @property {Setting<State | Summary>} [setting]
 * @property {boolean} [takesPacks] The pack screens deal the first game that does.
 * @property {Labels} labels
 * @property {Ranking<Entry>} ranking
 * @property {Loaders} load
 * @property {import("./lib/rulesets.js").Ruleset} ruleset Classic English, until `under` changes it.
 * @property {Record<string, Variant<State, Summary, Entry>>} [variants] By their names in the API.
 * @property {GameType[]} [others] The other games. The list of games sets it.
 * @property {GameType} [classic] The descriptor that `under` made this one from.
 */

/**
 * What a variant changes in its game's descriptor. `labels` and `load` need hold only what differs.
 * @template [State=any] @template [Summary=any] @template [Entry=any]
 * @typedef {Partial<Omit<GameType<State, Summary, Entry>, "labels" | "load" | "variants">>
 *   & {labels?: Partial<Labels>, load?: Partial<Loaders>}} Variant
 */

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} value
 * @property {boolean} [spoils] It could give the deal away, so an invitation leaves it out.
 * @property {string} [wordIn] The value's language, if it is a word whose definition to link to.
 */

/**
 * A choice that a player makes whatever the deal. Each value has leaderboards of its own.
 * @template G
 * @typedef {object} Setting
 * @property {string} name Its name in a new game's request and in a leaderboard's.
 * @property {string} label
 * @property {Record<string, string>} values Their labels. The first is the default.
 * @property {(game: G) => string} of
 */

/**
 * @typedef {object} Labels
 * @property {string} reopen On the button that opens a finished game.
 * @property {string} replay On the link to a finished game's replay.
 * @property {string} done In the archive's key, for a daily played to its end.
 * @property {string} [resigned] In the archive's key, for a daily given up.
 */

/**
 * @template Entry
 * @typedef {object} Ranking
 * @property {string} rule A sentence that says who is ranked, and by what.
 * @property {boolean} [allTime] Whether there is a leaderboard besides the daily ones.
 * @property {boolean} [hasLadder] Whether bots are ranked on a ladder, instead of for all time.
 * @property {Record<string, (standing: Entry) => Child>} columns By heading.
 */

/**
 * Each gives a module, with its styles loaded.
 * @typedef {object} Loaders
 * @property {() => Promise<{showCurrent: ShowScreen, showGame: ShowScreen}>} play
 * @property {() => Promise<MoveMakers>} moves For sending moves that wait while the game is not on screen.
 * @property {() => Promise<{showHelp: ShowScreen, openGuide: () => void, offerGuide?: () => Promise<void>}>} guide
 *   `openGuide` shows the rules in a dialog, and `offerGuide` does so to a first-time player.
 *   It settles when they have read it, so a screen awaits it before it deals a game that is timed.
 * @property {() => Promise<{startCard: StartCard}>} [start] Without one, a daily is dealt at once.
 * @property {() => Promise<ResultModule>} [result]
 * @property {() => Promise<ReplayModule>} replay
 * @property {() => Promise<{createWatchView: CreateWatchView}>} watch
 * @property {() => Promise<RecordsModule>} records
 * @property {() => Promise<ContestModule>} contest
 * @property {() => Promise<WorksheetsModule>} [worksheets] For the game that takes packs.
 * @property {() => Promise<{offers: (signal: AbortSignal, language: string) => Promise<Offer[]>}>} [offers]
 */

/**
 * The game's own parts of a result. Each gives null for a game that has no such part.
 * @typedef {object} ResultModule
 * @property {(game: any) => Node | null} squares The result at a glance, from a state or a summary.
 * @property {(game: any) => import("./ui/squares.js").Square[]} [gradedSquares] For a variant with a daily:
 *   a square for each of `grades`. It needs only those and `variant`.
 * @property {(game: any) => Node | null} [review] What there is to learn from a finished game of the
 *   player's own. It is tall, so it goes last, and it fills itself in.
 */

/** @typedef {{label: string, query: string, inSeason: boolean}} Offer A deal for the home screen, at `#/{game}?{query}`. */

/** @typedef {(start: (options: object) => Promise<unknown>) => HTMLElement} StartCard */

/** @typedef {{text: string, elapsed: number}} Frame A position in a replay, and what led to it. */

/**
 * @typedef {object} ReplayModule
 * @property {number} PACE_MS How long a frame lasts when playing.
 * @property {(replay: any) => Frame[]} framesOf
 * @property {(context: ReplayContext<any>) => {el: Node, draw: DrawFrame}} createReplayView
 */

/**
 * @template F
 * @typedef {object} ReplayContext
 * @property {string} id
 * @property {F[]} frames
 * @property {{el: Node, seek: (index: number) => void, redraw: () => void}} transport The controls.
 * @property {AbortSignal} signal
 * @property {(error: unknown) => void} onError For a request of the view's own.
 */

/**
 * Draws a frame, reached by moving `step` frames, and may return more for a screen reader to say.
 * @typedef {(index: number, step: number) => string | undefined} DrawFrame
 */

/**
 * `ending` is the element that offers the replay once the game is over.
 * @callback CreateWatchView
 * @param {Node} ending @param {AbortSignal} signal
 * @returns {{el: Node, draw: (state: any, previous: any) => void}}
 */

/**
 * @typedef {object} WorksheetsModule
 * @property {(sheet: Schemas["Worksheet"], withBank: boolean, lang?: string | null) => Child[]} puzzleOf
 * @property {(sheet: Schemas["Worksheet"], lang?: string | null) => Child} keyOf
 */

/**
 * The game's card on the player's own page.
 * @typedef {object} RecordsModule
 * @property {(stats: any) => [string, Child][]} bests Names and values.
 * @property {(signal: AbortSignal, ruleset?: GameType["ruleset"]) => Promise<Child[]>} [progress] More
 *   to show under the records of one ruleset.
 */

/**
 * How a contest of the game is set and shown. Figures are an entrant's, in total or for one round.
 * @typedef {object} ContestModule
 * @property {string} TASK A sentence that tells a newcomer what to do.
 * @property {string} RULE A sentence that says what the standings go by.
 * @property {Record<string, (figures: any, contest: Contest) => Child>} COLUMNS By heading.
 * @property {(figures: any) => string} brief The main figure alone.
 * @property {(figures: any) => string} describe All of them, in a few words.
 * @property {(options: Record<string, string>, signal: AbortSignal) => Promise<Node>} optionsField
 *   The host's choices, which it keeps in `options`. Those hold the ruleset already.
 */

/**
 * What the router hands to a screen.
 * @typedef {object} Screen
 * @property {HTMLElement} root An empty element in the page, for the screen to fill.
 * @property {Record<string, string>} params The route's `:name` parts.
 * @property {URLSearchParams} query What follows `?` in the hash.
 * @property {string} cameFrom The hash before this one, or "" on the first load.
 * @property {AbortSignal} signal Aborts when the player leaves the screen.
 * @property {() => void} reopen Shows the current address afresh.
 */

/** @typedef {Screen & {gameType: GameType}} GameScreen A screen whose address names a game. */
/** @typedef {(screen: GameScreen) => void | Promise<void>} ShowScreen */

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
 * @property {string} name The last part of the move's path, and the name of its maker.
 * @property {any[]} [args] What its maker needs to make it again after a reload, as plain data.
 * @property {string} [label] Ends "Not played: …". Only a move that changes nothing for good has none.
 * @property {Cell[]} [cells] The cells that are marked while it waits.
 * @property {object} [body]
 * @property {(state: S) => object} [bodyFor] In place of `body`, for one that depends on the state.
 * @property {(state: S) => boolean} [applies] False if the move would not mean what the player meant; it is then dropped.
 * @property {(state: S, previous: S) => boolean} [isSpoiledBy] Whether a state that arrives while it waits drops it for good.
 * @property {(state: S) => boolean} [isMoot] Whether the player has what they wanted without it, and need not be told.
 * @property {(state: S) => void} [onPlayed] Called with the state that the move left, even if the game is not on screen.
 * @property {(draft: S) => void} [preview] Edits a copy of the state to show the move before it is answered.
 */

/** @typedef {Record<string, (...args: any[]) => any>} MoveMakers A game's `moves.js`. */

export {};
