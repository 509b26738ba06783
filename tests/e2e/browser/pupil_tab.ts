import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import type { Locator, Page } from "playwright-core";

import { buildFolder, eventually } from "../support/programs";
import type { Device } from "./classroom";

/** A widget as the page mirrors it. Its place is in CSS pixels. */
export interface Widget {
  id: string;
  label: string;
  value: string;
  enabled: boolean;
  focused: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
  /** How far its centre is scrolled out of sight: above if negative, below if positive. */
  outOfSight: number;
}

export interface Finger {
  id: number;
  x: number;
  y: number;
}

/** Runs in the page. */
function readWidgets(): Widget[] {
  return Array.from(document.querySelectorAll<HTMLElement>("#mirror [data-id]"), (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [label, value] = Array.from(element.childNodes, (node) => node.nodeValue ?? "");
    const insets = Array.from(element.style.clipPath.matchAll(/-?\d+/g), Number);
    const [above = 0, , below = above] = insets;
    const typed = element instanceof HTMLInputElement ? element.value : undefined;
    return {
      id: element.dataset.id ?? "",
      label: element.ariaLabel ?? label ?? "",
      value: element.ariaValueText ?? typed ?? value?.replace(/^, /, "") ?? "",
      enabled: element.ariaDisabled !== "true",
      focused: element === document.activeElement,
      ...{ x, y, width, height },
      outOfSight: above >= height / 2 ? -above : below >= height / 2 ? below : 0,
    };
  });
}

/** A pupil's tab. It keeps a record of everything that the page shouldn't have done. */
export class PupilTab {
  private readonly errors: string[] = [];
  private readonly expected: RegExp[] = [];
  private readonly called = new Set<string>();
  private lastTap = { x: 0, y: 0, time: 0 };

  /** `origin` is the only one that the page may call. */
  constructor(
    readonly page: Page,
    readonly device: Device,
    public origin: string,
  ) {
    const note = (url: string) => this.called.add(new URL(url.replace(/^ws/, "http")).origin);
    page.on("request", (request) => note(request.url()));
    page.on("websocket", (socket) => note(socket.url()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") {
        this.errors.push(`${message.text()} (${message.location().url})`);
      }
    });
  }

  /** For a test that provokes an error, such as Chromium's own line about a broken connection. */
  expectError(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  faults(): string[] {
    return [
      ...this.errors.filter((error) => !this.expected.some((pattern) => pattern.test(error))),
      ...[...this.called].filter((each) => each !== this.origin).map((each) => `called ${each}`),
    ];
  }

  async visit(path: string): Promise<void> {
    await this.page.goto(this.origin + path);
    await this.started();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.started();
  }

  async started(): Promise<void> {
    await this.page.locator("#curtain[hidden]").waitFor({ state: "attached" });
  }

  element(id: string): Locator {
    return this.page.locator(`#mirror [data-id="${id}"]`);
  }

  widgets(): Promise<Widget[]> {
    return this.page.evaluate(readWidgets);
  }

  async find(id: string): Promise<Widget | undefined> {
    return (await this.widgets()).find((widget) => widget.id === id);
  }

  /** Waits until the widget is there, and as `wanted`. */
  widget(id: string, wanted: (widget: Widget) => boolean = () => true): Promise<Widget> {
    return eventually(async () => {
      const all = await this.widgets();
      const found = all.find((widget) => widget.id === id);
      const ids = all.map((widget) => widget.id).join(" ");
      assert.ok(found, `No "${id}" among: ${ids}\n${this.errors.join("\n")}`);
      assert.ok(wanted(found), `Not ${String(wanted)}: ${JSON.stringify(found)}`);
      return found;
    });
  }

  gone(id: string): Promise<void> {
    return this.element(id).waitFor({ state: "detached" });
  }

  /** Taps or clicks the screen where the widget is, once it is enabled, in sight and at rest. */
  async tap(id: string): Promise<void> {
    const { x, y, width, height } = await this.reach(id);
    await this.pressAt(x + width / 2, y + height / 2);
  }

  /** Taps a text box and replaces its text, as a tablet's keyboard would: with no key events. */
  async fill(id: string, text: string): Promise<void> {
    await this.tap(id);
    await this.widget(id, (box) => box.focused);
    await this.element(id).selectText();
    await this.page.keyboard.insertText(text);
    await this.widget(id, (box) => box.value === text);
  }

  /** Several fingers at once, which Playwright's own touch screen can't do. */
  async fingers() {
    const browser = await this.page.context().newCDPSession(this.page);
    return async (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Finger[]) => {
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
  }

  /** As transferred, for the files whose addresses hold `part`. */
  bytesFetched(part: string): Promise<number> {
    return this.page.evaluate(
      (wanted) =>
        performance
          .getEntries()
          .filter((entry) => entry instanceof PerformanceResourceTiming)
          .filter((entry) => entry.name.includes(wanted))
          .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
      part,
    );
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(key);
  }

  /** Lets the client's animations run on for this long, by the page's frames. */
  async animate(ms: number): Promise<void> {
    await this.page.evaluate(async (wanted) => {
      const frame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));
      for (let last = await frame(), passed = 0; passed < wanted; ) {
        const now = await frame();
        passed += Math.min(now - last, 250);
        last = now;
      }
    }, ms);
  }

  /** Saves build/release/screenshots/browser-NAME.png, once a screen's entrance is over. */
  async screenshot(name: string): Promise<Buffer> {
    if (this.device.scripts !== false) {
      await this.animate(700);
    }
    return this.page.screenshot({ path: join(buildFolder, "screenshots", `browser-${name}.png`) });
  }

  /** A second tap near the first waits, or the client would take the two for a double tap. */
  private async pressAt(x: number, y: number): Promise<void> {
    if (Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < (this.device.touch ? 80 : 8)) {
      await sleep(Math.max(0, this.lastTap.time + 600 - Date.now()));
    }
    await (this.device.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.lastTap = { x, y, time: Date.now() };
  }

  private reach(id: string): Promise<Widget> {
    return eventually(async () => {
      const before = await this.widget(id, (widget) => widget.enabled);
      if (before.outOfSight !== 0) {
        const middle = (this.page.viewportSize()?.height ?? 0) / 2;
        const edge = before.outOfSight < 0 ? before.y + 8 : before.y + before.height - 8;
        const inSight = Math.abs(before.outOfSight) < before.height ? edge - before.outOfSight : 0;
        await this.page.mouse.move(before.x + before.width / 2, inSight || middle);
        await this.page.mouse.wheel(0, before.outOfSight);
      }
      await this.animate(130);
      const now = await this.widget(id);
      const moved = Math.hypot(now.x - before.x, now.y - before.y);
      assert.ok(now.enabled && now.outOfSight === 0 && moved < 8, `"${id}" stays out of reach.`);
      return now;
    });
  }
}
