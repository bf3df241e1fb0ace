// The dialog in which a host sets, moves or removes a contest's closing time.
import { t } from "../../lib/i18n.js";
import { ApiError } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field, note, oneAtATime } from "../../ui/parts.js";

/** A time as a `datetime-local` input takes it. @param {string} timestamp */
function localTime(timestamp) {
  const time = new Date(timestamp);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {string | null} closesAt @param {(closesAt: string | null) => Promise<unknown>} save */
export function askForDeadline(closesAt, save) {
  const value = closesAt && localTime(closesAt);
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
    { title: t("Closing time") },
    h(
      "form",
      { class: "deadline-form", onsubmit },
      field(t("Closes"), input),
      note(t("Leave it empty for no closing time.")),
      problem,
      h("button", { class: "button primary" }, t("Save")),
    ),
  );
}
