// Where the server is, and whether it is answering.

const address = document.querySelector("meta[name=sixgrid-server]")?.getAttribute("content");

export const SERVER_URL = new URL(address ?? "./", location.href).href;
export const API_URL = `${SERVER_URL}api/v1`;
export const DOCS_URL = `${SERVER_URL}docs`;
/** Whether the server itself serves this client. */
export const IS_BUNDLED = SERVER_URL === new URL("./", location.href).href;
/** "no-store" would also skip the cache of preflights. The server forbids storing its answers. */
export const CACHE_MODE = IS_BUNDLED ? "no-store" : "default";

let outages = 0;
/** @type {(away: boolean) => void} */
let onChange = () => {};

/** @param {typeof onChange} listener Hears when the server goes away and when it is back. */
export function watchOutages(listener) {
  onChange = listener;
}

/** The server counts as away until every caller has called the function that it got back. */
export function beginOutage() {
  if (outages++ === 0) onChange(true);
  return () => {
    if (--outages === 0) onChange(false);
  };
}
