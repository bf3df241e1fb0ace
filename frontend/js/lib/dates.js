// A day is text such as "2027-03-15". Its arithmetic is in UTC, where no day has 23 hours.

export const FIRST_DAY = "2000-01-01";
const HOUR_MS = 3_600_000;

/** @param {number} ms */
const utcDay = (ms) => new Date(ms).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export function localDay(moment = new Date()) {
  return utcDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** `Date.parse` alone would take 30 February. @param {string} text */
export function isDay(text) {
  const ms = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(ms) && utcDay(ms) === text;
}

/** @param {string} day @param {number} count */
export const addDays = (day, count) => utcDay(Date.parse(day) + count * 24 * HOUR_MS);

/** When a day begins in the first time zone, UTC+14. @param {string} day */
export const dayBegins = (day) => Date.parse(day) - 14 * HOUR_MS;

/** When a day ends in the last time zone, UTC−12. @param {string} day */
export const dayEnds = (day) => Date.parse(day) + 36 * HOUR_MS;

/** @param {string} day @param {Intl.DateTimeFormatOptions} [options] */
export function formatDay(day, options = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
}

/** The player's date at one of the server's timestamps. @param {string} timestamp */
export const formatMoment = (timestamp) =>
  formatDay(localDay(new Date(timestamp)), { dateStyle: "medium" });

export function msUntilTomorrow() {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}
