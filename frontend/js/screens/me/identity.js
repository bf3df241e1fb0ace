// The player's name and their data. Each acts on the player who is shown, by their token.
import { LANGUAGE, t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { forgetPlayer } from "../../net/player.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { actions, card, note, workButton } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { oneFieldForm } from "./form.js";
import { tellWithheld } from "./withheld.js";

const SLOW = { timeoutMs: 120_000 };

/** @param {string} name @param {string} token */
export function nameCard(name, token) {
  const input = { id: "name", value: name, maxlength: 40, autocomplete: "nickname", dir: "auto" };
  const form = oneFieldForm(t("Your name"), input, t("Save"), async (value) => {
    await api("PATCH", "/players/me", {
      body: { name: value, language: LANGUAGE },
      token,
      expects: (it) => it.id,
    });
    toast(t("Name saved"));
  });
  return h(
    "div",
    { class: "card" },
    form,
    note(t("Shown on leaderboards, replays and challenges.")),
  );
}

/** @param {string} token */
async function exportData(token) {
  const data = await api("GET", "/players/me/export", {
    ...SLOW,
    token,
    expects: (it) => it.player,
  });
  tellWithheld(data);
  download("sixgrid.json", new Blob([JSON.stringify(data)], { type: "application/json" }));
}

/** @param {string} token */
async function deleteData(token) {
  const detail = t(
    "Your name, games, results and packs go for good, on every device. So do the contests, leagues and classes that you host, with every pupil and mark.",
  );
  if (!(await confirmAction(t("Delete everything?"), detail, t("Delete for good")))) return;
  await api("DELETE", "/players/me", { ...SLOW, token });
  await forgetPlayer(token);
  toast(t("Your data has been deleted"));
  location.replace("#/");
}

/** @param {string} token */
export const pupilsDataCard = (token) =>
  card(
    t("Your data"),
    h("p", {}, t("The server keeps your name and games. Your teacher can rename or delete you.")),
    actions(workButton(t("Export as JSON"), () => exportData(token))),
  );

/** @param {string} token */
export const dataCard = (token) =>
  card(
    t("Your data"),
    h(
      "p",
      {},
      t("The server keeps your name, games and packs. This browser holds the key to them."),
    ),
    actions(
      workButton(t("Export as JSON"), () => exportData(token)),
      workButton(t("Delete…"), () => deleteData(token), "danger"),
    ),
  );
