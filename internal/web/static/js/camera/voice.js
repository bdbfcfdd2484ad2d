// Speaks with the browser's voice.

/**
 * Says text at once, cutting off whatever is being said.
 * @param {string} text
 */
export function say(text) {
  hush();
  // Some browsers offer voices that send the text to a server; those are never used.
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
  if (!voices?.length) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? voices[0];
  speechSynthesis.speak(utterance);
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

// Asking once makes the browser load its list of voices.
globalThis.speechSynthesis?.getVoices();
