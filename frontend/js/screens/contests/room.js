// A contest's own page, for its host and its entrants, from the first arrival to the rematch.
import { t } from "../../lib/i18n.js";
import { readStandings } from "../../net/contests.js";
import { SPELLING } from "../../play/spelling.js";
import { winnersOf } from "../../play/winners.js";
import { fill, h } from "../../ui/dom.js";
import { confetti } from "../../ui/motion.js";
import { actions, linkButton, note, workButton } from "../../ui/parts.js";
import { announce, toast } from "../../ui/shell.js";
import { loadInto } from "../../ui/waiting.js";
import { countDown } from "./countdown.js";
import { contestHeading } from "./describe.js";
import { endingCard, goToRematch, shareButton } from "./ending.js";
import { hostCard, rematchButton, removeButton, removedCard, startButton } from "./hosting.js";
import { invitationCard } from "./invitation.js";
import { showLive } from "./live.js";
import { playCard, playRound, wayOut } from "./playing.js";
import { createRounds } from "./rounds.js";
import { practiceCard } from "./spellings.js";
import { createStandings } from "./standings.js";

/** @import {Contest, Screen} from "../../types.js" */
/** @import {Live} from "./live.js" */

/** Where the standings stand above the rest of the page, they show this many until asked. */
const ROWS = 10;

/** @param {Live} live @param {AbortSignal} signal */
function closedCard(live, signal) {
  const { host, rematch, for_class } = live.contest;
  const onward = rematch
    ? workButton(t("Go to the rematch"), () => goToRematch(rematch, signal), "primary")
    : host && rematchButton(live.contest);
  // A shared result would carry pupils' names.
  return endingCard(live, actions(onward, !for_class && shareButton(live)));
}

/** @param {Live} live @param {AbortSignal} signal */
function replaysCard(live, signal) {
  const { el, draw } = createRounds(live, t("Replays"));
  const progress = el.appendChild(h("div", { class: "loading" }));
  loadInto(progress, t("Fetching the rounds…"), () => readStandings(live.contest.id, signal)).then(
    draw,
  );
  return el;
}

/** @param {string} group @param {boolean} isHost @param {boolean} isClass */
function wayBack(group, isHost, isClass) {
  if (isClass && !isHost) return linkButton("#/", t("Back to your work"));
  return linkButton(
    `#/groups/${group}`,
    isClass ? t("Back to the class") : t("Back to the league"),
  );
}

/** What happens when the contest changes before the player's eyes. @param {Screen} screen @param {Live} live @param {Contest} before */
function react({ root, signal }, { contest, items, gameType }, before) {
  if (contest.status === "running" && before.status === "waiting") {
    if (!contest.entrant || contest.attempts.length) return announce(t("The contest has started."));
    gameType.load.play();
    // A deal starts a clock, so it waits for a player who has looked away.
    countDown(root, () => document.hidden || playRound(contest, 1, signal));
  } else if (contest.status === "closed" && before.status !== "closed") {
    announce(t("The contest has closed."));
    if (winnersOf(items).some(({ entrant }) => entrant === contest.entrant)) confetti();
  } else if (contest.rematch && !before.rematch && !contest.host) {
    toast(t("The host has called a rematch"));
    goToRematch(contest.rematch, signal);
  }
}

/** @param {Screen} screen */
export const showRoom = (screen) =>
  showLive(screen, "page room", (live) => {
    const { root, signal, reopen } = screen;
    const { host, entrant, attempts, status, group, for_class } = live.contest;
    const tool = (/** @type {Live["items"][number]} */ item) => removeButton(live, item);
    const standings = createStandings(live, {
      tool: host && !group ? tool : undefined,
      limit: matchMedia("(min-width: 860px)").matches ? undefined : ROWS,
      unfolds: true,
    });
    const invitation = host && !group && invitationCard(live.contest, signal);
    const head = h("header");
    const [top, side, foot] = [1, 2, 3].map(() => h("div", { class: "stack" }));
    side.append(standings.el);
    root.append(head, top, side, foot);
    // A first-time player gets the guide now, and not once their time is running.
    if (entrant && !attempts.length && status !== "closed") {
      live.gameType.load
        .guide()
        .then((guide) => (signal.aborted ? undefined : guide.offerGuide?.()));
    }
    /** @type {Contest | undefined} */
    let drawn;

    return () => {
      const { contest } = live;
      const { status, entrant, locked } = contest;
      standings.draw();
      if (contest === drawn) return;
      const open = status !== "closed";
      const starting = host && status === "waiting";
      const invite = open && !locked && invitation;
      // A host who is playing wants the standings first.
      const playing = entrant && status === "running";
      fill(head, contestHeading(contest));
      fill(
        top,
        !open && entrant && contest.variant === SPELLING && practiceCard(contest, signal),
        !open && closedCard(live, signal),
        open && entrant && !starting && playCard(live, signal),
        !playing && invite,
        open && locked && host && note(t("The door is locked: nobody else can join.")),
        starting && startButton(live),
      );
      fill(
        foot,
        playing && invite,
        host && hostCard(live),
        open && removedCard(live),
        entrant && !group && wayOut(contest, reopen),
        group && wayBack(group, host, for_class),
      );
      if (!open && drawn?.status !== "closed" && live.items.length) {
        side.append(replaysCard(live, signal));
      }
      if (drawn) react(screen, live, drawn);
      drawn = contest;
    };
  });
