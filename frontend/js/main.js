import { t } from "./lib/i18n.js";
import { hasLanguage } from "./net/languages.js";
import { migrateStorage } from "./net/migrate.js";
import { watchForGone } from "./net/player.js";
import { isPupil } from "./net/pupil.js";
import { reloadWhenBack } from "./net/request.js";
import { beginWait, watchConnection } from "./net/server.js";
import { storedToken, watchToken } from "./net/token.js";
import { watchUnplayed } from "./net/unplayed.js";
import { reportDropped } from "./play/dropped.js";
import { findRoute } from "./routes.js";
import { closeDialogs } from "./ui/dialog.js";
import { byId, h } from "./ui/dom.js";
import {
  announce,
  applyTheme,
  replaceCommonMenu,
  setHeader,
  showConnection,
  toast,
} from "./ui/shell.js";
import { watchWaitingMoves } from "./waiting-moves.js";

/** @type {import("./types.js").MenuItem[]} */
const PUPILS_MENU = [
  {
    label: t("Hand Over"),
    icon: "people",
    run: async () => (await import("./play/handover.js")).handOver(),
  },
];

let visit = new AbortController();
/** The token of the pupil whom the screen was drawn for, if it was drawn for one. @type {string | null} */
let shownPupil = null;

function noteWhoIsShown() {
  shownPupil = isPupil() ? storedToken() : null;
}

/** Clears the screen when a pupil signs in or out in any tab, since it may show somebody's marks. */
function leavePupilsScreen() {
  history.replaceState(null, "", storedToken() ? "#/" : "#/card");
  reopen();
}

/** @param {HTMLElement} root @param {string} title @param {string} detail @param {Node[]} actions */
function showTrouble(root, title, detail, ...actions) {
  setHeader({ title: "Sixgrid" });
  // From the home screen's own address, the link alone would do nothing.
  const onclick = () => location.hash === "#/" && reopen();
  const home = h("a", { class: "button", href: "#/", onclick }, t("Home"));
  root.className = "page trouble";
  root.replaceChildren(
    h("h2", {}, title),
    h("p", {}, detail),
    h("div", { class: "actions" }, ...actions, home),
  );
}

/** @param {unknown} error */
function explainFailure(error) {
  if (error instanceof Error && error.name === "ApiError") return error.message;
  console.error(error);
  // Engines word a failed import differently, and give it no type of its own.
  const lost = /imported module|module script failed|style sheet/.test(`${error}`);
  return lost ? t("Check your connection.") : t("If this goes on, the browser may be too old.");
}

/** Stops whatever was on the screen, so that nothing goes on as a new player unasked. */
function showGone() {
  if (shownPupil) return leavePupilsScreen();
  if (location.hash === "#/card") return;
  visit.abort();
  closeDialogs();
  const root = h("div");
  byId("main").replaceChildren(root);
  showTrouble(
    root,
    t("Your player has gone"),
    t(
      "They were deleted, or this browser was signed out from another device. If they still exist, a code brings them back.",
    ),
    h("button", { class: "button primary", onclick: reopen }, t("Start afresh")),
    h("a", { class: "button", href: "#/code" }, t("Enter a code")),
  );
  announce(t("Your player has gone"));
}

function reopen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {HashChangeEvent} [navigation] Absent on the first load, which leaves the focus alone. */
async function showRoute(navigation) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  noteWhoIsShown();
  const [path, ...search] = location.hash.slice(1).split("?");
  const route = findRoute(path || "/");
  const root = h("div");
  closeDialogs();
  byId("main").replaceChildren(root);
  scrollTo(0, 0);
  const showNoPage = () =>
    showTrouble(root, t("No such page"), t("Check the link, or start from home."));
  if (!route) return showNoPage();
  const wait = beginWait();
  try {
    const { language } = route.params;
    const loading = Promise.all([route.load(), !language || hasLanguage(language)]);
    const [show, isKnown] = await loading.finally(wait.end);
    signal.throwIfAborted();
    if (!isKnown) return showNoPage();
    const query = new URLSearchParams(search.join("?"));
    const cameFrom = navigation?.oldURL ? new URL(navigation.oldURL).hash : "";
    const { params, gameType } = route;
    await show({ root, params, gameType, query, cameFrom, signal, reopen });
    // The cookie may have restored a pupil meanwhile.
    if (!shownPupil) noteWhoIsShown();
    if (navigation && !signal.aborted && document.activeElement === document.body) {
      byId("title").focus();
    }
  } catch (error) {
    if (signal.aborted) return;
    const onclick = () => reloadWhenBack(signal);
    const retry = h("button", { class: "button primary", onclick }, t("Try again"));
    showTrouble(root, t("This page did not load"), explainFailure(error), retry);
  }
}

// A button's handler need not catch a refusal: its message reaches the player here.
addEventListener("unhandledrejection", (event) => {
  const name = event.reason?.name;
  // A 401 has a screen of its own.
  if (name === "ApiError" && event.reason.status !== 401) toast(event.reason.message);
  if (name === "ApiError" || name === "AbortError") event.preventDefault();
});
watchForGone(showGone);
watchToken(() => (shownPupil || isPupil()) && shownPupil !== storedToken() && leavePupilsScreen());
replaceCommonMenu(() => (isPupil() ? PUPILS_MENU : null));
watchConnection(showConnection);
applyTheme();
watchUnplayed(reportDropped);
migrateStorage().then(() => {
  watchWaitingMoves();
  addEventListener("hashchange", showRoute);
  showRoute();
});
