import { GAME_TYPES } from "../../games/list.js";
import { counted } from "../../lib/format.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** Says which games an export has without their moves, if any. @param {Record<string, any>} data */
export function tellWithheld(data) {
  const lines = GAME_TYPES.flatMap(({ name, title }) => {
    /** @type {{withheld: string | null}[]} */
    const games = data[name].filter((/** @type {any} */ game) => game.withheld);
    if (!games.length) return [];
    const lack = `The file lacks the moves of ${counted(games.length, "game")} of ${title}.`;
    return h("p", {}, `${lack} ${games[0].withheld}`);
  });
  if (data.damaged?.length) {
    const lack = `The file lacks ${data.damaged.length} of your games and packs`;
    lines.push(h("p", {}, `${lack}, because of damage on the server.`));
  }
  if (lines.length) openDialog({ title: "Exported, with a gap" }, ...lines);
}
