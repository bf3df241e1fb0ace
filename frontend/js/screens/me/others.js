// The other players who share this browser.

import { otherPlayers, switchTo } from "../../net/kept-players.js";
import { forgetPlayer } from "../../net/player.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, oneAtATime, userText } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";

/** Null if there are none. @param {() => void} onChange */
export function othersCard(onChange) {
  const rows = otherPlayers().map(({ token, name }) => {
    const become = oneAtATime(async () => {
      toast(
        (await switchTo(token)) ? `You are now ${name}` : `${name} is no longer signed in here`,
      );
      onChange();
    });
    async function forget() {
      const detail = "Their games stay on the server, but they will need a code to come back.";
      if (!(await confirmAction(`Forget ${name} on this device?`, detail, "Forget"))) return;
      await forgetPlayer(token);
      onChange();
    }
    const tool = { class: "icon-button", "aria-label": `Forget ${name}`, onclick: forget };
    return h(
      "li",
      {},
      h("button", { class: "item", onclick: become }, h("b", {}, "Switch to ", userText(name))),
      h("button", tool, icon("close")),
    );
  });
  return rows.length ? card("Also on this device", h("ul", { class: "rows" }, ...rows)) : null;
}
