// The buttons that say a word.
import { t } from "../../../lib/i18n.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";

/** @param {(slowly: boolean) => void} say */
export function hearButtons(say) {
  /** @param {boolean} slowly */
  const button = (slowly) => ({ type: "button", class: "button", onclick: () => say(slowly) });
  return [
    h("button", button(false), icon("speaker"), t("Hear it")),
    h("button", button(true), t("Slowly")),
  ];
}

/** @param {string} word @param {() => unknown} say */
export const speakerButton = (word, say) =>
  h(
    "button",
    { class: "icon-button", "aria-label": t("Hear {word}", { word }), onclick: say },
    icon("speaker"),
  );
