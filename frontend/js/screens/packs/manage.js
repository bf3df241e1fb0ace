// One pack, as its owner sees it: its link, and the means to edit or delete it.

import { inContext, plural, t } from "../../lib/i18n.js";
import { api, hasPlayer, unlessGone } from "../../net/api.js";
import { createGame } from "../../net/games.js";
import { anySignal } from "../../net/signals.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, linkButton, userText, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { colleagueCard } from "../groups/pack-copy.js";
import { suggestRecovery } from "../me/recovery.js";
import { openPage, showRefusal } from "../page.js";
import { conflictNotice } from "./conflict.js";
import { openDraft } from "./draft.js";
import { packForm } from "./form.js";
import { PACK_GAME, PACKS_PATH } from "./game-type.js";
import { chosenWay, classCard, linkCard, rememberLink } from "./link.js";
import { countsOf, learnedLine, readProgress, wayField } from "./ways.js";

/** @import {Schemas, Screen} from "../../types.js" */

const NOT_YOURS = {
  tiles: inContext("tiles", "LOCK"),
  title: t("Not one of your packs"),
  detail: t(
    "Only its maker can read or change a pack. If you made it, this browser is not signed in as you: enter your recovery code, or a code from your other device.",
  ),
};
const NO_SUCH_PACK = {
  tiles: inContext("tiles", "LOST"),
  title: t("No such pack"),
  detail: t("The link may be cut short or mistyped, or the pack may have been deleted."),
};

/** @param {Schemas["Pack"]} pack */
async function deletePack({ id }) {
  const detail = t("Its link stops working. Games already dealt go on.");
  if (!(await confirmAction(t("Delete this pack?"), detail, t("Delete for good")))) return;
  // It may be gone already: by another tab, or by an attempt whose answer was lost.
  await api("DELETE", `${PACKS_PATH}/${id}`).catch(unlessGone);
  openDraft(id).forget();
  rememberLink(id, null);
  toast(t("Pack deleted"));
  location.replace("#/packs");
}

/** @param {Screen} screen @param {Schemas["Pack"]} pack */
function draw(screen, pack) {
  const replaced = new AbortController();
  const signal = anySignal(screen.signal, replaced.signal);
  const way = wayField(countsOf(pack), chosenWay(pack), (chosen) => {
    rememberLink(pack.id, { way: chosen });
    const latest = linkCard(pack);
    linking.replaceWith(latest);
    linking = latest;
  });
  const play = async () =>
    location.assign(
      await createGame(PACK_GAME.name, { category: pack.id, ...way.options() }, signal),
    );
  /** @param {Schemas["Pack"]} next */
  const redraw = (next) => {
    replaced.abort();
    draw(screen, next);
    scrollTo(0, 0);
    screen.root.querySelector("section")?.focus();
  };
  /** @param {Schemas["Pack"]} saved */
  const onSaved = (saved) => {
    toast(plural(saved.word_count, "Saved {count} word", "Saved {count} words"));
    redraw(saved);
  };
  /** The draft holds the user's edits, so the new form lays them over the latest version. */
  async function onOutdated() {
    const latest = await api("GET", `${PACKS_PATH}/${pack.id}`, { signal });
    const { hasList, changes } = openDraft(pack.id);
    const notice = conflictNotice(pack, latest, hasList() && !changes.adding);
    redraw(latest);
    screen.root.querySelector(".pack-form")?.before(notice);
    notice.focus();
  }
  let linking = linkCard(pack);
  fill(
    screen.root,
    h(
      "section",
      { class: "card", tabindex: -1 },
      h("h2", {}, userText(pack.name)),
      h("p", {}, plural(pack.word_count, "{count} word", "{count} words")),
      way.el,
      workButton(t("Play"), play, "primary"),
    ),
    classCard(pack.id),
    linking,
    colleagueCard(pack.id),
    card(
      t("Correct or replace"),
      packForm({ pack, signal, onSaved, onOutdated, onDiscarded: () => redraw(pack) }),
    ),
    actions(
      linkButton("#/packs", t("All your packs")),
      workButton(t("Delete…"), () => deletePack(pack), "danger"),
    ),
  );
  readProgress(pack.id, signal).then(
    (progress) => progress.learned + progress.missed && way.el.before(learnedLine(progress)),
    () => {},
  );
  suggestRecovery(signal, true).then(
    (suggestion) => suggestion && linking.after(suggestion),
    () => {},
  );
}

/** Anybody may read a pack's name, which tells a deleted pack from somebody else's. @param {Screen} screen */
async function explainRefusal(screen) {
  const { root, params, signal } = screen;
  const path = `/${PACK_GAME.name}/categories/${params.id}`;
  const exists = await api("GET", path, { auth: false, signal }).catch(unlessGone);
  if (!exists) return showRefusal(screen, NO_SUCH_PACK, ["#/packs", t("All your packs")]);
  showRefusal(screen, NOT_YOURS, ["#/code", t("Enter a code")]);
  root.querySelector(".actions")?.append(linkButton(`#/pack/${params.id}`, t("Play it")));
}

/** @param {Screen} screen */
export async function showManage(screen) {
  openPage(screen, t("Word pack"), "page packs");
  const { params, signal } = screen;
  const path = `${PACKS_PATH}/${params.id}`;
  const pack = (await hasPlayer()) && (await api("GET", path, { signal }).catch(unlessGone));
  if (pack) draw(screen, pack);
  else await explainRefusal(screen);
}
