/* The device's own speech. A voice that would send the words to a server is never used. */
(() => {
  "use strict";
  const speech = window.speechSynthesis;
  let utterance = null;  // kept, or Chrome may collect it before it ends

  function voiceFor(code) {
    const tag = voice => voice.lang.replace("_", "-").toLowerCase(), language = code.split("_")[0];
    const voices = (speech?.getVoices() ?? []).filter(voice => voice.localService && tag(voice).split("-")[0] === language);
    const own = navigator.languages.map(name => name.toLowerCase());
    return voices.find(voice => voice.default) ?? voices.find(voice => own.includes(tag(voice))) ?? voices[0];
  }

  gamePage.provide({
    hasVoice: code => Boolean(voiceFor(code)),
    speak(words, code) {
      const voice = voiceFor(code);
      if (!voice) return;
      if (utterance) speech.cancel();
      const own = utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
      own.onend = own.onerror = () => { if (utterance === own) utterance = null; };
      speech.speak(own);
    },
    speaking: () => Boolean(utterance),
    hush() {
      utterance = null;
      speech?.cancel();
    },
  });
  // Some browsers list their voices only after they have first been asked.
  addEventListener("pointerup", () => speech?.getVoices(), { once: true });
  addEventListener("keyup", () => speech?.getVoices(), { once: true });
})();
