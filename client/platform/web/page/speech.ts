/** A language whose voice reads this one's spelling well enough, where it has none of its own. */
const nextBest: Record<string, string> = { et: "fi" };
const rateForChildren = 0.9;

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
    const voice = this.voiceFor(language) ?? this.voiceFor(nextBest[language]) ?? this.voiceFor("");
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

  private voiceFor(language: string | undefined): SpeechSynthesisVoice | undefined {
    const fitting = this.voices.filter(
      (voice) => language !== undefined && voice.lang.toLowerCase().startsWith(language),
    );
    return fitting.find((voice) => voice.default) ?? fitting[0];
  }
}
