// A league's page, for its members and its host.
import { GAME_TYPES } from "../../games/list.js";
import { localDay, whenChanged } from "../../lib/dates.js";
import { plural, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { CLASSIC, puzzlesOf } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { CHANGE, readContestsOf } from "../../net/groups.js";
import { confirmAction, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import {
  actions,
  card,
  field,
  linkButton,
  note,
  oneAtATime,
  userText,
  workButton,
} from "../../ui/parts.js";
import { qrCode } from "../../ui/qr.js";
import { share } from "../../ui/share.js";
import { toast } from "../../ui/shell.js";
import { joinLabels, otherLanguage } from "../describe.js";
import { openPage } from "../page.js";
import { contestLists } from "./contests.js";
import { dayCard, weekCard, winnersCard } from "./league-results.js";
import { deleteButton, remove, renameButton } from "./managing.js";
import { checkbox, dateline, form, refusal, rows } from "./parts.js";

/** @import {Screen} from "../../types.js" */
/** @import {Group, Member} from "../../net/groups.js" */

/** @param {Group} league @param {AbortSignal} signal */
function invitationCard({ id, url, code }, signal) {
  /** @type {HTMLInputElement} */
  const link = h("input", { readonly: true, value: url, onfocus: () => link.select() });
  async function showQr() {
    const qr = await api("GET", `/groups/${id}/qr`, { signal, expects: (it) => it.rows });
    const picture = qrCode(qr.rows, t("QR code of the link"));
    openDialog({ title: t("Scan to join"), class: "league-qr" }, picture, h("code", {}, code));
  }
  return card(
    t("Invite people"),
    field(t("Anybody who has this link can join"), link),
    actions(
      workButton(t("Share the link"), () => share(t("Link"), url), "primary"),
      workButton(t("Show the QR code"), showQr),
    ),
  );
}

/** @param {Group} league @param {() => void} onChange */
function membersCard({ id, host, member, members }, onChange) {
  /** @param {Member} each */
  function memberRow(each) {
    const name = playerName(each.name);
    const onclick = oneAtATime(async () => {
      const detail = t("They leave the league’s table, and cannot join again.");
      if (!(await confirmAction(t("Remove {name}?", { name }), detail, t("Remove")))) return;
      await remove(`${id}/members/${each.id}`);
      onChange();
    });
    const tool = { class: "icon-button", "aria-label": t("Remove {name}", { name }), onclick };
    const mark = each.host
      ? h("b", { class: "pill" }, t("Host"))
      : host && h("button", tool, icon("close"));
    return h("li", { class: "member" }, userText(name), mark);
  }
  async function leave() {
    const detail = t("You keep your games, and can come back with the league’s link.");
    if (!(await confirmAction(t("Leave the league?"), detail, t("Leave")))) return;
    await remove(`${id}/members/${member}`);
    location.replace("#/groups");
  }
  const ownName = members.find(({ you }) => you)?.name ?? "";
  return card(
    t("Members"),
    rows(t("Members"), members.map(memberRow)),
    actions(
      renameButton(t("Change my name"), `${id}/members/${member}`, ownName, onChange),
      !host && workButton(t("Leave…"), leave, "danger"),
    ),
  );
}

/** @param {Group} league @param {() => void} onChange */
function hostCard(league, onChange) {
  const choices = [...puzzlesOf(GAME_TYPES, CLASSIC.language), ...GAME_TYPES].map(
    ({ name: game, title, ruleset: { variant } }) => {
      const counts = league.dailies.some((it) => it.game === game && it.variant === variant);
      return { daily: { game, variant }, ...checkbox(title, counts) };
    },
  );
  async function save() {
    const dailies = choices.filter(({ box }) => box.checked).map(({ daily }) => daily);
    if (!dailies.length) throw refusal(t("Choose at least one puzzle."));
    await api("PATCH", `/groups/${league.id}`, { ...CHANGE, body: { dailies } });
    toast(t("Saved"));
    onChange();
  }
  const legend = h("legend", {}, t("The daily puzzles that count"));
  return card(
    t("Hosting"),
    form(
      t("Save"),
      save,
      h("fieldset", {}, legend, ...choices.map(({ el }) => el)),
      note(t("A change applies to this week too. Weeks that are over stay as they were.")),
    ),
    actions(
      renameButton(t("Rename…"), league.id, league.name, onChange),
      deleteButton(
        league,
        t("Its tables, past winners and contests go for good. The members keep their own games."),
      ),
    ),
  );
}

/** @param {Screen} screen @param {Group} league */
export async function showLeague(screen, league) {
  openPage(screen, t("League"), "page group league");
  const { root, signal, reopen } = screen;
  const { id, name, host, members } = league;
  const [day, week, winners, contests] = await Promise.all([
    dayCard(league, signal),
    weekCard(league, signal),
    winnersCard(league, signal),
    readContestsOf(id, signal),
  ]);
  const size = plural(members.length, "{count} member", "{count} members");
  const [invitation, isAlone] = [invitationCard(league, signal), members.length === 1];
  const setting = host && linkButton(`#/set?group=${id}`, t("Set a contest"));
  fill(
    root,
    dateline(name, joinLabels(size, otherLanguage(league))),
    isAlone && invitation,
    day,
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        {},
        week,
        (host || contests.length > 0) && card(t("Contests"), ...contestLists(contests), setting),
        winners,
      ),
      h(
        "div",
        {},
        !isAlone && invitation,
        membersCard(league, reopen),
        host && hostCard(league, reopen),
      ),
    ),
  );
  whenChanged(localDay, signal, reopen);
}
