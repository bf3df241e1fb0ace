import { LOCALE, t } from "./i18n.js";

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const formatNumber = (value, options) => value.toLocaleString(LOCALE, options);

/** Writes 0.75 as 75%. @param {number} share */
export const formatPercent = (share) => formatNumber(share, { style: "percent" });

/** Writes "A, B and C", or as a disjunction "A, B or C". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const formatList = (items, type = "conjunction") =>
  new Intl.ListFormat(LOCALE, { type }).format(items);

/** Names a language as a label, such as "French" for "fr". @param {string} language @param {string} [locale] */
export function languageName(language, locale = LOCALE) {
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(language) ?? language;
  return name[0].toLocaleUpperCase(locale) + name.slice(1);
}

/** Writes a duration as a stopwatch shows it: 4:07, or 1:04:07. @param {number} ms */
export function formatDuration(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const padded = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  return padded.replace(/^(00:)?0?/, "");
}

/** A time of day, with its date unless that is today. @param {string} timestamp */
export function formatDeadline(timestamp) {
  const [time, now] = [new Date(timestamp), new Date()];
  const clock = time.toLocaleTimeString(LOCALE, { timeStyle: "short" });
  if (time.toDateString() === now.toDateString()) return t("today at {time}", { time: clock });
  const year = time.getFullYear() === now.getFullYear() ? undefined : "numeric";
  const date = time.toLocaleDateString(LOCALE, { day: "numeric", month: "short", year });
  return t("{date} at {time}", { date, time: clock });
}
