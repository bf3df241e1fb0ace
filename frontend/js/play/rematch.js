// Invites a player to the rematch of their last contest, on whichever screen they are by then.
import { t } from "../lib/i18n.js";
import { ApiError } from "../net/api.js";
import { followContest } from "../net/contests.js";
import { storedToken } from "../net/token.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/shell.js";
import { withStyles } from "../ui/styles.js";

/** @import {ContestNews} from "../types.js" */

const LISTEN_MS = 30 * 60_000;

/** Only one contest is listened to, because a browser has few connections. */
let listening = new AbortController();

/** It is no dialog, because the player may be in a timed game. @param {string} code @param {AbortSignal} signal */
async function invite(code, signal) {
  await withStyles(Promise.resolve(), "play/contest");
  if (signal.aborted) return;
  const onclick = () => listening.abort();
  const banner = h(
    "aside",
    { class: "rematch-banner", "aria-label": t("Rematch") },
    h("a", { href: `#/rematch/${code}`, onclick }, t("The host has called a rematch. Join it")),
    h("button", { class: "icon-button", "aria-label": t("Not now"), onclick }, icon("close")),
  );
  document.body.append(banner);
  signal.addEventListener("abort", () => banner.remove());
  announce(t("The host has called a rematch."));
}

/** @param {string} id */
function listen(id) {
  listening.abort();
  listening = new AbortController();
  const [{ signal }, stream, token] = [listening, new AbortController(), storedToken()];
  signal.addEventListener("abort", () => stream.abort());
  setTimeout(() => stream.abort(), LISTEN_MS);
  /** @param {ContestNews} news */
  function onNews({ rematch }) {
    if (!rematch) return;
    stream.abort();
    // On a shared device, somebody else may be playing by now.
    if (token === storedToken()) invite(rematch, signal);
  }
  followContest(id, stream.signal, onNews, () => {}).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

/**
 * For a screen that follows a contest itself: goes on listening once the player has left it.
 * @param {string} id @param {AbortSignal} signal The screen's.
 * @param {() => boolean} expectsRematch Asked when the screen is left.
 */
export function listenAfterLeaving(id, signal, expectsRematch) {
  listening.abort();
  signal.addEventListener("abort", () => expectsRematch() && listen(id));
}
