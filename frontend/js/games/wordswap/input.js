// Turns taps, drags and keys into the controller's actions.
import { set } from "../../ui/dom.js";
import { sameCell, useKeys, usePress } from "../../ui/grid.js";

/** @import {Grid} from "../../ui/grid.js" */
/** @import {Controller} from "./controller.js" */
/** @import {View} from "./view.js" */

/** @param {Grid} grid @param {Controller} controller */
function useDrags(grid, controller) {
  /** A thumb that rolls over a tile's edge is still tapping. @param {import("../../ui/grid.js").Press} press */
  const isDrag = ({ from, dx, dy }) => Math.hypot(dx, dy) > grid.cell(from).offsetWidth * 0.55;

  usePress(
    grid,
    (press) => {
      const tile = grid.tile(press.from);
      tile.classList.add("held");
      tile.style.translate = press.strayed ? `${press.dx}px ${press.dy}px` : "";
    },
    (press, cancelled) => {
      const tile = grid.tile(press.from);
      tile.classList.remove("held");
      tile.style.translate = "";
      if (cancelled) return;
      if (!press.strayed || !isDrag(press)) controller.tap(press.from);
      else if (press.over && !sameCell(press.over, press.from)) {
        controller.swap(press.from, press.over, true);
      }
    },
  );
}

/** @param {View} view @param {Controller} controller @param {AbortSignal} signal */
export function useInput({ board: { grid }, buttons }, controller, signal) {
  useKeys(grid, (cell) => controller.tap(cell));
  useDrags(grid, controller);
  set(buttons.pause, { onclick: () => controller.playPower("pause") });
  set(buttons.scramble, { onclick: () => controller.playPower("scramble") });
  set(buttons.resume, { onclick: () => controller.resume() });

  /** @param {MouseEvent} event */
  function onContextMenu(event) {
    if (!controller.active && !grid.find(event.target)) return;
    event.preventDefault();
    // A slow finger raises this event too, and is still a tap.
    if (!grid.el.querySelector(".held")) controller.putDown();
  }
  addEventListener("contextmenu", onContextMenu, { signal });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") controller.putDown();
    // Pause hands the focus to Resume, which a held Enter would press too.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });
}
