// A stand-in for speechSynthesis with Safari's habits. It speaks only straight from a tap, and it
// speaks English unless the utterance has a voice. It has no voices until `loadVoices` is called.
(() => {
  let voices = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel() {},
    speak({ text, voice, rate }) {
      // Unlike user activation, `window.event` does not outlast a timer or a request.
      const isTap = window.event?.isTrusted && ["click", "keydown"].includes(window.event.type);
      if (isTap) window.spoken.push({ text, rate, lang: voice?.lang ?? "en-US" });
    },
  });
  window.spoken = [];
  window.loadVoices = (...tags) => {
    voices = tags.map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true }));
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
})();
