// The other players who share this browser.

import { rich, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { otherPlayers, switchTo } from "../../net/kept-players.js";
import { forgetPlayer } from "../../net/player.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, oneAtATime, userText } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";

/** Null if there are none. @param {() => void} onChange */
export function othersCard(onChange) {
  const rows = otherPlayers().map(({ token, name: stored }) => {
    const name = playerName(stored);
    const become = oneAtATime(async () => {
      toast(
        (await switchTo(token))
          ? t("You are now {name}", { name })
          : t("{name} is no longer signed in here", { name }),
      );
      onChange();
    });
    async function forget() {
      const detail = t("Their games stay on the server, but they will need a code to come back.");
      if (!(await confirmAction(t("Forget {name} on this device?", { name }), detail, t("Forget"))))
        return;
      await forgetPlayer(token);
      onChange();
    }
    const tool = {
      class: "icon-button",
      "aria-label": t("Forget {name}", { name }),
      onclick: forget,
    };
    return h(
      "li",
      {},
      h(
        "button",
        { class: "item", onclick: become },
        h("b", {}, ...rich("Switch to {name}", { name: userText(name) })),
      ),
      h("button", tool, icon("close")),
    );
  });
  return rows.length ? card(t("Also on this device"), h("ul", { class: "rows" }, ...rows)) : null;
}
