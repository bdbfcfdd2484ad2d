// The coach's voice and chimes, made by the browser.

/** The notes of each cue, in hertz. @type {Record<string, number[]>} */
const CHIMES = { captured: [880], confirmed: [660, 880], wrong: [330, 247], solved: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/**
 * Chooses how to speak English: in the person's own kind if there is a voice for it.
 * Some browsers offer voices that send the text to a server; those are never used.
 * @param {SpeechSynthesisVoice[]} [voices]
 * @param {readonly string[]} [languages] the person's, best first
 * @returns {{lang: string, voice: SpeechSynthesisVoice | null} | undefined}
 */
export function localVoice(voices = globalThis.speechSynthesis?.getVoices() ?? [], languages = navigator.languages) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-"); // as Android writes it
  const english = voices.filter((voice) => /^en\b/.test(tagOf(voice)));
  const local = english.filter((voice) => voice.localService);
  const lang = [...languages, document.documentElement.lang, ...local.map(tagOf)].find((tag) => local.some((voice) => tagOf(voice) === tag));
  if (!lang) return undefined;
  const fitting = local.filter((voice) => tagOf(voice) === lang);
  // Safari calls every voice the default, jokes included, so where it is safe the system chooses.
  if (local.length === voices.length) return { lang, voice: null };
  return { lang, voice: fitting.find((voice) => voice.default) ?? fitting[0] };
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
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), voice));
}

/** A phone lets a page make sounds only if the first follows a tap, so call this from one. */
export function allowSound() {
  void (audio ??= new AudioContext()).resume();
  say("");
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
