// Sending a list to the server, to be read or to be saved.
import { t } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { PACKS_PATH } from "./game-type.js";

/** @import {Schemas} from "../../types.js" */
/** @typedef {{body: Blob, query: Record<string, string | number | string[] | undefined>}} Upload */

export const MAX_BYTES = 2 ** 20;
export const tooLarge = () =>
  new ApiError(413, {}, t("A list can be 1 MB at most. Shorten it, or split it in two."));

/** @param {BlobPart} part */
const blob = (part) => new Blob([part], { type: "application/octet-stream" });

/** @param {import("./draft.js").Draft} draft @returns {Upload} */
export function listAsGiven({ source: { text, file }, changes }) {
  const bytes = file && Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  return { body: blob(bytes ?? text), query: { lengths: "any", ...changes.columns } };
}

/** The line of the first row in what `listAsShown` sends. */
export const FIRST_LINE = 2;

/** Rows in the form that the server takes literally. @param {Schemas["PackEntry"][]} rows @returns {Upload} */
export function listAsShown(rows) {
  /** @param {string} text */
  function cell(text) {
    const line = text.replace(/[\n\r\v\f\x85\u2028\u2029]/g, " ");
    return /[",;]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
  }
  const lines = rows.map(({ word, clue }) => `${cell(word)},${cell(clue)}`);
  const query = { lengths: "any", word_column: 1, clue_column: 2 };
  return { body: blob(["Word,Clue", ...lines].join("\n")), query };
}

/** @param {Upload} upload @param {Upload["query"]} query @returns {Upload} */
export const withQuery = (upload, query) => ({ ...upload, query: { ...upload.query, ...query } });

/** @param {string} method @param {string} path @param {Upload} upload @param {import("../../net/api.js").Options} options */
async function send(method, path, { body, query }, options) {
  if (body.size > MAX_BYTES) throw tooLarge();
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => [name, `${each}`]),
  );
  const address = `${PACKS_PATH}${path}?${new URLSearchParams(pairs)}`;
  return api(method, address, { body, timeoutMs: 8000 + Math.ceil(body.size / 20), ...options });
}

/** @param {Upload} upload @param {AbortSignal} signal @returns {Promise<Schemas["PackPreview"]>} */
export const preview = (upload, signal) =>
  send("POST", "/preview", upload, { signal, expects: (it) => it.entries });

/** @param {Upload} upload @param {AbortSignal} signal @returns {Promise<Schemas["Pack"]>} */
export const makePack = (upload, signal) =>
  send("POST", "", upload, { once: true, signal, expects: (it) => it.id });

/** @param {Upload} upload @param {Schemas["Pack"]} edited @param {AbortSignal} signal @returns {Promise<Schemas["Pack"]>} */
export const replacePack = (upload, { id, etag }, signal) =>
  send("PUT", `/${id}`, upload, { headers: { "If-Match": etag }, signal, expects: (it) => it.id });
