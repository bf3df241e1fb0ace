// Animations decorate a state that is already drawn, so no move ever waits for one.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options) {
  return reduced.matches ? null : element.animate(frames, { easing: "ease-out", ...options });
}

/** Moves a tile to where it is from the place of `origin`. @param {Element} tile @param {Element} origin */
export function travel(tile, origin, duration = 220) {
  const from = origin.getBoundingClientRect();
  const to = (tile.parentElement ?? tile).getBoundingClientRect();
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  return animate(
    tile,
    { translate, zIndex: [5, 5] },
    { duration, easing: "cubic-bezier(.3,.7,.3,1)" },
  );
}

/** @param {Element} element */
export function shake(element, delay = 0) {
  animate(
    element,
    { translate: ["0", "-5px", "5px", "-4px", "3px", "0"] },
    { duration: 320, delay },
  );
}

/** A wave through tiles. @param {Element[]} tiles */
export function hop(tiles, delay = 0) {
  tiles.forEach((tile, index) => {
    const transform = ["none", "translateY(-22%) scale(1.06)", "none"];
    animate(tile, { transform }, { duration: 380, delay: delay + index * 55 });
  });
}

export function confetti() {
  if (reduced.matches) return;
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = "confetti";
  /** @param {number} size */
  const spread = (size) => (Math.random() - 0.5) * size;
  for (let count = 0; count < 70; count++) {
    const x = spread(90);
    layer.appendChild(document.createElement("i")).animate(
      [
        { translate: "0 0", easing: "cubic-bezier(.1,.8,.4,1)" },
        { translate: `${x}vw ${spread(40) - 25}vh`, opacity: 1, offset: 0.35, easing: "ease-in" },
        { translate: `${x * 1.2}vw 50vh`, rotate: `${spread(1400)}deg`, opacity: 0 },
      ],
      { duration: 1900 + spread(800), fill: "forwards" },
    );
  }
  setTimeout(() => layer.remove(), 2400);
}
