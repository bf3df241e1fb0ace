// Where the server is, and whether it is answering.

const address = document.querySelector("meta[name=sixgrid-server]")?.getAttribute("content");

export const SERVER_URL = new URL(address ?? "./", location.href).href;
export const API_URL = `${SERVER_URL}api/v1`;
export const DOCS_URL = `${SERVER_URL}docs`;
/** Whether the server itself serves this client. */
export const IS_BUNDLED = SERVER_URL === new URL("./", location.href).href;
/** "no-store" would also skip the cache of preflights. The server forbids storing its answers. */
export const CACHE_MODE = IS_BUNDLED ? "no-store" : "default";

/** A wait that is shorter than this is not worth showing. */
const LATE_MS = 800;

/** @typedef {"away" | "slow" | null} Trouble */

/** @type {Set<{trouble: Trouble}>} */
const troubles = new Set();
/** @type {Trouble} */
let worst = null;
/** @type {(trouble: Trouble) => void} */
let onChange = () => {};

/** @param {typeof onChange} listener Hears when the server is slow, is away, and is back. */
export function watchTrouble(listener) {
  onChange = listener;
}

function review() {
  const before = worst;
  const away = [...troubles].some(({ trouble }) => trouble === "away");
  worst = away ? "away" : troubles.size ? "slow" : null;
  if (worst !== before) onChange(worst);
}

/** @param {Trouble} trouble */
function begin(trouble) {
  const entry = { trouble };
  troubles.add(entry);
  review();
  return () => {
    troubles.delete(entry);
    review();
  };
}

/** One caller's say on the server, which counts as away while anybody's `away` stands. */
export function watchOutage() {
  /** @type {(() => void) | undefined} */
  let end;
  return {
    away() {
      end ??= begin("away");
    },
    back() {
      end?.();
      end = undefined;
    },
  };
}

/**
 * The server counts as slow from a moment after this, or from a call of `now`, until `end`.
 * @param {() => void} [onLate]
 */
export function beginWait(onLate) {
  /** @type {(() => void) | undefined} */
  let endSlow;
  const timer = setTimeout(now, LATE_MS);
  function now() {
    if (endSlow) return;
    endSlow = begin("slow");
    onLate?.();
  }
  function end() {
    clearTimeout(timer);
    endSlow?.();
  }
  return { now, end };
}
