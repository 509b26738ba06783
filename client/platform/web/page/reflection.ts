import type { Rect, Role, TextKind, Widget } from "./protocol";

const tags: Record<Role, string> = {
  none: "div",
  group: "div",
  dialog: "div",
  heading: "h1",
  text: "p",
  image: "div",
  status: "p",
  button: "button",
  checkbox: "button",
  radio: "button",
  slider: "input",
  textbox: "input",
};

const inputModes: Record<TextKind, string> = {
  words: "text",
  digits: "numeric",
  number: "decimal",
  address: "url",
  formula: "none",
};

/** Suggestions would give answers away, and show one pupil what another typed. */
const noHelpWithTyping = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  writingsuggestions: "false",
};

/** An attribute that is `undefined` or empty is left out. */
type Attributes = Record<string, string | number | boolean | undefined>;

function attributesOf(widget: Widget): Attributes {
  const { role, label } = widget;
  switch (role) {
    case "none":
    case "group": {
      const ofRadios = widget.children.some((child) => child.role === "radio");
      return { role: ofRadios ? "radiogroup" : label && "group", "aria-label": label };
    }
    case "dialog":
      return { role, "aria-modal": true, "aria-label": label };
    case "image":
      return { role: label && "img", "aria-label": label };
    case "status":
      // The announcer speaks for it: a live region that arrives with its text is often missed.
      return { role, "aria-live": "off" };
    case "heading":
    case "text":
      return {};
    case "button":
      return { type: "button", "aria-pressed": widget.checked ?? undefined };
    case "checkbox":
    case "radio":
      return { type: "button", role, "aria-checked": widget.checked ?? false };
    case "slider":
      return {
        type: "range",
        max: widget.steps,
        "aria-label": label,
        "aria-valuetext": widget.value,
      };
    case "textbox":
      return {
        type: "text",
        "aria-label": label,
        inputmode: inputModes[widget.textKind],
        enterkeyhint: "go",
        maxlength: widget.mostCharacters || undefined,
        readonly: widget.enabled ? undefined : "readonly",
        ...noHelpWithTyping,
      };
  }
}

/** What is scrolled out of sight can't be tapped, but can still be read. */
function clipOf([x, y, width, height]: Rect, [left, top, wide, high]: Rect): string {
  if (wide === width && high === height) {
    return "";
  }
  const insets = [top - y, x + width - left - wide, y + height - top - high, left - x];
  return `inset(${insets.map((inset) => `${inset}px`).join(" ")})`;
}

function write(node: Text, text: string): void {
  if (node.data !== text) {
    node.data = text;
  }
}

/** One widget's element. It changes only where the widget has. */
export class Reflection {
  readonly element: HTMLElement;
  children = new Map<string, Reflection>();
  private readonly label = new Text();
  private readonly value = new Text();
  private placed = "";

  constructor(public widget: Widget) {
    this.element = document.createElement(tags[widget.role]);
    if (!(this.element instanceof HTMLInputElement)) {
      this.element.append(this.label, this.value);
    }
  }

  get isControl(): boolean {
    return this.element.matches("button, input");
  }

  update(widget: Widget, parent: Rect): void {
    this.widget = widget;
    this.setAttributes({
      ...attributesOf(widget),
      "data-id": widget.id,
      lang: widget.language,
      tabindex: this.isControl ? undefined : -1,
      "aria-disabled": this.isControl && !widget.enabled ? true : undefined,
    });
    if (this.element.matches("button, h1, p")) {
      write(this.label, widget.label);
      write(this.value, widget.value && `, ${widget.value}`);
    }
    this.restoreValue();
    this.place(parent);
  }

  /** Undoes any edit that the client didn't take. */
  restoreValue(): void {
    const value = this.widget.role === "slider" ? String(this.widget.step) : this.widget.value;
    if (this.element instanceof HTMLInputElement && this.element.value !== value) {
      this.element.value = value;
    }
  }

  private setAttributes(attributes: Attributes): void {
    for (const [name, value = ""] of Object.entries(attributes)) {
      if (value === "") {
        this.element.removeAttribute(name);
      } else if (this.element.getAttribute(name) !== String(value)) {
        this.element.setAttribute(name, String(value));
      }
    }
  }

  private place([parentX, parentY]: Rect): void {
    const { rect, visible, children } = this.widget;
    const [x, y, width, height] = rect;
    const style = {
      left: `${x - parentX}px`,
      top: `${y - parentY}px`,
      width: `${width}px`,
      height: `${height}px`,
      clipPath: children.length === 0 ? clipOf(rect, visible) : "",
    };
    const placed = Object.values(style).join();
    if (placed !== this.placed) {
      this.placed = placed;
      Object.assign(this.element.style, style);
    }
  }
}
