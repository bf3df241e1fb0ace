// The play screen of the spelling variant. It takes one word at a time, and shows the stage that
// the word has reached: being written, being checked, being corrected, or solved.
import { t } from "../../../lib/i18n.js";
import { onVoicesChanged, stopSpeaking } from "../../../lib/speech.js";
import { makeWay, setPlayMenu } from "../../../play/screen.js";
import { fill, h, set } from "../../../ui/dom.js";
import { confetti } from "../../../ui/motion.js";
import { announce } from "../../../ui/shell.js";
import { holdScreen } from "../../../ui/waiting.js";
import { correctingStage } from "./correcting.js";
import { ending, nextGame } from "./ending.js";
import { openNotes } from "./notes.js";
import { createRows } from "./rows.js";
import { checkingStage, learningStage, openingStage, solvedStage } from "./stages.js";
import { writingStage } from "./writing.js";

/** @import {Child} from "../../../ui/dom.js" */
/** @import {GallimaufryState} from "../types.js" */
/** @import {Notebook, Notes} from "./notes.js" */
/** @typedef {import("../../../net/queue.js").MoveQueue<GallimaufryState>} Queue */

/**
 * `advance` changes the notes, and shows the stage that follows. Call it straight from a tap.
 * @typedef {Notebook & {queue: Queue, row: number, advance: (changes: Partial<Notes>) => void}} StageContext
 */

/**
 * @typedef {object} Stage
 * @property {Child} title
 * @property {Child[]} content
 * @property {() => HTMLElement | null} [focus] What takes the focus, if not the whole stage.
 * @property {() => unknown} [onShown]
 * @property {() => unknown} [onTap] Called if a tap led to the stage, when the device may speak.
 * @property {() => unknown} [update] Called when the state or the device's voices have changed.
 */

/** @param {import("../../../types.js").GameScreen} screen @param {Queue} queue */
export function showSpelling({ root, gameType, signal }, queue) {
  const { notes, keep } = openNotes(queue.shown);
  const rows = createRows(queue.shown);
  const place = h("section", { class: "card stage", tabindex: -1, "aria-labelledby": "stage" });
  const el = h("div", { class: "spelling" }, place, rows.el);
  /** @type {Stage | undefined} */
  let stage;
  let [drawn, isLearning, isDealing] = ["", false, false];

  async function newGame() {
    if (isDealing) return;
    isDealing = true;
    try {
      const begun = queue.shown.words.some(({ attempt }) => attempt);
      if (!(await makeWay(queue, begun)) || signal.aborted) return;
      const release = holdScreen(t("Dealing a new game…"));
      location.assign(await nextGame(queue.shown, signal).finally(release));
    } finally {
      isDealing = false;
      if (location.hash.includes(queue.shown.id)) draw();
    }
  }

  function learn() {
    isLearning = true;
    draw();
  }

  /** @param {Partial<Notes>} changes */
  function advance(changes) {
    keep(changes);
    stopSpeaking();
    draw();
    stage?.onTap?.();
  }

  /** @param {number} row @returns {[string, (context: StageContext) => Stage]} */
  function stageOf(row) {
    const { words, version } = queue.shown;
    const { solved, correct, attempt } = words[row - 1];
    if (solved) return ["solved", solvedStage];
    if (typeof correct === "boolean") return ["correcting", correctingStage];
    if (attempt) return ["checking", checkingStage];
    if (version || notes.begun) return ["writing", writingStage];
    if (isLearning) return ["learning", learningStage];
    return ["opening", (context) => openingStage(context, learn)];
  }

  function showEnd() {
    const { result, review } = ending(gameType, queue.shown, newGame);
    fill(el, result, review);
    result.focus({ preventScroll: true });
    if (drawn && queue.shown.status === "won") confetti();
    [drawn, stage] = ["end", undefined];
  }

  /** @param {string} name @param {Stage} next */
  function showStage(name, next) {
    stage = next;
    set(el, { "data-stage": name });
    const title = h("h2", { id: "stage" }, stage.title);
    fill(place, title, ...stage.content);
    const focused = stage.focus?.();
    // A screen reader reads the title by itself only if the whole stage has the focus.
    if (focused) announce(title.textContent ?? "");
    (focused ?? place).focus({ preventScroll: true });
    scrollTo(0, 0);
    stage.onShown?.();
  }

  function draw() {
    const { words, ended_at, status } = queue.shown;
    if (drawn === "end" || (isDealing && ended_at)) return;
    const isAhead = (/** @type {number} */ index) => !notes.passed.includes(index + 1);
    const row = words.findIndex(({ solved }, index) => !solved || isAhead(index)) + 1;
    if (!row || (ended_at && status !== "won")) return showEnd();
    const [name, create] = stageOf(row);
    if (drawn === `${name} ${row}`) stage?.update?.();
    else {
      drawn = `${name} ${row}`;
      showStage(name, create({ queue, row, notes, keep, advance }));
    }
    rows.draw(queue.shown, row, place.querySelector(".big-word b, .pairs > *") ?? place);
  }

  /** @type {import("../../../types.js").MenuItem[]} */
  const tools = [{ label: t("New Game"), icon: "plus", run: newGame }];
  setPlayMenu(gameType, queue, tools, t("The game ends, and you see the answers."));
  queue.onDraw = draw;
  onVoicesChanged(() => stage?.update?.(), signal);
  signal.addEventListener("abort", stopSpeaking);
  root.append(el);
  draw();
}
