// Checking, counting and writing out days, for the screens that show dates.

import { dayEnds, HOUR_MS, localDay, utcDay } from "./dates.js";
import { LOCALE, t } from "./i18n.js";

export const FIRST_DAY = "2000-01-01";

/** Says whether a text is a real day. `Date.parse` alone would accept 30 February. @param {string} text */
export function isDay(text) {
  const ms = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(ms) && utcDay(ms) === text;
}

/** @param {string} day @param {number} count */
export const addDays = (day, count) => utcDay(Date.parse(day) + count * 24 * HOUR_MS);

/** @param {string} day @param {Intl.DateTimeFormatOptions} [options] */
export function formatDay(day, options = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });
}

/** Writes one of the server's timestamps as a date in the player's time zone. @param {string} timestamp */
export const formatMoment = (timestamp) =>
  formatDay(localDay(new Date(timestamp)), { dateStyle: "medium" });

export function msUntilTomorrow() {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** Writes the player's local time at which a day has ended everywhere: "12:00 on 16 March". @param {string} day */
export function formatDayEnd(day) {
  const end = new Date(dayEnds(day));
  const time = end.toLocaleTimeString(LOCALE, { timeStyle: "short" });
  const date = formatDay(localDay(end), { day: "numeric", month: "long" });
  return t("{time} on {date}", { time, date });
}
