// What groups add to the home screen: a pupil's work, and anybody else's leagues and classes.
import { whenChanged } from "../../lib/dates.js";
import { plural, t } from "../../lib/i18n.js";
import { dealRound, isFinished, nextRound } from "../../net/contests.js";
import { readContestsOf, readGroups, readItems } from "../../net/groups.js";
import { handOverButton } from "../../play/handover.js";
import { SPELLING } from "../../play/spelling.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, note, userText, workButton } from "../../ui/parts.js";
import { loadInto } from "../../ui/waiting.js";
import { gameOf } from "../contests/live.js";
import { practiceCard } from "../contests/spellings.js";
import { joinLabels } from "../describe.js";
import { contestRow, describeTimes } from "./contests.js";
import { groupRow, linkRow, rows } from "./parts.js";

/** @import {Contest, Schemas, Screen} from "../../types.js" */

/** @param {Contest} contest @param {AbortSignal} signal @param {string} [groupName] */
function dueRow(contest, signal, groupName) {
  const { id, name, rounds, attempts } = contest;
  const [round, finished] = [nextRound(contest), attempts.filter(isFinished).length];
  const progress =
    finished === rounds
      ? t("Finished")
      : plural(rounds, "{finished} of {count} round", "{finished} of {count} rounds", { finished });
  const about = joinLabels(
    groupName ?? null,
    describeTimes(contest),
    attempts.length > 0 && progress,
  );
  async function play() {
    // A first-time player gets the guide now, and not once their time is running.
    if (!attempts.length) await (await gameOf(contest).load.guide()).offerGuide?.();
    signal.throwIfAborted();
    location.assign(await dealRound(contest, round ?? 1, signal));
  }
  const button = workButton(attempts.length ? t("Continue") : t("Start"), play, "primary");
  button.ariaLabel = attempts.length ? t("Continue {name}", { name }) : t("Start {name}", { name });
  const row = linkRow(
    `#/contests/${id}`,
    name,
    about,
    round ? button : finished === rounds && icon("check"),
  );
  row.className = "due";
  return row;
}

/** Reads what is set, and draws the screen again when any of it opens or closes. @param {Screen} screen */
async function readDue({ signal, reopen }) {
  /** @type {Schemas["Due"]} */
  const due = await readItems("/due", signal);
  const times = [...due.items.map((it) => it.closes_at), ...due.planned.map((it) => it.opens_at)];
  const passed = () => times.filter((time) => time && Date.parse(time) < Date.now()).length;
  whenChanged(passed, signal, reopen);
  return due;
}

/** Offers the missed words of the latest spelling test that the pupil took. @param {HTMLElement} work @param {string} group @param {AbortSignal} signal */
async function offerPractice(work, group, signal) {
  const test = (await readContestsOf(group, signal)).findLast(
    ({ status, variant, attempts }) =>
      status === "closed" && variant === SPELLING && attempts.length,
  );
  if (test) work.after(practiceCard(test, signal));
}

/** The pupil's name and work. The way to hand over is there before the server has answered. @param {Screen} screen */
export function pupilsWork(screen) {
  const { signal } = screen;
  const heading = h("h2", {}, t("Your work"));
  const progress = h("div", { class: "loading" });
  const work = h("section", { class: "card", "aria-label": t("Your work") }, progress);
  loadInto(progress, t("Fetching your work…"), () =>
    Promise.all([readGroups(signal), readDue(screen)]),
  ).then(([[group], { items, planned }]) => {
    const [pupil] = group.members;
    fill(heading, userText(pupil.name), " ", h("small", {}, userText(group.name)));
    fill(
      work,
      h("h2", {}, t("Your work")),
      items.length
        ? rows(
            t("Due"),
            items.map((each) => dueRow(each, signal)),
          )
        : note(t("Nothing is due now.")),
      planned.length > 0 && h("h3", {}, t("Coming up")),
      planned.length > 0 && rows(t("Coming up"), planned.map(contestRow)),
      h(
        "div",
        { class: "links" },
        h("a", { href: `#/groups/${group.id}/pupils/${pupil.id}` }, t("Your words")),
      ),
    );
    // The screen is of use without it.
    offerPractice(work, group.id, signal).catch(() => {});
  });
  return h(
    "div",
    { class: "pupils-work" },
    h("div", { class: "today" }, heading, handOverButton()),
    work,
  );
}

/** @param {HTMLElement} place @param {import("../../net/groups.js").Group[]} groups @param {Screen} screen */
export async function showOwnGroups(place, groups, screen) {
  const { items, planned } = await readDue(screen);
  const due = [...items, ...planned].map((each) =>
    dueRow(each, screen.signal, groups.find(({ id }) => id === each.group)?.name),
  );
  const title = t("Your leagues and classes");
  fill(place, card(title, rows(title, [...due, ...groups.map(groupRow)])));
}
