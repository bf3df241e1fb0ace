// Types only: JSDoc imports this module, and the browser never loads it.

/** @import {Schemas} from "../../types.js" */
/** @typedef {Schemas["WordSwapState"]} WordSwapState */
/** @typedef {Schemas["WordSwapSummary"]} WordSwapSummary */

export {};
