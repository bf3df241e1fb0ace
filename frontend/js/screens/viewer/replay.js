import { formatDayEnd } from "../../lib/calendar.js";
import { dayEnds } from "../../lib/dates.js";
import { t } from "../../lib/i18n.js";
import { under } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { isPupil } from "../../net/pupil.js";
import { h } from "../../ui/dom.js";
import { actions, describePlayer, linkButton, note, userText, workButton } from "../../ui/parts.js";
import { copy, fullLink } from "../../ui/share.js";
import { describeDeal } from "../describe.js";
import { openPage, refuseGame } from "../page.js";
import { createTransport } from "./transport.js";

/** @import {DrawFrame, GameScreen, GameState, Replay, ReplayModule} from "../../types.js" */

const KEYS = t("← and → step, Home and End jump, Space plays, Shift+Space plays backwards.");

/** @param {GameScreen} screen @param {Replay} replay @param {ReplayModule} module */
function replayer(screen, replay, { PACE_MS, framesOf, createReplayView }) {
  const frames = framesOf(replay);
  /** @type {DrawFrame} */
  const draw = (index, step) => view.draw(index, step);
  const transport = createTransport(screen, { frames, paceMs: PACE_MS, draw });
  const view = createReplayView({
    id: replay.end.id,
    frames,
    transport,
    signal: screen.signal,
    onError: (error) => refuseGame(screen, error, "replay"),
  });
  transport.redraw();
  return view.el;
}

/** @param {GameState} end */
function footer({ game, id, daily }) {
  if (isPupil()) return note(t("Only you and your teacher can see your games."));
  if (daily && Date.now() < dayEnds(daily)) {
    return note(
      t(
        "Only you can see this replay until the puzzle closes, at {time}. Challenges open then too.",
        { time: formatDayEnd(daily) },
      ),
    );
  }
  return actions(
    linkButton(`#/${game}/challenge/${id}`, t("Play this deal")),
    workButton(t("Copy link"), () => copy(t("Replay link"), fullLink(`#/${game}/replay/${id}`))),
  );
}

/** @param {GameScreen} screen */
export async function showReplay(screen) {
  openPage(screen, t("Replay"), "viewer replay");
  const { root, params, gameType, signal } = screen;
  try {
    // The classic game's module is fetched meanwhile, since a variant seldom has one of its own.
    const [replay] = await Promise.all([
      api("GET", `/${gameType.name}/replays/${params.id}`, { authOptional: true, signal }),
      gameType.load.replay(),
    ]);
    const { player, end } = replay;
    screen.gameType = under(gameType, end);
    openPage(screen, t("Replay"), "viewer replay");
    const module = await screen.gameType.load.replay();
    const name = h("b", {}, ...describePlayer(player));
    root.append(
      h(
        "p",
        { class: "byline" },
        name,
        " · ",
        userText(describeDeal(gameType, end)),
        ` · ${screen.gameType.outcome(end)}`,
      ),
      replayer(screen, replay, module),
      h("p", { class: "note key-help" }, KEYS),
      footer(end),
    );
  } catch (error) {
    refuseGame(screen, error, "replay");
  }
}
