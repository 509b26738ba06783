import type { Pad, Stick } from "./protocol";

const buttonCount = 16;
/** Further than a worn stick drifts. */
const leaning = 0.25;

function standardPads(): Gamepad[] {
  try {
    const pads = Array.from(navigator.getGamepads());
    return pads.filter((pad): pad is Gamepad => pad?.mapping === "standard" && pad.connected);
  } catch {
    // Over plain HTTP, or under a school's policy, the call is missing or refuses.
    return [];
  }
}

function reach({ x, y }: Stick): number {
  return Math.hypot(x, y);
}

function furthestStick(pads: Gamepad[], firstAxis: number): Stick {
  return pads
    .map(({ axes }) => ({ x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 }))
    .reduce((best, stick) => (reach(stick) > reach(best) ? stick : best), { x: 0, y: 0 });
}

function heldButtons(pads: Gamepad[]): number {
  let bits = 0;
  for (let index = 0; index < buttonCount; index++) {
    bits |= pads.some(({ buttons }) => buttons[index]?.pressed) ? 1 << index : 0;
  }
  return bits;
}

/** Every pad that is plugged in, as one. */
export class Gamepads {
  private pad: Pad | null = null;
  /** A press can be over before a slow device's next frame. */
  private pressedSinceTaken = 0;

  /** Returns whether a pad is being used. */
  poll(): boolean {
    const pads = document.hidden ? [] : standardPads();
    if (pads.length === 0) {
      this.pad = null;
      return false;
    }
    const buttons = heldButtons(pads);
    const [left, right] = [furthestStick(pads, 0), furthestStick(pads, 2)];
    this.pressedSinceTaken |= buttons & ~(this.pad?.buttons ?? 0);
    this.pad = { left, right, buttons };
    return buttons !== 0 || reach(left) > leaning || reach(right) > leaning;
  }

  take(): Pad | null {
    const pressed = this.pressedSinceTaken;
    this.pressedSinceTaken = 0;
    return this.pad && { ...this.pad, buttons: this.pad.buttons | pressed };
  }
}
