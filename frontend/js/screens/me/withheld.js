import { GAME_TYPES } from "../../games/list.js";
import { plural, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** Says which games an export has without their moves, if any. @param {Record<string, any>} data */
export function tellWithheld(data) {
  const lines = GAME_TYPES.flatMap(({ name, title }) => {
    const { length } = data[name].filter((/** @type {any} */ game) => game.withheld);
    if (!length) return [];
    const lack = plural(
      length,
      "The file lacks the moves of {count} game of {title}.",
      "The file lacks the moves of {count} games of {title}.",
      { title },
    );
    return h("p", {}, lack);
  });
  if (lines.length) {
    lines.push(
      h(
        "p",
        {},
        t("Moves stay private while they could give away a puzzle that is still being played."),
      ),
    );
  }
  if (data.damaged?.length) {
    const lack = plural(
      data.damaged.length,
      "The file lacks {count} of your games and packs, because of damage on the server.",
      "The file lacks {count} of your games and packs, because of damage on the server.",
    );
    lines.push(h("p", {}, lack));
  }
  if (lines.length) openDialog({ title: t("Exported, with a gap") }, ...lines);
}
