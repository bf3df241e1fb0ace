import { dayEnds } from "../../lib/dates.js";
import { api } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { actions, describePlayer, linkButton, note, userText, workButton } from "../../ui/parts.js";
import { copy, fullLink } from "../../ui/share.js";
import { describeDeal } from "../describe.js";
import { openPage, refuseGame } from "../page.js";
import { createTransport } from "./transport.js";

/** @import {DrawFrame, GameScreen, GameState, Replay, ReplayModule} from "../../types.js" */

const KEYS = "← and → step, Home and End jump, Space plays, Shift+Space plays backwards.";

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
  if (daily && Date.now() < dayEnds(daily)) {
    return note("Only you can see this replay until its date has ended everywhere.");
  }
  return actions(
    linkButton(`#/${game}/challenge/${id}`, "Play this deal"),
    workButton("Copy link", () => copy("Replay link", fullLink(`#/${game}/replay/${id}`))),
  );
}

/** @param {GameScreen} screen */
export async function showReplay(screen) {
  openPage(screen, "Replay", "viewer replay");
  const { root, params, gameType, signal } = screen;
  try {
    const [replay, module] = await Promise.all([
      api("GET", `/${gameType.name}/replays/${params.id}`, { authOptional: true, signal }),
      gameType.load.replay(),
    ]);
    const { player, end } = replay;
    const name = h("b", {}, ...describePlayer(player));
    root.append(
      h(
        "p",
        { class: "byline" },
        name,
        " · ",
        userText(describeDeal(gameType, end)),
        ` · ${gameType.outcome(end)}`,
      ),
      replayer(screen, replay, module),
      h("p", { class: "note key-help" }, KEYS),
      footer(end),
    );
  } catch (error) {
    refuseGame(screen, error, "replay");
  }
}
