// Signing a pupil out of a shared device, so that the browser keeps nothing of them.
import { t } from "../lib/i18n.js";
import { waitingGames } from "../net/outbox.js";
import { signOut } from "../net/player.js";
import { playerStorage } from "../net/player-storage.js";
import { isPupil } from "../net/pupil.js";
import { sleep } from "../net/request.js";
import { storedToken } from "../net/token.js";
import { confirmAction } from "../ui/dialog.js";
import { workButton } from "../ui/parts.js";
import { holdScreen } from "../ui/waiting.js";

const [CHECK_MS, CHECKS] = [100, 60];

/** Gives the moves that are waiting some seconds to be sent. False if they are to wait longer. @param {string} token */
export async function settleMoves(token) {
  const areWaiting = () => waitingGames(playerStorage(token)).length > 0;
  if (!areWaiting()) return true;
  const release = holdScreen(t("Saving the last moves…"));
  for (let check = 0; check < CHECKS && areWaiting(); check++) await sleep(CHECK_MS);
  release();
  if (!areWaiting()) return true;
  const detail = t(
    "The last moves have not reached the server, and would be lost. Wait for the connection to keep them.",
  );
  return confirmAction(t("Hand over without the last moves?"), detail, t("Hand over"));
}

/**
 * Signs out the pupil who is playing, if any. Returns false if they choose to stay. It does not wait
 * for the server, so that it works without a connection.
 */
export async function signPupilOut() {
  const token = storedToken();
  if (!token || !isPupil()) return true;
  if (!(await settleMoves(token))) return false;
  signOut(token);
  return true;
}

export async function handOver() {
  if (!(await signPupilOut())) return;
  if (location.hash === "#/card") dispatchEvent(new HashChangeEvent("hashchange"));
  else location.replace("#/card");
}

export const handOverButton = () => workButton(t("Hand over"), handOver);
