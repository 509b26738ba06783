import { find, isTextBox } from "./elements";
import type { Focus } from "./focus";
import type { Frames } from "./frames";
import type { Widget } from "./protocol";
import { Reflection } from "./reflection";

const announcementMs = 5000;

/** The client's widgets as page elements, for screen readers and for a tablet's keyboard. */
export class Mirror {
  private readonly element = find("#mirror", HTMLElement);
  private readonly announcer = find("#announcer", HTMLElement);
  private readonly reflections = new WeakMap<EventTarget, Reflection>();
  private top = new Map<string, Reflection>();
  private focused?: HTMLElement;
  private updating = false;
  /** The caret that the client was last told of. */
  private caret = 0;

  constructor(
    private readonly frames: Frames,
    private readonly focus: Focus,
  ) {
    this.listen("click", (reflection) => this.click(reflection));
    this.listen("focusin", (reflection) => this.takeFocus(reflection));
    this.listen("input", (reflection) => this.edit(reflection));
    document.addEventListener("selectionchange", () => this.moveCaret(), { capture: true });
  }

  show(root: Widget): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.updating = true;
    this.focused = undefined;
    this.top = this.reflect(root, this.element, this.top);
    this.focus.follow(this.focused);
    if (hadFocus && document.activeElement === document.body) {
      // The reader's place has gone, so it starts again at the top of what replaced it.
      const start = this.element.querySelector<HTMLElement>("[role=dialog], h1") ?? this.element;
      start.focus({ preventScroll: true });
    }
    this.updating = false;
  }

  /** Keeps every element that it can where it is: one that moves loses the focus. */
  private reflect(parent: Widget, within: HTMLElement, old: Map<string, Reflection>) {
    const current = new Map<string, Reflection>();
    const counts = new Map<string, number>();
    for (const widget of parent.children) {
      const kind = `${widget.role} ${widget.id}`;
      const count = counts.get(kind) ?? 0;
      counts.set(kind, count + 1);
      const key = `${kind} ${count}`;
      current.set(key, this.update(old.get(key), widget, parent));
    }
    for (const [key, { element }] of old) {
      if (!current.has(key)) {
        element.remove();
      }
    }
    let next = within.firstElementChild;
    for (const { element } of current.values()) {
      if (element === next) {
        next = element.nextElementSibling;
      } else {
        within.insertBefore(element, next);
      }
    }
    return current;
  }

  private update(old: Reflection | undefined, widget: Widget, parent: Widget): Reflection {
    if (widget.role === "status" && widget.label !== old?.widget.label) {
      this.announce(widget);
    }
    const reflection = old ?? new Reflection(widget);
    this.reflections.set(reflection.element, reflection);
    reflection.update(widget, parent.rect);
    reflection.children = this.reflect(widget, reflection.element, reflection.children);
    if (widget.focused) {
      this.focused = reflection.element;
    }
    return reflection;
  }

  private announce({ label, language }: Widget): void {
    const line = document.createElement("p");
    line.textContent = label;
    if (language) {
      line.lang = language;
    }
    this.announcer.append(line);
    setTimeout(() => line.remove(), announcementMs);
  }

  private listen(type: string, act: (reflection: Reflection) => void): void {
    this.element.addEventListener(type, ({ target }) => {
      const reflection = target && this.reflections.get(target);
      if (reflection && !this.updating) {
        act(reflection);
      }
    });
  }

  /** Real pointers reach only the text boxes, so any other click is a screen reader's. */
  private click({ element, widget }: Reflection): void {
    if (element instanceof HTMLButtonElement) {
      this.frames.addAndRun({ type: "widget", kind: "press", id: widget.id });
    } else if (isTextBox(element)) {
      element.focus({ preventScroll: true });
      // The box's own letters don't lie where the drawn ones do.
      if (element.selectionStart === element.selectionEnd) {
        element.setSelectionRange(element.value.length, element.value.length);
      }
    }
  }

  private takeFocus({ widget, isControl }: Reflection): void {
    if (isControl && !widget.focused) {
      this.frames.addAndRun({ type: "widget", kind: "focus", id: widget.id });
    }
  }

  private edit(reflection: Reflection): void {
    const { element, widget } = reflection;
    if (isTextBox(element)) {
      this.sendText(element, widget);
    } else if (element instanceof HTMLInputElement) {
      const step = element.valueAsNumber;
      this.frames.addAndRun({ type: "widget", kind: "adjust", id: widget.id, step });
    }
    reflection.restoreValue();
  }

  private moveCaret(): void {
    const box = document.activeElement;
    const widget = box && this.reflections.get(box)?.widget;
    for (const marked of this.element.querySelectorAll(".selected")) {
      marked.classList.remove("selected");
    }
    if (isTextBox(box) && widget?.focused) {
      box.classList.toggle("selected", box.selectionStart !== box.selectionEnd);
      if (caretIn(box) !== this.caret) {
        this.sendText(box, widget);
      }
    }
  }

  private sendText(box: HTMLInputElement, widget: Widget): void {
    if (!widget.focused) {
      this.frames.add({ type: "widget", kind: "focus", id: widget.id });
    }
    // Android lets a word that is being composed run past `maxlength`.
    const letters = Array.from(box.value).slice(0, widget.mostCharacters || undefined);
    this.caret = caretIn(box);
    this.frames.addAndRun({ type: "text", text: letters.join(""), caret: this.caret });
  }
}

function caretIn(box: HTMLInputElement): number {
  return Array.from(box.value.slice(0, box.selectionEnd ?? undefined)).length;
}
