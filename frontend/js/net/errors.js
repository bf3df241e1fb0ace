// Says the server's refusals in the screens' language, from their code, reason and values.
import { t } from "../lib/i18n.js";

/** @typedef {Record<string, (values: Record<string, string | number>) => string>} Sentences */

/**
 * An error as the server sends it. `reason` tells apart the causes that share a `code`.
 * @typedef {Partial<import("../types.js").Schemas["Problem"]>} Problem
 */

/** @type {Sentences} */
const BY_REASON = {
  blank_name: () => t("Type a name with at least one letter, digit or symbol."),
  offensive_name: () => t("Other players will see that name. Please choose another."),
  text_too_long: ({ limit }) => t("That is too long. The limit is {limit} characters.", { limit }),
  forbidden_character: () => t("The text holds a character that is not allowed."),
  time_passed: () => t("That time has passed. Give a later one."),
  no_such_category: () => t("There is no such category or word pack. It may have been deleted."),
  no_such_daily: () => t("There is no daily puzzle for that date."),
  unknown_language: () => t("This server has no words in that language."),
  wrong_contest_code: () => t("No contest has that code. Check it and try again."),
  wrong_transfer_code: () => t("That code is wrong, used or expired. Get a new one."),
  wrong_recovery_code: () => t("That recovery code is wrong, or a newer one replaced it."),
  removed: () => t("The host has removed you."),
  wrong_card: () => t("That card is wrong, or a newer one replaced it."),
  wrong_group_code: () => t("No league or class has that code. Check it and try again."),
  closes_before_opening: () => t("It must close after it opens."),
  already_open: () => t("It has opened already."),
  host_cannot_leave: () => t("The host cannot leave."),
  host_has_seen: () => t("You have seen this contest’s deals as its host, so you cannot join."),
  host_is_playing: () => t("Finish your own game of a round before you look at it."),
  contest_open: () => t("The contest is still going. Close it first."),
  too_many_packs: ({ limit }) => t("You can keep {limit} packs. Delete one first.", { limit }),
  packs_too_large: ({ megabytes }) =>
    t("Your packs can hold {megabytes} MB in all. Delete or shorten one first.", { megabytes }),
};

/** @type {Sentences} */
const BY_CODE = {
  unauthorized: () => t("Your player has gone."),
  not_host: () => t("Only the host can do that."),
  not_owner: () => t("Only the pack’s owner gets a report of its words."),
  not_a_bot: () => t("The ladder is only for bots."),
  method_not_allowed: () => t("The server does not take that request. Reload the page."),
  not_found: () => t("It no longer exists, or it is not yours."),
  stale_version: () => t("The board had changed."),
  game_over: () => t("The game is over. Start a new one."),
  wrong_variant: () => t("This variant does not have that move."),
  not_finished: () => t("The game is still going. Finish it or resign first."),
  daily_embargo: () => t("A daily puzzle stays private until its date has ended everywhere."),
  contest_embargo: () => t("A contest’s games stay private until it is closed."),
  contest_locked: () => t("The host has locked this contest."),
  contest_full: ({ limit }) => t("The contest is full: it has {limit} entrants.", { limit }),
  contest_closed: () => t("The contest is closed."),
  name_taken: () => t("Somebody here has that name. Choose another, or add an initial."),
  not_started: () => t("The host has not started the contest yet."),
  not_for_pupils: () => t("A pupil cannot do that. Ask your teacher."),
  group_full: ({ limit }) => t("The group is full: it has {limit} members.", { limit }),
  too_many_groups: ({ limit }) => t("You have reached the limit of {limit} groups.", { limit }),
  too_many_contests: ({ limit }) => t("A group can have {limit} contests at most.", { limit }),
  wrong_kind: () => t("This kind of group does not have that."),
  run_open: () => t("You have a run on this ladder that is not finished."),
  skipped: () => t("An earlier move was refused, so this one was not played."),
  quota_exceeded: () => t("You have as many as one player may keep. Delete one first."),
  recovery_code_exists: () => t("You have a newer recovery code already."),
  pack_changed: () => t("The pack was changed somewhere else. Reload it, and repeat your edit."),
  too_large: () => t("That is too large to send."),
  invalid_request: () => t("The server could not accept that. Check it and try again."),
  rate_limited: () => t("There have been too many requests. Try again in a minute."),
  headers_too_large: () =>
    t("The browser sent too much with the request. Clear this site’s cookies."),
  unavailable: () => t("The server is busy. Try again in a moment."),
  internal_error: () => t("Something went wrong on the server. Try again in a moment."),
  already_placed: () => t("That letter is already in a slot. Remove it first."),
  nothing_selected: () => t("Select a letter first."),
  code_mismatch: () => t("That letter’s code is not the slot’s code."),
  slot_empty: () => t("That slot is already empty."),
  not_spelled: () => t("Write that word first."),
  already_spelled: () => t("That word has been written already."),
  nothing_to_practise: () => t("You have learned them all!"),
  paused: () => t("The game is paused. Resume it first."),
  not_paused: () => t("The game is not paused."),
  locked: () => t("Pause and Scramble are still locked."),
};

/** @param {number} status @param {Problem} problem */
export function sayProblem(status, { code, reason, values, damaged }) {
  if (damaged) return t("This is damaged on the server.");
  const say = BY_REASON[reason ?? ""] ?? BY_CODE[code ?? ""];
  return say?.(values ?? {}) ?? t("The server answered with error {status}.", { status });
}
