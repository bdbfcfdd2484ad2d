// The coach's voice and chimes, made by the browser.

/** The notes of each cue, in hertz. @type {Record<string, number[]>} */
const CHIMES = { captured: [880], confirmed: [660, 880], wrong: [330, 247], solved: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** Some browsers offer voices that send the text to a server; those are never used. */
export function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en")) ?? [];
  return voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? voices.at(0);
}

localVoice(); // asking once makes the browser load its list

/**
 * Says text at once, cutting off whatever is being said.
 * @param {string} text
 */
export function say(text) {
  const voice = localVoice();
  if (!voice) return;
  hush();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

/** @param {string} cue */
export function chime(cue) {
  audio ??= new AudioContext();
  for (const [k, frequency] of (CHIMES[cue] ?? []).entries()) {
    const start = audio.currentTime + k * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
