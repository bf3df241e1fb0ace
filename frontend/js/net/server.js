// Where the server is, and whether it is answering.

const address = document.querySelector("meta[name=sixgrid-server]")?.getAttribute("content");

export const SERVER_URL = new URL(address ?? "./", location.href).href;
export const API_URL = `${SERVER_URL}api/v1`;
export const DOCS_URL = `${SERVER_URL}docs`;
/** Whether the server itself serves this client. */
export const IS_BUNDLED = SERVER_URL === new URL("./", location.href).href;
/**
 * On a separate host, "no-store" would also bypass the cache of CORS preflights. The default is
 * safe there, because the server's own headers forbid storing its responses.
 */
export const CACHE_MODE = IS_BUNDLED ? "no-store" : "default";

/** A wait that is shorter than this is not worth showing. */
const LATE_MS = 800;

/** @typedef {"away" | "slow" | null} ConnectionProblem */

/** The problems that requests are having now. @type {Set<{problem: ConnectionProblem}>} */
const problems = new Set();
/** @type {ConnectionProblem} */
let worst = null;
/** @type {(problem: ConnectionProblem) => void} */
let onChange = () => {};

/** @param {typeof onChange} listener Called when the server is slow, is unreachable, or is back. */
export function watchConnection(listener) {
  onChange = listener;
}

function reportWorst() {
  const before = worst;
  const away = [...problems].some(({ problem }) => problem === "away");
  worst = away ? "away" : problems.size ? "slow" : null;
  if (worst !== before) onChange(worst);
}

/** Adds a problem, and returns a function that removes it. @param {ConnectionProblem} problem */
function addProblem(problem) {
  const entry = { problem };
  problems.add(entry);
  reportWorst();
  return () => {
    problems.delete(entry);
    reportWorst();
  };
}

/** Tracks one request's outage. The server counts as unreachable while any request has one. */
export function trackOutage() {
  /** @type {(() => void) | undefined} */
  let remove;
  return {
    begin() {
      remove ??= addProblem("away");
    },
    end() {
      remove?.();
      remove = undefined;
    },
  };
}

/**
 * Begins a wait for the server. The server counts as slow once the wait has lasted a moment, or as
 * soon as `now` is called, and until `end` is called.
 * @param {() => void} [onLate]
 */
export function beginWait(onLate) {
  /** @type {(() => void) | undefined} */
  let remove;
  const timer = setTimeout(now, LATE_MS);
  function now() {
    if (remove) return;
    remove = addProblem("slow");
    onLate?.();
  }
  function end() {
    clearTimeout(timer);
    remove?.();
  }
  return { now, end };
}
