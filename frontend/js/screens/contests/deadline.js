// The dialog in which a host sets, moves or removes a contest's opening or closing time.
import { t } from "../../lib/i18n.js";
import { ApiError } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field, note, oneAtATime } from "../../ui/parts.js";

/** A time as a `datetime-local` input takes it. @param {string} timestamp */
export function localTime(timestamp) {
  const time = new Date(timestamp);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const WORDING = {
  opens_at: {
    title: t("Opening time"),
    label: t("Opens"),
    empty: t("Leave it empty to start it yourself."),
  },
  closes_at: {
    title: t("Closing time"),
    label: t("Closes"),
    empty: t("Leave it empty for no closing time."),
  },
};

/** @param {keyof typeof WORDING} which @param {string | null} time @param {(time: string | null) => Promise<unknown>} save */
export function askForTime(which, time, save) {
  const { title, label, empty } = WORDING[which];
  const value = time && localTime(time);
  const input = h("input", { type: "datetime-local", max: "9999-01-01T00:00", value });
  const problem = h("p", { class: "problem", role: "alert" });
  const onsubmit = oneAtATime(async () => {
    try {
      await save(input.value ? new Date(input.value).toISOString() : null);
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(problem, error.message);
    }
  });
  const dialog = openDialog(
    { title },
    h(
      "form",
      { class: "deadline-form", onsubmit },
      field(label, input),
      note(empty),
      problem,
      h("button", { class: "button primary" }, t("Save")),
    ),
  );
}
