import { t } from "../../lib/i18n.js";
import { sleep } from "../../net/request.js";
import { closeDialogs } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/shell.js";

/** Covers a screen with 3, 2, 1, and leaves it covered until `then` is done. @param {HTMLElement} root @param {() => unknown} [then] */
export async function countDown(root, then) {
  closeDialogs();
  const cover = root.appendChild(h("div", { class: "start-countdown" }));
  try {
    for (const count of [3, 2, 1]) {
      if (!cover.isConnected) return;
      fill(cover, h("b", {}, count));
      announce(count === 3 ? t("Starting in 3") : `${count}`);
      await sleep(1000);
    }
    if (cover.isConnected) await then?.();
  } finally {
    cover.remove();
  }
}
