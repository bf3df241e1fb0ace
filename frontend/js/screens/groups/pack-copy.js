// Giving a colleague their own copy of a pack, and taking one.
import { inContext, plural, t } from "../../lib/i18n.js";
import { api, unlessGone } from "../../net/api.js";
import { CHANGE } from "../../net/groups.js";
import { h } from "../../ui/dom.js";
import { actions, card, note, userText, workButton } from "../../ui/parts.js";
import { copy } from "../../ui/share.js";
import { toast } from "../../ui/shell.js";
import { PACKS_PATH } from "../packs/game-type.js";
import { openPage, showRefusal } from "../page.js";

/** @param {string} id */
export function colleagueCard(id) {
  const link = async () =>
    (await api("GET", `${PACKS_PATH}/${id}/copy-link`, { expects: (it) => it.url })).url;
  return card(
    t("For a colleague"),
    h(
      "p",
      {},
      t(
        "This link gives whoever opens it their own copy to edit and set. It shows the words, so keep it from pupils.",
      ),
    ),
    actions(
      workButton(t("Get a link for a colleague"), () => copy(t("Link for a colleague"), link())),
    ),
  );
}

/** @param {import("../../types.js").Screen} screen */
export async function showOffer(screen) {
  openPage(screen, t("Word pack"), "page invitation");
  const { root, params, signal } = screen;
  const path = `${PACKS_PATH}/${params.id}/copy`;
  const pack = await api("GET", `${path}?key=${params.key}`, { auth: false, signal }).catch(
    unlessGone,
  );
  if (!pack) {
    const detail = t("The link may be cut short or mistyped, or the pack may have been deleted.");
    return showRefusal(
      screen,
      { tiles: inContext("tiles", "LOST"), title: t("No such pack"), detail },
      ["#/packs", t("All your packs")],
    );
  }
  async function take() {
    const { id } = await api("POST", path, { ...CHANGE, body: { key: params.key }, once: true });
    toast(t("The copy is among your packs"));
    if (!signal.aborted) location.replace(`#/packs/${id}`);
  }
  root.append(
    h(
      "section",
      { class: "card" },
      h("h2", {}, userText(pack.name)),
      h("p", {}, plural(pack.word_count, "{count} word", "{count} words")),
      workButton(t("Take a copy"), take, "primary"),
      note(t("The copy is yours to edit and set. Changing it does not change the original.")),
    ),
  );
}
