/** A language whose voice reads this one's spelling well enough, where it has none of its own. */
const nextBest: Record<string, string> = { et: "fi" };
const rateForChildren = 0.9;

/** "fi" of "fi-FI" and of Android's "fi_FI", but not of Filipino's "fil-PH". */
function languageOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, "");
}

function best(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** Reads aloud with the device's own voices. Any other would send the words to another site. */
export class Speech {
  private readonly engine = "speechSynthesis" in window ? speechSynthesis : undefined;
  private voices: SpeechSynthesisVoice[] = [];

  constructor() {
    const listVoices = () => {
      this.voices = this.engine?.getVoices().filter((voice) => voice.localService) ?? [];
    };
    listVoices();
    addEventListener("pagehide", () => this.hush());
    if (this.engine) {
      this.engine.onvoiceschanged = listVoices;
    }
  }

  get available(): boolean {
    return this.voices.length > 0;
  }

  say(phrases: string[], language: string): void {
    this.hush();
    const voice = this.voiceFor(languageOf(language));
    if (!voice) {
      return;
    }
    for (const phrase of phrases) {
      const utterance = new SpeechSynthesisUtterance(phrase);
      utterance.voice = voice;
      utterance.lang = voice.lang;
      utterance.rate = rateForChildren;
      this.engine?.speak(utterance);
    }
  }

  hush(): void {
    if (this.engine?.speaking || this.engine?.pending) {
      this.engine.cancel();
    }
  }

  private voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const speaking = (wanted?: string) =>
      best(this.voices.filter((voice) => languageOf(voice.lang) === wanted));
    return speaking(language) ?? speaking(nextBest[language]) ?? best(this.voices);
  }
}
