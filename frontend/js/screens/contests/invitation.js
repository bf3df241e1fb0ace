// How to get in: the code, the QR code and the link.
import { api } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { workButton } from "../../ui/parts.js";
import { qrCode } from "../../ui/qr.js";
import { share } from "../../ui/share.js";
import { loadInto } from "../../ui/waiting.js";

/** @param {import("../../types.js").Contest} contest @param {AbortSignal} signal */
export function invitationCard({ id, code, url }, signal) {
  const progress = h("div", { class: "loading" });
  const picture = h("div", { class: "qr-place" }, progress);
  loadInto(progress, "Drawing the QR code…", () =>
    api("GET", `/contests/${id}/qr`, { signal, expects: (it) => it.rows }),
  ).then(({ rows }) => picture.append(qrCode(rows, "QR code of the link")));
  const door = url.replace(/^https?:\/\//, "").replace(/\/[^/]*$/, "");
  return h(
    "section",
    { class: "card invite", "aria-label": "Invitation" },
    picture,
    h("p", {}, "Scan, or enter this at ", h("b", {}, door)),
    h("code", { class: "contest-code" }, code),
    workButton("Share the link", () => share("Link", url)),
  );
}
