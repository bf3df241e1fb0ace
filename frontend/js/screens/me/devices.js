// One player on several devices: giving a code, entering one, and signing the others out.

import { GAME_TYPES } from "../../games/list.js";
import { t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { api } from "../../net/api.js";
import { keepPlayer, keptName, playerOf } from "../../net/kept-players.js";
import { becomePlayer } from "../../net/player.js";
import { playerStorage } from "../../net/player-storage.js";
import { storedToken } from "../../net/token.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, note, workButton } from "../../ui/parts.js";
import { announce, toast } from "../../ui/shell.js";
import { PACKS_PATH } from "../packs/game-type.js";
import { openPage } from "../page.js";
import { oneFieldForm } from "./form.js";

/** A recovery code has twice as many. */
const TRANSFER_LETTERS = 10;

/** The code is spent by now, so a failure must not stop the switch: it counts as yes. @param {string} token */
async function ownsAnything(token) {
  const lists = [...GAME_TYPES.map(({ name }) => `/${name}/games`), PACKS_PATH, "/groups"];
  return Promise.all(lists.map((path) => api("GET", `${path}?limit=1`, { token }))).then(
    (pages) => pages.some((page) => page.items.length),
    () => true,
  );
}

/** Whether the player who is playing has anything to come back to. @param {string} token */
export const hasAnythingToKeep = async (token) =>
  playerStorage().keysUnder("").length > 0 || ownsAnything(token);

/**
 * Becomes the player whom a code gave, and returns a message that says so. Whoever was playing
 * stays on the device if they have anything to come back to.
 * @param {{id: string, name: string, token: string}} player
 */
async function switchPlayer({ id, name: stored, token }) {
  const name = playerName(stored);
  const oldToken = storedToken();
  const before = oldToken && (await playerOf(oldToken));
  if (before && before.id === id) return t("You are {name} already", { name });
  const isKept = before && (await hasAnythingToKeep(oldToken));
  if (isKept) keepPlayer(oldToken, keptName() ?? before.name);
  becomePlayer(token);
  return isKept
    ? t("You are now {name}. {other} stays on this device.", {
        name,
        other: playerName(before.name),
      })
    : t("You are now {name}", { name });
}

/** Takes either kind of code. @param {AbortSignal} signal @param {() => void} onNewPlayer */
function codeForm(signal, onNewPlayer) {
  /** @param {string} code */
  async function redeem(code) {
    const isRecovery = code.replace(/[^a-z0-9]/gi, "").length > TRANSFER_LETTERS * 1.5;
    const player = await api("POST", `/players/${isRecovery ? "recover" : "transfer"}`, {
      body: { code },
      auth: false,
      once: true,
      expects: (it) => it.token,
    });
    toast(await switchPlayer(player));
    if (!signal.aborted) onNewPlayer();
  }
  const input = {
    id: "code",
    maxlength: 40,
    placeholder: "ABCDE-23456",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return oneFieldForm(t("Enter a code"), input, t("Use code"), redeem);
}

/** @param {string} token @param {AbortSignal} signal @param {() => void} onNewPlayer */
export function devicesCard(token, signal, onNewPlayer) {
  const shown = h("div", { class: "shown-code" });
  async function offer() {
    const { code } = await api("POST", "/players/me/transfer", {
      token,
      signal,
      expects: (it) => it.code,
    });
    const advice = t("It works once, within ten minutes. Whoever enters it becomes you.");
    fill(shown, h("code", {}, code), note(advice));
    announce(`${t("Your code is {code}.", { code: [...code].join(" ") })} ${advice}`);
  }
  async function signOut() {
    const detail = t(
      "Every other browser and program will need a code to be you again. Your recovery code goes on working: replace it too if somebody else may have it.",
    );
    if (!(await confirmAction(t("Sign out other devices?"), detail, t("Sign them out")))) return;
    await api("POST", "/players/me/sign-out-others", { token, empty: true });
    fill(shown);
    toast(t("Your other devices are signed out"));
  }
  const about = t(
    "To be the same player on two devices, get a code on one and enter it on the other. A recovery code works here too.",
  );
  return card(
    t("Another device"),
    h("p", {}, about),
    actions(workButton(t("Get a code"), offer), workButton(t("Sign out other devices…"), signOut)),
    shown,
    codeForm(signal, onNewPlayer),
  );
}

/** For a browser that has no player, and should not be given one. @param {import("../../types.js").Screen} screen */
export function showCodeEntry(screen) {
  openPage(screen, t("Enter a code"), "page");
  const about = t("Enter your recovery code, or get a code under Your results on another device.");
  const form = codeForm(screen.signal, () => location.replace("#/me"));
  screen.root.append(card(t("Be your player again"), h("p", {}, about), form));
}
