// Where a group's link leads: a league's to joining it, and a class's to typing a card.
import { inContext, richPlural, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { api, unlessGone } from "../../net/api.js";
import { CHANGE, readGroupInvitation } from "../../net/groups.js";
import { keepPlayer, keptName, startPlayer } from "../../net/kept-players.js";
import { isPupil } from "../../net/pupil.js";
import { storedToken } from "../../net/token.js";
import { fill, h } from "../../ui/dom.js";
import { field, note, userText } from "../../ui/parts.js";
import { chosenName } from "../contests/join.js";
import { whoIsPlaying } from "../contests/who.js";
import { othersCard } from "../me/others.js";
import { openPage, showRefusal } from "../page.js";
import { form, NAME } from "./parts.js";
import { rememberClassCode, showNotForPupils } from "./sign-in.js";

/** @import {Screen} from "../../types.js" */

/** @param {Screen} screen */
async function joinForm({ params, signal }) {
  let known = keptName() ?? (await chosenName(signal));
  const input = h("input", { ...NAME, value: known });
  async function join() {
    const name = input.value.trim();
    const who = await whoIsPlaying(known, name);
    if (!who) return;
    if (who === "new") await startPlayer();
    // If the name is refused, the next try must not ask again or make another player.
    known = "";
    const body = { code: params.code, name };
    const { id } = await api("POST", "/groups/join", { ...CHANGE, body });
    keepPlayer(`${storedToken()}`, name);
    if (!signal.aborted) location.replace(`#/groups/${id}`);
  }
  return form(t("Join the league"), join, field(t("Your name"), input));
}

/** @param {Screen} screen */
export async function showInvitation(screen) {
  openPage(screen, t("Join"), "page invitation");
  const { root, params, signal, reopen } = screen;
  const found = await readGroupInvitation(params.code, signal).catch(unlessGone);
  if (!found) {
    const detail = t("The link may be cut short, or its host may have deleted it.");
    const reason = {
      tiles: inContext("tiles", "LOST"),
      title: t("No such league or class"),
      detail,
    };
    return showRefusal(screen, reason, ["#/groups", t("Enter a code")]);
  }
  if (found.kind === "class") {
    rememberClassCode(params.code);
    return location.replace("#/card");
  }
  if (found.id) return location.replace(`#/groups/${found.id}`);
  if (isPupil()) return showNotForPupils(screen);
  const about = richPlural(
    found.members ?? 1,
    "{host} hosts this league, which has {count} member.",
    "{host} hosts this league, which has {count} members.",
    { host: userText(playerName(found.host_name ?? "")) },
  );
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, userText(found.name ?? "")),
    h("p", {}, ...about),
    await joinForm(screen),
    note(t("Play the daily puzzles as usual. The other members see your name and your results.")),
  );
  fill(root, invitation, othersCard(reopen));
}
