// The sheets of cards that a teacher prints and cuts up.
import { inContext, rich, t } from "../../lib/i18n.js";
import { forgetCards, unprintedCards } from "../../net/groups.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, note, userText, workButton } from "../../ui/parts.js";
import { qrCode } from "../../ui/qr.js";
import { showRefusal } from "../page.js";
import { linkTo, openGroup } from "./parts.js";

/** @import {Group, Member} from "../../net/groups.js" */

const CARDS_ON_A_SHEET = 10;

/** @param {Member} pupil @param {Group} group */
function pupilCard({ name, card, card_qr }, group) {
  const address = h("span", { class: "address" }, group.url.replace(/^https?:\/\//, ""));
  return h(
    "li",
    {},
    qrCode(card_qr ?? [], t("QR code of the card of {name}", { name })),
    h(
      "div",
      {},
      h("h2", {}, userText(name)),
      h("p", {}, userText(group.name)),
      h("code", {}, `${card?.slice(0, 5)}-${card?.slice(5)}`),
    ),
    h("p", { class: "how" }, ...rich("Scan this, or type the code at {address}", { address })),
  );
}

/** @param {import("../../types.js").Screen} screen */
export async function showCards(screen) {
  const group = await openGroup(screen, t("Cards"), "page printing");
  if (!group) return;
  const [cards, back] = [unprintedCards(group), `#/groups/${group.id}`];
  if (!cards.length) {
    const detail = t(
      "A card is shown only on the device that made it, until it is printed. You can give any pupil a new one.",
    );
    const reason = { tiles: inContext("tiles", "LOST"), title: t("No cards to print"), detail };
    return showRefusal(screen, reason, [back, t("Back to the class")]);
  }
  const sheets = Array.from({ length: Math.ceil(cards.length / CARDS_ON_A_SHEET) }, (_, index) => {
    const some = cards.slice(index * CARDS_ON_A_SHEET).slice(0, CARDS_ON_A_SHEET);
    return h(
      "div",
      { class: "sheet" },
      h("ul", { class: "pupil-cards" }, ...some.map((each) => pupilCard(each, group))),
    );
  });
  const finish = async () => {
    const detail = t(
      "They go on working, but cannot be shown again. A pupil who loses theirs gets a new one.",
    );
    if (!(await confirmAction(t("Remove the cards from this device?"), detail, t("Remove"))))
      return;
    forgetCards(group.id);
    location.replace(back);
  };
  fill(
    screen.root,
    h(
      "section",
      { class: "card print-choices" },
      h("h2", {}, linkTo(group)),
      note(t("Whoever has a card can sign in as its pupil, so give each pupil only their own.")),
      actions(
        workButton(t("Print"), async () => print(), "primary"),
        workButton(t("I have printed them…"), finish),
      ),
    ),
    h("div", { class: "sheets" }, ...sheets),
  );
}
