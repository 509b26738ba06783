import { isTextBox, stage } from "./elements";

/** Room between a field and the keyboard below it, in CSS pixels. */
const keyboardMargin = 24;

/** Keeps the page's focus on the client's, without opening a tablet's keyboard unasked. */
export class Focus {
  private wanted?: HTMLElement;
  private byTouch = matchMedia("(pointer: coarse)").matches;
  private inTap = false;
  private lift = 0;

  constructor() {
    const keepInView = () => this.keepFieldInView();
    window.visualViewport?.addEventListener("resize", keepInView);
    window.visualViewport?.addEventListener("scroll", keepInView);
    stage.addEventListener("focusin", keepInView);
    stage.addEventListener("focusout", () => setTimeout(keepInView));
    // Where `overflow: clip` is unknown, focusing can scroll the stage.
    stage.addEventListener("scroll", () => stage.scrollTo(0, 0));
  }

  /** Moves only when the client's focus has, so a screen reader's own place is left alone. */
  follow(element: HTMLElement | undefined): void {
    if (element !== this.wanted) {
      this.wanted = element;
      if (element && !(isTextBox(element) && this.keepsKeyboardShut(element))) {
        element.focus({ preventScroll: true });
      } else if (!element && isTextBox(document.activeElement)) {
        document.activeElement.blur();
      }
    }
    this.keepFieldInView();
  }

  /** A key has been pressed, so there are keys to type with. */
  useKeys(): void {
    this.byTouch = false;
    if (isTextBox(this.wanted)) {
      this.wanted.focus({ preventScroll: true });
    }
  }

  /** A tap beside the fields puts the keyboard away. `act` may then bring it out for another. */
  duringTap(event: PointerEvent, act: () => void): void {
    this.byTouch = event.pointerType !== "mouse";
    if (this.byTouch && !isTextBox(event.target) && isTextBox(document.activeElement)) {
      document.activeElement.blur();
    }
    this.inTap = true;
    act();
    this.inTap = false;
  }

  /** The keyboard would cover a question that hasn't been read, or a number's own keypad. */
  private keepsKeyboardShut(field: HTMLInputElement): boolean {
    const invited = this.inTap && field.inputMode !== "decimal";
    return this.byTouch && !invited && !isTextBox(document.activeElement);
  }

  private keepFieldInView(): void {
    const view = window.visualViewport;
    const field = document.activeElement;
    let lift = 0;
    if (view && isTextBox(field) && view.height * view.scale < innerHeight - 1) {
      const bottom = field.getBoundingClientRect().bottom + this.lift;
      lift = Math.max(0, Math.round(bottom + keyboardMargin - view.offsetTop - view.height));
    }
    if (lift !== this.lift) {
      this.lift = lift;
      stage.style.transform = lift > 0 ? `translateY(${-lift}px)` : "";
    }
  }
}
