// Sends one request, and repeats it for as long as the server is unreachable. It knows no player.
import { sayProblem } from "./errors.js";
import { API_URL, beginWait, CACHE_MODE, trackOutage } from "./server.js";
import { anySignal } from "./signals.js";

/** These statuses mean that the server is busy or down, or that the network wants a login. */
const OUTAGES = [408, 429, 502, 503, 504, 511];

/** The server's refusal. Its message is for the player, in the screens' language. */
export class ApiError extends Error {
  name = "ApiError";

  /** @param {number} status @param {import("./errors.js").Problem} problem @param {string} [message] */
  constructor(status, problem, message = sayProblem(status, problem)) {
    super(message);
    this.status = status;
    this.code = problem.code;
    this.problem = problem;
  }
}

/** @param {unknown} error @param {number} status */
export const refusedWith = (error, status) => error instanceof ApiError && error.status === status;

/** A `catch` handler that ignores a 404. @param {unknown} error */
export function unlessGone(error) {
  if (!refusedWith(error, 404)) throw error;
}

/** Says whether the server has the game or pack, but cannot read it. @param {unknown} error */
export const isDamaged = (error) => error instanceof ApiError && error.problem.damaged;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes a random key that nobody can guess. `crypto.randomUUID` would need HTTPS. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @typedef {object} Options
 * @property {object} [body] It is sent as JSON, unless it is a Blob.
 * @property {AbortSignal} [signal]
 * @property {Record<string, string>} [headers]
 * @property {(data: any) => unknown} [expects] Tells the server's response from any other JSON.
 * @property {string} [file] The media type of a response that is wanted as a Blob.
 * @property {boolean} [empty] The response is a 204. This is the default for a DELETE.
 * @property {number} [errorRetries] How often to retry after an error such as a 500.
 * @property {boolean} [quiet] A slow response does not show "Waiting for the server".
 * @property {() => void} [onOutage] Called after each attempt that will be repeated.
 * @property {number} [timeoutMs] The first attempt's timeout. Later attempts get longer ones.
 */

/**
 * A response's data, with the timing of the attempt that got it.
 * @template T
 * @typedef {object} Timed
 * @property {T} data
 * @property {number} sentAt When the attempt was sent, by `performance.now()`.
 * @property {number} roundTripMs
 */

/** Returns the JSON object in a text, or null if there is none. @param {string | null} text */
export function parseJson(text) {
  try {
    const data = JSON.parse(text ?? "");
    return typeof data === "object" ? data : null;
  } catch {
    return null;
  }
}

/** @param {Response} response @param {string} [file] */
const readBody = async (response, file) =>
  file && response.headers.get("Content-Type")?.startsWith(file)
    ? response.blob()
    : parseJson(await response.text());

/**
 * Only the server's own JSON counts as a response. A login portal's page, or half a body, is
 * treated as an outage. `key` is sent as the Idempotency-Key.
 * @param {string} method @param {string} path
 * @param {Options & {token?: string, key?: string}} [options] @returns {Promise<Timed<any>>}
 */
export async function request(method, path, options = {}) {
  const { body, token, signal, key, expects, timeoutMs = 4000 } = options;
  let { errorRetries = 2, empty = method === "DELETE" } = options;
  const json = body && !(body instanceof Blob);
  const wait = options.quiet ? null : beginWait();
  const outage = trackOutage();
  try {
    for (let attempt = 0; ; attempt++) {
      const timeout = AbortSignal.timeout(timeoutMs * Math.min(attempt + 1, 5));
      const sentAt = performance.now();
      const result = await fetch(API_URL + path, {
        method,
        headers: {
          ...options.headers,
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(json && { "Content-Type": "application/json" }),
          ...(key && { "Idempotency-Key": key }),
        },
        body: json ? JSON.stringify(body) : body,
        cache: CACHE_MODE,
        signal: anySignal(signal, timeout),
      })
        .then(async (response) => ({ response, data: await readBody(response, options.file) }))
        .catch(() => null);
      signal?.throwIfAborted();
      if (result && !OUTAGES.includes(result.response.status)) {
        const { data } = result;
        const { ok, status } = result.response;
        const isExpected = expects ? data && expects(data) : status === 204 || (data && !empty);
        if (ok && isExpected) return { data, sentAt, roundTripMs: performance.now() - sentAt };
        // A proxy may refuse a large upload itself.
        if (!ok && (status < 500 ? data?.code || status === 413 : data?.damaged)) {
          throw new ApiError(status, data ?? {});
        }
        // A proxy's own 401 or 404 says nothing about the player or the game, so it counts as a 500.
        if (!ok && !errorRetries--) {
          throw new ApiError(500, data ?? {}, sayProblem(status, data ?? {}));
        }
      }
      outage.begin();
      options.onOutage?.();
      const retryAfter = Number(result?.response.headers.get("Retry-After")) * 1000;
      await sleep(Math.min(retryAfter, 60_000) || Math.min(200 * 2 ** attempt, 2000));
    }
  } finally {
    wait?.end();
    outage.end();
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
