// A contest for a projector: the way in and the standings, with nothing to scroll.
import { LOCALE, plural, t } from "../../lib/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { confetti } from "../../ui/motion.js";
import { actions, describePlayer, linkButton, workButton } from "../../ui/parts.js";
import { countDown } from "./countdown.js";
import { contestHeading, describePresence } from "./describe.js";
import { endingCard, goToRematch } from "./ending.js";
import { closeButton, rematchButton, startButton } from "./hosting.js";
import { invitationCard } from "./invitation.js";
import { showLive } from "./live.js";
import { playButton } from "./playing.js";
import { createStandings } from "./standings.js";

/** @import {Contest, Screen} from "../../types.js" */
/** @import {Live} from "./live.js" */

const LEADERS = 8;
const NAMES = 40;

/** Lists names without ranking them. Before the start, the newest is first. @param {Live} live @param {HTMLElement} place */
function drawNames(live, place) {
  const { contest, items } = live;
  const sorted =
    contest.status === "waiting"
      ? items.toReversed()
      : items.toSorted((a, b) => a.name.localeCompare(b.name, LOCALE));
  const names = sorted
    .slice(0, NAMES)
    .map((item) =>
      h(
        "li",
        { "data-away": item.here === false },
        ...describePlayer(item),
        item.here === false && ` ${t("(away)")}`,
      ),
    );
  const more =
    items.length > NAMES &&
    h("li", {}, plural(items.length - NAMES, "and {count} more", "and {count} more"));
  const finished = items.filter((item) => item.rounds_finished === contest.rounds).length;
  const heading =
    contest.status === "waiting"
      ? describePresence(live)
      : [
          plural(contest.entrants, "{count} joined", "{count} joined"),
          plural(finished, "{count} finished", "{count} finished"),
        ].join(", ");
  fill(place, h("h2", {}, heading), h("ul", {}, ...names, more));
}

/** @param {Screen} screen */
export const showBigScreen = (screen) =>
  showLive(screen, "big-screen", (live) => {
    const { root, signal } = screen;
    const { id, host } = live.contest;
    const standings = createStandings(live, { limit: LEADERS });
    const names = h("section", { class: "card names" });
    // A group's contest has its entrants already, and its code lets nobody else in.
    const invitation = !live.contest.group && invitationCard(live.contest, signal);
    const [head, left, right, foot] = [h("header"), h("div"), h("div"), actions()];
    const enlarge = () => document.documentElement.requestFullscreen();
    root.append(head, left, right, foot);
    /** @type {Contest | undefined} */
    let drawn;

    return () => {
      const { contest } = live;
      const { status } = contest;
      // The projector must not show standings that only the host may see.
      const isPublic = contest.standings === "all";
      const ranked = isPublic && status !== "waiting";
      if (ranked) standings.draw();
      else drawNames(live, names);
      if (contest === drawn) return;
      const shown = { ...live, contest: { ...contest, entrant: null } };
      const ending = status === "closed" && endingCard(isPublic ? shown : { ...shown, items: [] });
      left.dataset.status = status;
      fill(head, contestHeading(contest));
      fill(left, ending || (!contest.locked && invitation));
      fill(right, ranked ? standings.el : names);
      fill(
        foot,
        host && status === "waiting" && startButton(live),
        // The round is dealt only on request, because everybody would see the board.
        contest.entrant && playButton(contest, signal),
        host && status === "running" && closeButton(live),
        host && status === "closed" && !contest.rematch && rematchButton(contest, "/screen"),
        document.fullscreenEnabled && workButton(t("Full screen"), enlarge),
        linkButton(`#/contests/${id}`, t("Back")),
      );
      if (drawn?.status === "waiting" && status === "running") countDown(root);
      if (drawn?.status === "running" && status === "closed" && isPublic) confetti();
      if (drawn && !drawn.rematch && contest.rematch)
        goToRematch(contest.rematch, signal, "/screen");
      drawn = contest;
    };
  });
