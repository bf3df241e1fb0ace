// The player's name, their other devices, and their data.
import { GAME_TYPES } from "../../games/list.js";
import { ApiError, api, newKey } from "../../net/api.js";
import { readPage } from "../../net/lists.js";
import { storeToken } from "../../net/player.js";
import { confirmAction } from "../../ui/dialog.js";
import { fill, h, set } from "../../ui/dom.js";
import { actions, card, field, note, oneAtATime, workButton } from "../../ui/parts.js";
import { announce, toast } from "../../ui/shell.js";
import { PACKS_PATH } from "../packs/game-type.js";
import { tellWithheld } from "./withheld.js";

const SLOW = { timeoutMs: 120_000 };

/**
 * A form of one field. A refusal is shown under the field, which keeps what was typed.
 * @param {string} label @param {import("../../ui/dom.js").Attributes & {id: string}} attributes
 * @param {string} action @param {(value: string) => Promise<unknown>} submit
 */
function oneFieldForm(label, attributes, action, submit) {
  const problem = h("p", { class: "problem", role: "alert", id: `${attributes.id}-problem` });
  const input = h("input", { required: true, "aria-describedby": problem.id, ...attributes });
  const onsubmit = oneAtATime(async () => {
    fill(problem);
    set(input, { "aria-invalid": null });
    try {
      await submit(input.value.trim());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { errors } = /** @type {import("../../types.js").Schemas["Problem"]} */ (error.problem);
      fill(problem, errors?.[0]?.message ?? error.message);
      set(input, { "aria-invalid": true });
    }
  });
  const button = h("button", { class: "button" }, action);
  return h("form", { class: "inline-form", onsubmit }, field(label, input), button, problem);
}

/** @param {string} name */
export function nameCard(name) {
  const input = { id: "name", value: name, maxlength: 40, autocomplete: "nickname", dir: "auto" };
  const form = oneFieldForm("Your name", input, "Save", async (value) => {
    await api("PATCH", "/players/me", { body: { name: value } });
    toast("Name saved");
  });
  return h("div", { class: "card" }, form, note("Shown on leaderboards, replays and challenges."));
}

/** @param {AbortSignal} signal */
async function hasSomethingToLose(signal) {
  const lists = [...GAME_TYPES.map(({ name }) => `/${name}/games`), PACKS_PATH];
  const pages = await Promise.all(lists.map((path) => readPage(path, 1, null, signal)));
  return pages.some((page) => page.items.length);
}

/** @param {AbortSignal} signal @param {() => void} onNewPlayer */
export function transferCard(signal, onNewPlayer) {
  const shown = h("div", { class: "transfer-code" });
  async function offer() {
    const { code } = await api("POST", "/players/me/transfer", { signal });
    const advice = "It works once, within ten minutes. Whoever enters it becomes you.";
    fill(shown, h("code", {}, code), note(advice));
    announce(`Your code is ${[...code].join(" ")}. ${advice}`);
  }
  /** @param {string} code */
  async function redeem(code) {
    const warning = "The games and packs made on this device are not merged: they are left behind.";
    const asking = await hasSomethingToLose(signal);
    if (asking && !(await confirmAction("Switch player?", warning, "Switch"))) return;
    const options = { body: { code }, auth: false, key: newKey() };
    const player = await api("POST", "/players/transfer", options);
    storeToken(player.token);
    toast(`You are now ${player.name}`);
    if (!signal.aborted) onNewPlayer();
  }
  const input = {
    id: "code",
    maxlength: 40,
    placeholder: "ABCDE-23456",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return card(
    "Another device",
    h(
      "p",
      {},
      "To be the same player on two devices, get a code on one and enter it on the other.",
    ),
    actions(workButton("Get a code", offer)),
    shown,
    oneFieldForm("Enter a code", input, "Use code", redeem),
  );
}

async function exportData() {
  const data = await api("GET", "/players/me/export", SLOW);
  const text = JSON.stringify(data);
  tellWithheld(data);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: "sixgrid.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function deleteData() {
  const detail = "Your name, games, results and packs go for good, on every device.";
  if (!(await confirmAction("Delete everything?", detail, "Delete for good"))) return;
  await api("DELETE", "/players/me", SLOW);
  storeToken(null);
  toast("Your data has been deleted");
  location.replace("#/");
}

export const dataCard = () =>
  card(
    "Your data",
    h("p", {}, "The server keeps your name, games and packs. This browser holds the key to them."),
    actions(workButton("Export as JSON", exportData), workButton("Delete…", deleteData, "danger")),
  );
