import { ApiError } from "../../net/api.js";
import { fill, h, set } from "../../ui/dom.js";
import { field, oneAtATime } from "../../ui/parts.js";

/**
 * A form of one field. A refusal is shown under the field, which keeps what was typed.
 * @param {string} label @param {import("../../ui/dom.js").Attributes & {id: string}} attributes
 * @param {string} action @param {(value: string) => Promise<unknown>} submit
 */
export function oneFieldForm(label, attributes, action, submit) {
  const problem = h("p", { class: "problem", role: "alert", id: `${attributes.id}-problem` });
  const input = h("input", { required: true, "aria-describedby": problem.id, ...attributes });
  const onsubmit = oneAtATime(async () => {
    fill(problem);
    set(input, { "aria-invalid": null });
    try {
      await submit(input.value.trim());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(problem, error.message);
      set(input, { "aria-invalid": true });
    }
  });
  const button = h("button", { class: "button" }, action);
  return h("form", { class: "inline-form", onsubmit }, field(label, input), button, problem);
}
