// One request, sent again for as long as the server is away. It knows no player.
import { API_URL, beginWait, CACHE_MODE, watchOutage } from "./server.js";
import { anySignal } from "./signals.js";

/** The server is busy or away, or a network wants a login first. */
const OUTAGES = [408, 429, 502, 503, 504, 511];

/** The server's refusal. Its message is written for the player. */
export class ApiError extends Error {
  name = "ApiError";

  /** @param {number} status @param {{code?: string, detail?: string, damaged?: boolean}} problem */
  constructor(status, problem) {
    super(problem.detail ?? `The server answered with error ${status}.`);
    this.status = status;
    this.code = problem.code;
    this.problem = problem;
  }
}

/** @param {unknown} error @param {number} status */
export const refusedWith = (error, status) => error instanceof ApiError && error.status === status;

/** For a `catch` that passes over a 404. @param {unknown} error */
export function unlessGone(error) {
  if (!refusedWith(error, 404)) throw error;
}

/** The server has the thing, but cannot read it. @param {unknown} error */
export const isDamaged = (error) => error instanceof ApiError && error.problem.damaged;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Nobody can guess it. (`randomUUID` would need HTTPS.) */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @typedef {object} Options
 * @property {object} [body] Sent as JSON, or as it is if it is a Blob.
 * @property {AbortSignal} [signal]
 * @property {string} [key] From `newKey`, for a request that makes something and must do so once.
 * @property {(data: any) => unknown} [expects] Tells the server's answer from other JSON.
 * @property {string} [file] The media type of an answer that is wanted as a Blob.
 * @property {boolean} [empty] The answer is a 204, as that of a DELETE always is.
 * @property {number} [errorsBorne] How many errors that are no refusal, such as a 500, are retried.
 * @property {boolean} [quiet] The player is not waiting for it, or is told so in another way.
 * @property {() => void} [onOutage]
 * @property {number} [timeoutMs] For the first attempt; later ones get longer.
 */

/** The JSON object in a text, if there is one. @param {string} text */
export function parse(text) {
  try {
    const data = JSON.parse(text);
    return typeof data === "object" ? data : null;
  } catch {
    return null;
  }
}

/** @param {Response} response @param {string} [file] */
const read = async (response, file) =>
  file && response.headers.get("Content-Type")?.startsWith(file)
    ? response.blob()
    : parse(await response.text());

/**
 * Only the server's own JSON is an answer: a portal's page or half a body is an outage.
 * `sentAt` is when the attempt that was answered left, by `performance.now()`.
 * @param {string} method @param {string} path @param {Options & {token?: string}} [options]
 * @returns {Promise<{data: any, sentAt: number}>}
 */
export async function request(method, path, options = {}) {
  const { body, token, signal, key, expects, timeoutMs = 4000 } = options;
  let { errorsBorne = 2, empty = method === "DELETE" } = options;
  const json = body && !(body instanceof Blob);
  const wait = options.quiet ? null : beginWait();
  const outage = watchOutage();
  try {
    for (let attempt = 0; ; attempt++) {
      const timeout = AbortSignal.timeout(timeoutMs * Math.min(attempt + 1, 5));
      const sentAt = performance.now();
      const answer = await fetch(API_URL + path, {
        method,
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(json && { "Content-Type": "application/json" }),
          ...(key && { "Idempotency-Key": key }),
        },
        body: json ? JSON.stringify(body) : body,
        cache: CACHE_MODE,
        signal: anySignal(signal, timeout),
      })
        .then(async (response) => ({ response, data: await read(response, options.file) }))
        .catch(() => null);
      signal?.throwIfAborted();
      if (answer && !OUTAGES.includes(answer.response.status)) {
        const { data } = answer;
        const { ok, status } = answer.response;
        const plain = status === 204 || (data && !empty);
        if (ok && (expects ? data && expects(data) : plain)) return { data, sentAt };
        // A proxy may refuse a large upload itself.
        if (!ok && (status < 500 ? data?.code || status === 413 : data?.damaged)) {
          throw new ApiError(status, data ?? {});
        }
        // A stranger's 401 or 404 says nothing of the player or the game, so its status is not kept.
        if (!ok && !errorsBorne--) {
          throw new ApiError(500, { detail: `The server answered with error ${status}.`, ...data });
        }
      }
      outage.away();
      options.onOutage?.();
      const retryAfter = Number(answer?.response.headers.get("Retry-After")) * 1000;
      await sleep(Math.min(retryAfter, 60_000) || Math.min(200 * 2 ** attempt, 2000));
    }
  } finally {
    wait?.end();
    outage.back();
  }
}

/**
 * A browser remembers a failed import until the page is reloaded. Offline, a reload would bring the
 * browser's own error page, so this first waits for the server to refuse a request.
 * @param {AbortSignal} signal
 */
export const reloadWhenBack = (signal) =>
  request("GET", "/players/me", { signal, empty: true }).catch(
    () => signal.aborted || location.reload(),
  );
