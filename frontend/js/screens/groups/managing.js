// What a league and a class both let somebody do: rename, remove and delete.
import { t } from "../../lib/i18n.js";
import { api, unlessGone } from "../../net/api.js";
import { CHANGE, forgetCards } from "../../net/groups.js";
import { confirmAction, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, workButton } from "../../ui/parts.js";
import { form, NAME } from "./parts.js";

/** @import {Group} from "../../net/groups.js" */

/** A 404 counts as success, because an earlier request may have lost its response. @param {string} path Under `/groups/`. */
export const remove = (path) =>
  api("DELETE", `/groups/${path}`, { timeoutMs: 120_000 }).catch(unlessGone);

/** @param {string} label @param {string} path Under `/groups/`. @param {string} value @param {() => void} onRenamed */
export const renameButton = (label, path, value, onRenamed) =>
  workButton(label, async () => {
    const name = h("input", { ...NAME, value, autofocus: true });
    async function save() {
      await api("PATCH", `/groups/${path}`, { ...CHANGE, body: { name: name.value.trim() } });
      onRenamed();
    }
    openDialog({ title: t("Change the name") }, form(t("Save"), save, field(t("Name"), name)));
  });

/** @param {Group} group @param {string} detail What is lost. */
export function deleteButton({ id, name }, detail) {
  async function run() {
    if (!(await confirmAction(t("Delete {name}?", { name }), detail, t("Delete for good")))) return;
    await remove(id);
    forgetCards(id);
    location.replace("#/groups");
  }
  return workButton(t("Delete…"), run, "danger");
}
