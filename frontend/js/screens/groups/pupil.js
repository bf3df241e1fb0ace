// One pupil's words, for their teacher and for themselves, and what the teacher can do for them.

import { plural, rich, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { CHANGE, forgetCards, keepCards, readContestsOf, readItems } from "../../net/groups.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, linkButton, note, userText, workButton } from "../../ui/parts.js";
import { squareKey, squareRow } from "../../ui/squares.js";
import { contestRow } from "./contests.js";
import { remove, renameButton } from "./managing.js";
import { dateline, linkTo, openGroup, rows } from "./parts.js";

/** @import {Schemas, Screen} from "../../types.js" */
/** @import {Group, Member} from "../../net/groups.js" */

/** @type {Record<string, import("../../ui/squares.js").Square>} */
const OUTCOMES = {
  unaided: { look: "green", mark: "★", name: t("Right without help") },
  revealed: { look: "yellow", mark: "!", name: t("With a reveal") },
  misspelled: { look: "orange", mark: "○", name: t("Misspelled") },
  unsolved: { look: "blank", mark: "×", name: t("Unsolved") },
};

/** A phone has room for this many of a word's latest tries. */
const TRIES_SHOWN = 6;

/** @param {Schemas["PupilWord"]} item */
function wordRow({ word, missed, tries }) {
  const wrong = tries.filter(({ outcome }) => outcome === "misspelled");
  const written = [...new Set(wrong.map(({ attempt }) => attempt ?? ""))];
  const spellings = h(
    "span",
    { class: "spellings" },
    ...written.flatMap((each) => [userText(each), " "]),
  );
  return h(
    "li",
    { class: "pupil-word" },
    h(
      "div",
      {},
      h("b", { class: "word" }, userText(word)),
      missed > 0 &&
        note(
          plural(
            tries.length,
            "Missed {missed} of {count} time",
            "Missed {missed} of {count} times",
            { missed },
          ),
        ),
      written.length > 0 && note(...rich("Written as: {spellings}", { spellings })),
    ),
    squareRow(
      word,
      tries.slice(-TRIES_SHOWN).map(({ outcome }) => OUTCOMES[outcome]),
    ),
  );
}

/** @param {string} title @param {Schemas["PupilWord"][]} words */
function wordsCard(title, words) {
  const used = new Set(words.flatMap(({ tries }) => tries.map(({ outcome }) => OUTCOMES[outcome])));
  return words.length > 0 && card(title, rows(title, words.map(wordRow)), squareKey([...used]));
}

/** @param {Group} group @param {Member} pupil @param {() => void} onRenamed */
function teachersTools(group, { id, name }, onRenamed) {
  const path = `${group.id}/members/${id}`;
  async function replaceCard() {
    const detail = t("The old card stops working, and signs out every device. The marks stay.");
    if (!(await confirmAction(t("Give {name} a new card?", { name }), detail, t("Replace"))))
      return;
    keepCards(group.id, [await api("POST", `/groups/${path}/card`, { ...CHANGE, once: true })]);
    location.assign(`#/groups/${group.id}/cards`);
  }
  async function removePupil() {
    const detail = t("Their name, card, games and marks are deleted for good.");
    if (!(await confirmAction(t("Remove {name}?", { name }), detail, t("Delete for good")))) return;
    await remove(path);
    forgetCards(group.id, id);
    location.replace(`#/groups/${group.id}`);
  }
  return actions(
    linkButton(`#/groups/${group.id}/markbook`, t("Markbook")),
    workButton(t("New card…"), replaceCard),
    renameButton(t("Rename…"), path, name, onRenamed),
    workButton(t("Remove…"), removePupil, "danger"),
  );
}

/** @param {Screen} screen */
export async function showPupil(screen) {
  const group = await openGroup(screen, t("Words"));
  if (!group) return;
  const { root, params, signal, reopen } = screen;
  const pupil = group.members.find(({ id }) => id === params.member);
  if (!pupil) return location.replace(group.host ? `#/groups/${group.id}` : "#/");
  /** @type {Schemas["PupilWords"]} */
  const { items, withheld } = await readItems(`/${group.id}/members/${pupil.id}/words`, signal);
  // A closed contest is no longer on the home screen, and its page offers practice.
  const contests = group.host ? [] : await readContestsOf(group.id, signal);
  const closed = contests.filter(({ status }) => status === "closed").reverse();
  fill(
    root,
    dateline(pupil.name, group.host ? linkTo(group) : userText(group.name)),
    group.host && teachersTools(group, pupil, reopen),
    !items.length && note(t("Words appear here after the first finished round.")),
    wordsCard(
      t("To practise"),
      items.filter(({ missed_in_a_row }) => missed_in_a_row),
    ),
    wordsCard(
      t("Right last time"),
      items.filter(({ missed_in_a_row }) => !missed_in_a_row),
    ),
    closed.length > 0 && card(t("Earlier work"), rows(t("Earlier work"), closed.map(contestRow))),
    withheld > 0 &&
      note(
        plural(
          withheld,
          "{count} contest is left out, because its pack is somebody else’s.",
          "{count} contests are left out, because their packs are somebody else’s.",
        ),
      ),
  );
}
