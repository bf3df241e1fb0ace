/**
 * Copies a text, and says whether that worked. Safari allows copying only during the tap that asked
 * for it, so call this before any `await`. If the text has not arrived yet, pass a promise for it.
 * @param {string | Promise<string>} text
 */
export async function writeClipboard(text) {
  try {
    if (typeof text === "string" || !window.ClipboardItem) {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}
