import { curtainIsUp } from "./curtain";
import { isTextBox } from "./elements";
import type { Focus } from "./focus";
import type { Frames } from "./frames";
import { usageIds } from "./key_codes";

/** Reloading, full screen and the like stay the browser's. F2 reads aloud. */
const browsersKey = /^F(?!2$)\d+$/;
/** In a text box, every other key edits the text. */
const leavesTextAlone = /^(Tab|(Numpad)?Enter|Escape|Arrow(Up|Down)|Page(Up|Down)|F2)$/;

/** Passes keys on by their position. */
export class Keyboard {
  private readonly held = new Set<number>();
  private readonly names = new Map<number, string>();

  constructor(
    private readonly frames: Frames,
    private readonly focus: Focus,
  ) {
    addEventListener("keydown", (event) => this.pass(event, true));
    addEventListener("keyup", (event) => this.pass(event, false));
    addEventListener("blur", () => {
      for (const key of this.held) {
        frames.add({ type: "key", key, down: false, repeat: false, shift: false });
      }
      this.held.clear();
    });
  }

  /** Known once the key has been pressed: only a secure context may ask for the layout. */
  nameOf(key: number): string {
    return this.names.get(key) ?? "";
  }

  private pass(event: KeyboardEvent, down: boolean): void {
    // A tablet's own keyboard gives Enter no position.
    const code = event.code || event.key;
    const key = usageIds.get(code);
    if (key === undefined || browsersKey.test(code) || !curtainIsUp()) {
      return;
    }
    if (down && (event.ctrlKey || event.metaKey || event.altKey || event.isComposing)) {
      return;
    }
    if (down) {
      this.focus.useKeys();
      this.held.add(key);
      this.learnName(key, event);
    } else {
      this.held.delete(key);
    }
    const input = { type: "key", key, down, repeat: event.repeat, shift: event.shiftKey } as const;
    if (isTextBox(document.activeElement) && !leavesTextAlone.test(code)) {
      this.frames.add(input);
      return;
    }
    // Otherwise the browser would press the mirror's button as well.
    event.preventDefault();
    if (down && !event.repeat) {
      this.frames.addAndRun(input);
    } else {
      this.frames.add(input);
    }
  }

  private learnName(key: number, event: KeyboardEvent): void {
    if (/^\S$/u.test(event.key) && !event.shiftKey && !/^(Digit|Numpad)/.test(event.code)) {
      this.names.set(key, event.key.toUpperCase());
    }
  }
}
