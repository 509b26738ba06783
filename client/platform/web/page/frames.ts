import type { Client } from "./client";
import { fitCanvas } from "./display";
import { Gamepads } from "./gamepads";
import type { Input } from "./protocol";

/** The least time between frames. A 120 Hz screen gets every other one. */
const usualGapMs = 10;
/** Without a graphics card, frames would take the whole processor. */
const softwareGapMs = { active: 45, idle: 120 };
const activeForMs = 1500;
/** A hidden tab still has a seat to keep. */
const hiddenGapMs = 1000;

/** Decides when the client gets a frame, and keeps the input until then. */
export class Frames {
  private readonly gamepads = new Gamepads();
  private events: Input[] = [];
  private lastFrame = 0;
  private lastInput = 0;

  constructor(
    private readonly client: Client,
    private readonly software: boolean,
  ) {}

  start(): void {
    const animate = () => {
      this.runIfDue();
      requestAnimationFrame(animate);
    };
    animate();
    setInterval(() => this.runIfHidden(), hiddenGapMs / 2);
  }

  add(event: Input): void {
    this.events.push(event);
    this.lastInput = performance.now();
  }

  /**
   * Runs the frame inside the browser's event. Only there may it open the keyboard, speak or fill
   * the screen, and the next key then finds the focus where this one left it.
   */
  addAndRun(event: Input): void {
    this.add(event);
    this.run();
  }

  /** Browsers slow a hidden tab's timers to one a minute, but still deliver its messages. */
  runIfHidden(): void {
    if (document.hidden) {
      this.runIfDue();
    }
  }

  private runIfDue(): void {
    if (this.gamepads.poll()) {
      this.lastInput = performance.now();
    }
    if (performance.now() - this.lastFrame >= this.gapMs()) {
      this.run();
    }
  }

  private gapMs(): number {
    if (document.hidden) {
      return hiddenGapMs;
    }
    if (!this.software) {
      return usualGapMs;
    }
    const active = performance.now() - this.lastInput < activeForMs;
    return active ? softwareGapMs.active : softwareGapMs.idle;
  }

  private run(): void {
    if (!this.client.listening) {
      return;
    }
    this.lastFrame = performance.now();
    const events = this.events;
    this.events = [];
    const now = Math.round(this.lastFrame);
    this.client.send({ type: "frame", now, events, gamepad: this.gamepads.take(), ...fitCanvas() });
  }
}
