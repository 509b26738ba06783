import { canvas, isTextBox, stage } from "./elements";
import type { Focus } from "./focus";
import type { Frames } from "./frames";
import type { PointerKind } from "./protocol";

const wheelLinePixels = 20;
/** Its bit in `PointerEvent.buttons`. */
const mainButton = 1;

function positionOf(event: MouseEvent): { x: number; y: number } {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Passes on the mouse, fingers, pens and the wheel. */
export function listenToPointers(frames: Frames, focus: Focus): void {
  let mouseIsDown = false;
  const pass = (reported: PointerKind) => (event: PointerEvent) => {
    // A screen reader makes up pointer events for the element that it clicks. The click is enough.
    const real = event.target === canvas || isTextBox(event.target);
    if (!real || (event.button > 0 && reported !== "move")) {
      return;
    }
    const finger = event.pointerType === "mouse" ? 0 : Math.abs(event.pointerId) + 1;
    // While another button is held, the main one's release is reported as a move.
    const released = finger === 0 && mouseIsDown && (event.buttons & mainButton) === 0;
    const kind = reported === "move" && released ? "up" : reported;
    if (finger === 0 && kind !== "move") {
      mouseIsDown = kind === "down";
    }
    const input = { type: "pointer", kind, finger, ...positionOf(event) } as const;
    if (kind === "down" && finger === 0 && event.isTrusted && event.target === canvas) {
      canvas.setPointerCapture(event.pointerId);
    }
    if (kind === "up") {
      focus.duringTap(event, () => frames.addAndRun(input));
    } else {
      frames.add(input);
    }
  };
  stage.addEventListener("pointermove", pass("move"));
  stage.addEventListener("pointerdown", pass("down"));
  stage.addEventListener("pointerup", pass("up"));
  stage.addEventListener("pointercancel", pass("cancel"));
  stage.addEventListener("mouseleave", () => {
    frames.add({ type: "pointer", kind: "move", finger: 0, x: -1, y: -1 });
  });

  const turnWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) {
      const unit = [1, wheelLinePixels, stage.clientHeight][event.deltaMode] ?? 1;
      frames.add({ type: "wheel", distance: event.deltaY * unit, ...positionOf(event) });
    }
  };
  stage.addEventListener("wheel", turnWheel, { passive: true });

  // These would take the focus, open a menu, or click a field that has just appeared there.
  for (const type of ["mousedown", "contextmenu", "touchend"]) {
    canvas.addEventListener(type, (event) => {
      if (event.cancelable) {
        event.preventDefault();
      }
      window.focus();
    });
  }
}
