// Somebody else's game, live. A watcher has the game's key, and needs no player,
// except that a pupil's game is shown only to their teacher.
import { t } from "../../lib/i18n.js";
import { under } from "../../lib/rulesets.js";
import { ApiError, api } from "../../net/api.js";
import { followEvents } from "../../net/events.js";
import { trackOutage } from "../../net/server.js";
import { fill, h } from "../../ui/dom.js";
import { actions, describePlayer, linkButton, userText } from "../../ui/parts.js";
import { announce } from "../../ui/shell.js";
import { describeDeal } from "../describe.js";
import { openPage, refuseGame } from "../page.js";

/** @import {GameScreen, GameState} from "../../types.js" */

/**
 * Hands on each state until the game ends.
 * @param {string} path @param {AbortSignal} signal @param {(state: GameState) => void} onState
 * @param {() => void} onAway Called when the last state may be out of date.
 */
async function follow(path, signal, onState, onAway) {
  let ended = false;
  const outage = trackOutage();
  await followEvents(path, {
    signal,
    isOver: () => ended,
    onEvent(state) {
      ended = !!state.ended_at;
      outage.end();
      onState(state);
    },
    onBreak(status) {
      if (status === 404) throw new ApiError(404, { code: "not_found" });
      outage.begin();
      onAway();
    },
  }).finally(outage.end);
}

/** @param {GameScreen} screen */
export async function showWatch(screen) {
  openPage(screen, t("Watching"), "viewer");
  const { root, params, gameType, signal } = screen;
  const byline = root.appendChild(h("p", { class: "byline" }, t("Connecting…")));
  const ending = actions();
  const view = (await gameType.load.watch()).createWatchView(ending, signal);
  const path = `/${gameType.name}/games/${params.id}`;
  const name = h("b");
  /** @type {GameState | undefined} */
  let previous;

  /** @param {GameState} state */
  function draw(state) {
    if (!previous) root.append(view.el);
    view.draw(state, previous ?? state);
    previous = state;
    const outcome = under(gameType, state).outcome(state);
    const status = state.ended_at
      ? h("b", {}, t("Game over"))
      : h("b", { class: "pill" }, t("Live"));
    fill(
      byline,
      status,
      state.ended_at ? " · " : " ",
      name,
      userText(describeDeal(gameType, state)),
      state.ended_at && ` · ${outcome}`,
    );
    if (!state.ended_at) return;
    fill(ending, linkButton(`#/${gameType.name}/replay/${state.id}`, t("Watch the replay"), true));
    announce(`${t("Game over")}. ${outcome}.`);
  }

  const onAway = () => byline.querySelector(".pill")?.replaceWith(h("b", {}, `${t("Not live")} ·`));
  Promise.all([
    follow(`${path}/events?key=${params.key}`, signal, draw, onAway),
    api("GET", `${path}/player?key=${params.key}`, { authOptional: true, signal }).then((player) =>
      fill(name, ...describePlayer(player), " · "),
    ),
  ]).catch((error) => refuseGame(screen, error, "game"));
}
