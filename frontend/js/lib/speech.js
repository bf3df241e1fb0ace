// Dictates a word with the browser's own voices.

const SLOW_RATE = 0.55;
const USUAL_RATE = 0.9;
/** Apple's joke voices and its oldest robotic ones, which come first in its list. */
const POOR_VOICE = /eloquence|speech\.synthesis\.voice/i;

/** Some browsers, and many web views, have no speech at all. @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

/** Android writes "en_GB". @param {string} tag */
const plainTag = (tag) => tag.toLowerCase().replaceAll("_", "-");

/**
 * The best voice for a language, if the device has one now. Voices can arrive after the page.
 * @param {string} language A BCP 47 tag.
 */
export function voiceFor(language) {
  const wanted = plainTag(language);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    [
      !POOR_VOICE.test(voice.voiceURI),
      plainTag(voice.lang) === wanted,
      navigator.languages.map(plainTag).includes(plainTag(voice.lang)),
      voice.localService,
      voice.default,
    ].reduce((sum, has) => sum * 2 + Number(!!has), 0);
  return (synthesis?.getVoices() ?? [])
    .filter(({ lang }) => plainTag(lang).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}

/** @param {() => void} listener @param {AbortSignal} signal */
export function onVoicesChanged(listener, signal) {
  synthesis?.addEventListener("voiceschanged", listener, { signal });
}

export function stopSpeaking() {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/**
 * Says texts one after another, and returns false if the device has no voice for them. Call it
 * straight from a tap, with no `await` before it, because Safari speaks at no other time.
 * @param {string[]} texts @param {string} language
 * @param {{slowly?: boolean, onFailure?: () => void}} [options]
 */
export function speak(texts, language, { slowly, onFailure } = {}) {
  const voice = voiceFor(language);
  if (!voice) return false;
  stopSpeaking();
  for (const text of texts) {
    const utterance = new SpeechSynthesisUtterance(text);
    // Safari ignores `lang` unless the voice is set too.
    Object.assign(utterance, { voice, lang: voice.lang, rate: slowly ? SLOW_RATE : USUAL_RATE });
    utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || onFailure?.();
    synthesis?.speak(utterance);
  }
  return true;
}

/** The word, its sentence if it has one, and the word again. @param {string} word @param {string | null} [sentence] */
export const dictation = (word, sentence) => [word, ...(sentence ? [sentence] : []), word];
