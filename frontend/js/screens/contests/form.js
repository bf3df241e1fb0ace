// The host's form. By default a race waits for the host's Start, and a class's contest does not.
import { LANGUAGE, t } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { keptName, startPlayer } from "../../net/kept-players.js";
import { fill, h, set } from "../../ui/dom.js";
import { field, oneAtATime } from "../../ui/parts.js";
import { PACK_GAME } from "../packs/game-type.js";
import { chosenWay } from "../packs/link.js";
import { countsOf, wayField } from "../packs/ways.js";
import { gameFields } from "./game-fields.js";
import { chosenName, join, NAME_INPUT } from "./join.js";
import { gameOf } from "./live.js";
import { whoIsPlaying } from "./who.js";

/** @param {string} label @param {boolean} checked */
function checkbox(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  return { box, el: h("label", { class: "check" }, box, label) };
}

/** @param {object} body */
const makeContest = (body) =>
  api("POST", "/contests", { body, once: true, timeoutMs: 60_000, expects: (it) => it.id });

/** @param {AbortSignal} signal @param {import("../../types.js").Schemas["Pack"]} [pack] */
export async function hostForm(signal, pack) {
  const [game, ownName] = await Promise.all([pack ? null : gameFields(signal), chosenName(signal)]);
  const way = pack && wayField(countsOf(pack), chosenWay(pack));
  const title = h("input", { maxlength: 40, dir: "auto", value: pack?.name.slice(0, 40) });
  const name = h("input", { ...NAME_INPUT, value: ownName || keptName(), required: true });
  const count = pack ? { placeholder: t("Enough for every word") } : { value: 3, required: true };
  const rounds = h("input", { type: "number", min: 1, max: 100, ...count });
  const closes = h("input", { type: "datetime-local" });
  const plays = checkbox(t("I play too"), !pack);
  const waits = checkbox(t("Everybody starts when I press Start"), !pack);
  const autoCloses = checkbox(t("Close when everybody has finished"), !pack);
  const secret = checkbox(t("Only I see the standings"), !!pack);
  const problem = h("p", { class: "problem", role: "alert" });
  let knownName = ownName || keptName();

  const onsubmit = oneAtATime(async () => {
    try {
      const [player, called] = [name.value.trim(), title.value.trim()];
      // A pack's contest belongs to the pack's owner, so there the name can only be a new one.
      const who = pack ? "same" : await whoIsPlaying(knownName, player);
      if (!who) return;
      if (who === "new") {
        await startPlayer();
        knownName = undefined;
      }
      // The invitation shows the host's own name.
      if (!knownName || player !== ownName)
        await api("PATCH", "/players/me", {
          body: { name: player, language: LANGUAGE },
          expects: (it) => it.id,
        });
      knownName = player;
      const options = (await game?.options()) ?? {
        game: PACK_GAME.name,
        category: pack?.id,
        ...way?.options(),
      };
      const contest = await makeContest({
        ...options,
        // The server would use the game's title too, but in English.
        name: called || gameOf({ ...options, game: `${options.game}` }).title,
        ...(rounds.value && { rounds: rounds.valueAsNumber }),
        ...(closes.value && { closes_at: new Date(closes.value).toISOString() }),
        start: waits.box.checked ? "host" : "now",
        closes_when_done: autoCloses.box.checked,
        standings: secret.box.checked ? "host" : "all",
      });
      if (plays.box.checked) await join(contest.code, player);
      if (!signal.aborted) location.assign(`#/contests/${contest.id}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(problem, error.message);
    }
  });

  const fields = {
    title: field(t("Title"), title),
    name: field(t("Your name"), name),
    rounds: field(t("Rounds"), rounds),
    closes: field(t("Closes (optional)"), closes),
  };
  const [first, more] = game
    ? [
        [...game.els, h("div", { class: "pair" }, fields.name, fields.rounds), plays.el],
        [fields.title, fields.closes, waits.el, autoCloses.el, secret.el],
      ]
    : [
        [way?.el, fields.title, fields.name, fields.closes, secret.el],
        [fields.rounds, waits.el, autoCloses.el, plays.el],
      ];
  const details = h("details", {}, h("summary", {}, t("More options")), h("div", {}, ...more));
  const form = h(
    "form",
    { class: "card host-form", onsubmit },
    h("h2", {}, pack ? t("Set it for a class") : t("Host a contest")),
    ...first,
    details,
    problem,
    h("button", { class: "button primary" }, t("Get the link and code")),
  );
  // A browser cannot point at a wrong field that is folded away.
  details.addEventListener("invalid", () => set(details, { open: true }), true);
  return form;
}
