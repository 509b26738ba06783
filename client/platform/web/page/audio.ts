const pieceFrames = 1024;
const refillMs = 20;
/** How far ahead sound is queued, in seconds. Each gap lengthens it, and then it shrinks again. */
const lead = { least: 0.07, most: 0.3, perGap: 0.03, perPiece: 0.00002 };

/** Plays the mixer's sound as a chain of short buffers: a worklet would need a secure context. */
export class Loudspeaker {
  private format?: { sampleRate: number; channels: number };
  private context?: AudioContext;
  /** Where the queued sound ends, in frames on the context's clock. */
  private queuedTo = 0;
  private leadSeconds = lead.least;

  /** `askForSamples` is answered by a call to `queue`. */
  constructor(private readonly askForSamples: (count: number) => void) {
    // Browsers start sound only in a gesture, and iOS stops it again after a call or a sleep.
    for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      const change = document.hidden ? this.context?.suspend() : this.context?.resume();
      change?.catch(() => undefined);
    });
  }

  start(sampleRate: number, channels: number): void {
    this.format = { sampleRate, channels };
  }

  /** `bytes` are 32-bit samples, with the channels interleaved. */
  queue(bytes: Uint8Array): void {
    if (!this.context || !this.format) {
      return;
    }
    const { sampleRate, channels } = this.format;
    const samples = new Float32Array(bytes.slice().buffer);
    const buffer = this.context.createBuffer(channels, pieceFrames, sampleRate);
    for (let channel = 0; channel < channels; channel++) {
      const track = buffer.getChannelData(channel);
      for (let frame = 0; frame < pieceFrames; frame++) {
        track[frame] = samples[frame * channels + channel] ?? 0;
      }
    }
    const source = this.context.createBufferSource();
    source.buffer = buffer;
    source.connect(this.context.destination);
    source.start(this.queuedTo / sampleRate);
  }

  private wake(): void {
    if (!this.context && this.format) {
      try {
        this.context = new AudioContext({ sampleRate: this.format.sampleRate });
        setInterval(() => this.refill(), refillMs);
      } catch {
        // The game goes on without sound.
      }
    }
    if (this.context?.state !== "running") {
      this.context?.resume().catch(() => undefined);
    }
  }

  private refill(): void {
    if (this.context?.state !== "running" || !this.format) {
      return;
    }
    const { sampleRate, channels } = this.format;
    const now = this.context.currentTime;
    if (this.queuedTo < now * sampleRate) {
      this.leadSeconds = Math.min(this.leadSeconds + lead.perGap, lead.most);
      this.queuedTo = Math.ceil(now * sampleRate) + pieceFrames;
    }
    while (this.queuedTo < (now + this.leadSeconds) * sampleRate) {
      this.askForSamples(pieceFrames * channels);
      this.queuedTo += pieceFrames;
      this.leadSeconds = Math.max(this.leadSeconds - lead.perPiece, lead.least);
    }
  }
}
