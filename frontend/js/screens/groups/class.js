// A class's page, for its teacher.
import { plural, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { CHANGE, keepCards, readContestsOf, unprintedCards } from "../../net/groups.js";
import { playerToken } from "../../net/player.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, linkButton, note, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { oneFieldForm } from "../me/form.js";
import { recoveryCard } from "../me/recovery.js";
import { openPage } from "../page.js";
import { contestLists } from "./contests.js";
import { deleteButton, renameButton } from "./managing.js";
import { dateline, linkRow, NAME, rows } from "./parts.js";

/** @import {Screen} from "../../types.js" */
/** @import {Group} from "../../net/groups.js" */

/** Offered for as long as the teacher has none. @param {AbortSignal} signal */
async function recoveryOffer(signal) {
  const token = await playerToken();
  if ((await api("GET", "/players/me", { token, signal })).has_recovery_code) return null;
  const offer = recoveryCard(token, false);
  const why = t(
    "Only this browser can open your class and its marks. Make a recovery code now, in case it forgets you.",
  );
  offer.querySelector("p")?.replaceChildren(why);
  return offer;
}

/** @param {Group} group */
function printingCard(group) {
  const { length } = unprintedCards(group);
  if (!length) return null;
  return card(
    plural(length, "{count} card to print", "{count} cards to print"),
    h("p", {}, t("A pupil scans or types their card on any device, and is signed in.")),
    linkButton(`#/groups/${group.id}/cards`, t("See the cards"), true),
  );
}

/** @param {Group} group @param {() => void} onChange */
function pupilsCard(group, onChange) {
  const list = h("div");
  function draw() {
    const links = group.members.map(({ id, name }) =>
      linkRow(`#/groups/${group.id}/pupils/${id}`, name, null),
    );
    fill(list, rows(t("Pupils"), links));
  }
  const adding = oneFieldForm(
    t("A new pupil’s name"),
    { ...NAME, id: "pupil" },
    t("Add"),
    async (name) => {
      const pupil = await api("POST", `/groups/${group.id}/members`, {
        ...CHANGE,
        body: { name },
        once: true,
      });
      keepCards(group.id, [pupil]);
      group.members.push(pupil);
      toast(t("{name} is added, and has a card to print", { name: pupil.name }));
      adding.reset();
      draw();
      onChange();
    },
  );
  draw();
  const about = note(t("Choose a pupil to see their words, give them a new card, or remove them."));
  return card(t("Pupils"), about, list, adding);
}

/** @param {Group} group */
const newCardsButton = ({ id }) =>
  workButton(t("New cards for everybody…"), async () => {
    const detail = t(
      "Every old card stops working, and every pupil is signed out. Their marks stay.",
    );
    if (!(await confirmAction(t("Replace every card?"), detail, t("Replace")))) return;
    const options = { ...CHANGE, once: true, expects: (/** @type {any} */ it) => it.items };
    keepCards(id, (await api("POST", `/groups/${id}/cards`, options)).items);
    location.assign(`#/groups/${id}/cards`);
  });

/** @param {Screen} screen @param {Group} group */
export async function showClass(screen, group) {
  openPage(screen, t("Class"), "page group class");
  const { root, signal, reopen } = screen;
  const { id, name } = group;
  const [recovery, contests] = await Promise.all([
    recoveryOffer(signal),
    readContestsOf(id, signal),
  ]);
  const [head, printing] = [h("header"), h("div", { class: "optional" })];
  function drawCounts() {
    fill(head, dateline(name, plural(group.members.length, "{count} pupil", "{count} pupils")));
    fill(printing, printingCard(group));
  }
  drawCounts();
  const work = card(
    t("Work"),
    actions(
      linkButton(`#/set?group=${id}`, t("Set work"), true),
      linkButton(`#/groups/${id}/markbook`, t("Markbook")),
    ),
    ...contestLists(contests),
  );
  const settings = actions(
    renameButton(t("Rename…"), id, name, reopen),
    newCardsButton(group),
    deleteButton(
      group,
      t(
        "Every pupil is deleted for good, with their games and marks. Download the markbook first if you need it.",
      ),
    ),
  );
  fill(
    root,
    head,
    h(
      "div",
      { class: "columns" },
      h("div", {}, recovery, printing, work),
      h("div", {}, pupilsCard(group, drawCounts), settings),
    ),
  );
}
