// How to get in: the code, the QR code and the link.
import { rich, t } from "../../lib/i18n.js";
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
  loadInto(progress, t("Drawing the QR code…"), () =>
    api("GET", `/contests/${id}/qr`, { signal, expects: (it) => it.rows }),
  ).then(({ rows }) => picture.append(qrCode(rows, t("QR code of the link"))));
  const door = url.replace(/^https?:\/\//, "").replace(/\/[^/]*$/, "");
  return h(
    "section",
    { class: "card invite", "aria-label": t("Invitation") },
    picture,
    h("p", {}, ...rich("Scan, or enter this at {address}", { address: h("b", {}, door) })),
    h("code", { class: "contest-code" }, code),
    workButton(t("Share the link"), () => share(t("Link"), url)),
  );
}
