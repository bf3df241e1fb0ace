// The player's leagues and classes, and the ways to make or join one.
import { t } from "../../lib/i18n.js";
import { makeGroup, readGroupInvitation, readGroups } from "../../net/groups.js";
import { readLanguages, wordsLanguage } from "../../net/languages.js";
import { languagePicker } from "../../play/language-picker.js";
import { fill, h } from "../../ui/dom.js";
import { card, field, linkButton } from "../../ui/parts.js";
import { chosenName } from "../contests/join.js";
import { oneFieldForm } from "../me/form.js";
import { openPage } from "../page.js";
import { CODE, form, groupRow, NAME, rows } from "./parts.js";

/** @param {AbortSignal} signal */
async function newLeagueCard(signal) {
  let [languages, language, known] = await Promise.all([
    readLanguages(),
    wordsLanguage(),
    chosenName(signal),
  ]);
  const [name, own] = [h("input", NAME), h("input", { ...NAME, value: known })];
  async function make() {
    const names = { name: name.value.trim(), member_name: own.value.trim() };
    const { id } = await makeGroup({ kind: "league", language, ...names });
    if (!signal.aborted) location.assign(`#/groups/${id}`);
  }
  return card(
    t("New league"),
    h(
      "p",
      {},
      t(
        "Send friends one link. Everybody plays the daily puzzles as usual, and each week has a winner.",
      ),
    ),
    form(
      t("Make the league"),
      make,
      field(t("The league’s name"), name),
      field(t("Your name"), own),
      languagePicker(languages, language, (chosen) => {
        language = chosen;
      }),
    ),
  );
}

/** @param {AbortSignal} signal */
function codeCard(signal) {
  const entry = oneFieldForm(t("Code"), { ...CODE, id: "code" }, t("Next"), async (typed) => {
    const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
    await readGroupInvitation(code, signal);
    location.assign(`#/group/${code}`);
  });
  return card(t("Join a league"), entry);
}

/** @param {import("../../types.js").Screen} screen */
export async function showGroups(screen) {
  const title = t("Leagues and classes");
  openPage(screen, title, "page group");
  const { root, signal } = screen;
  const groups = await readGroups(signal);
  fill(
    root,
    groups.length > 0 && card(t("Your leagues and classes"), rows(title, groups.map(groupRow))),
    await newLeagueCard(signal),
    card(
      t("New class"),
      h(
        "p",
        {},
        t(
          "Paste your register, print a card for each pupil, and follow their marks through the term.",
        ),
      ),
      linkButton("#/new-class", t("Make a class"), true),
    ),
    codeCard(signal),
  );
}
