// Types only: JSDoc imports this module, and the browser never loads it.

/** @import {Schemas} from "../../types.js" */
/** @typedef {Schemas["GallimaufryState"]} GallimaufryState */
/** @typedef {Schemas["GallimaufrySummary"]} GallimaufrySummary */

export {};
