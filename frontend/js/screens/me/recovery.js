// The recovery code: making it, and suggesting it once the player has something to lose.

import { t } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { readPage } from "../../net/lists.js";
import { playerToken } from "../../net/player.js";
import { playerStorage } from "../../net/player-storage.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actions, card, note, workButton } from "../../ui/parts.js";
import { copy } from "../../ui/share.js";
import { announce } from "../../ui/shell.js";
import { withStyles } from "../../ui/styles.js";
import { PACKS_PATH } from "../packs/game-type.js";

const DECLINED = "recovery-declined";
const WHY = t(
  "If this browser forgets you, a recovery code brings back your streak, games and packs.",
);
const HAS_ONE = t("You have one. Replace it if you have lost it, or somebody else may have it.");

/**
 * Makes a code, and asks first if that replaces one. Returns null if the player declines.
 * @param {string} token @param {boolean} replace @returns {Promise<string | null>}
 */
export async function makeCode(token, replace) {
  const detail = t("You have one already, and it would stop working.");
  if (replace && !(await confirmAction(t("Replace your recovery code?"), detail, t("Replace")))) {
    return null;
  }
  try {
    const path = `/players/me/recovery${replace ? "?replace=true" : ""}`;
    return (await api("POST", path, { token, once: true, expects: (it) => it.code })).code;
  } catch (error) {
    // Another tab or device has made a code since this page was drawn.
    const exists = error instanceof ApiError && error.code === "recovery_code_exists";
    if (exists && !replace) return makeCode(token, true);
    throw error;
  }
}

/** @param {string} token @param {boolean} hasCode @param {Node[]} otherActions */
export function recoveryCard(token, hasCode, ...otherActions) {
  const about = h("p", {}, hasCode ? HAS_ONE : WHY);
  const shown = h("div", { class: "shown-code" });
  const button = workButton(hasCode ? t("Replace it…") : t("Make a recovery code"), async () => {
    const code = await makeCode(token, hasCode);
    if (!code) return;
    const advice = t(
      "Keep it somewhere safe: it is not shown again. Whoever enters it becomes you.",
    );
    const copying = workButton(t("Copy"), () => copy(t("Recovery code"), code));
    fill(shown, h("code", {}, code), note(advice), copying);
    announce(`${t("Your recovery code is {code}.", { code: [...code].join(" ") })} ${advice}`);
    shown.scrollIntoView({ block: "nearest" });
    hasCode = true;
    fill(button, t("Replace it…"));
    for (const each of otherActions) each.parentNode?.removeChild(each);
  });
  const section = card(t("Recovery code"), about, shown, actions(button, ...otherActions));
  section.classList.add("recovery");
  return section;
}

/**
 * The card, if the player has no code, has not declined one, and has a streak or a pack.
 * @param {AbortSignal} signal @param {boolean} hasEnough True if that last part is known already.
 */
export async function suggestRecovery(signal, hasEnough) {
  const token = await playerToken();
  const me = await api("GET", "/players/me", { token, signal, quiet: true });
  if (me.pupil_of || me.has_recovery_code || playerStorage().recall(DECLINED) === me.id)
    return null;
  if (!hasEnough && !(await readPage(PACKS_PATH, 1, null, signal)).items.length) return null;
  await withStyles(Promise.resolve(), "ui/parts", "screens/codes");
  const decline = workButton(t("No thanks"), async () => {
    playerStorage().remember(DECLINED, me.id);
    section.remove();
    announce(t("You can make one under Your results."));
  });
  const section = recoveryCard(token, false, decline);
  return section;
}
