import { has } from "./device";
import type { Finding } from "./findings";

/** C, E and G, in hertz. */
const chime = [523.25, 659.25, 783.99];
const noteGapSeconds = 0.18;
const noteSeconds = 0.7;

/** Browsers list their voices some time after they are first asked. */
const voicesPatienceMs = 1500;

let context: AudioContext | undefined;

export function checkSound(): Finding {
  return { outcome: has("AudioContext") ? "soundUntried" : "soundMissing" };
}

function playNote(audio: AudioContext, hertz: number, start: number): void {
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.type = "triangle";
  tone.frequency.value = hertz;
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.25, start + 0.02);
  volume.gain.exponentialRampToValueAtTime(0.001, start + noteSeconds);
  tone.connect(volume);
  volume.connect(audio.destination);
  tone.start(start);
  tone.stop(start + noteSeconds);
}

/** Call it from a press: browsers allow sound only then. */
export function playChime(): Finding {
  try {
    const audio = (context ??= new AudioContext());
    void audio.resume();
    chime.forEach((hertz, at) => playNote(audio, hertz, audio.currentTime + at * noteGapSeconds));
    return { outcome: "soundAsking" };
  } catch {
    return { outcome: "soundMissing" };
  }
}

/** As the game chooses: only the device's own, and a Finnish one for want of an Estonian one. */
function voicesOf(language: string): SpeechSynthesisVoice[] {
  const all = has("speechSynthesis") ? speechSynthesis.getVoices() : [];
  const own = all.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
  return language === "et" ? own.concat(voicesOf("fi")) : own;
}

/** Calls `changed` once the list of voices can be trusted, and whenever it changes. */
export function watchVoices(changed: () => void): void {
  if (!has("speechSynthesis") || speechSynthesis.getVoices().length > 0) {
    changed();
  } else {
    setTimeout(changed, voicesPatienceMs);
  }
  if (has("speechSynthesis")) {
    speechSynthesis.onvoiceschanged = changed;
  }
}

export function checkVoices(language: string): Finding {
  const other = voicesOf(language === "et" ? "en" : "et").length > 0;
  if (voicesOf(language).length > 0) {
    return { outcome: other ? "voicesBoth" : "voicesOwn" };
  }
  return { outcome: other ? "voicesOther" : "voicesNone" };
}

export function readAloud(text: string, language: string): void {
  const speech = new SpeechSynthesisUtterance(text);
  speech.lang = language;
  speech.voice = voicesOf(language)[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
