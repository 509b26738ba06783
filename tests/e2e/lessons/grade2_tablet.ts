import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import type { QuestionSource } from "../../../client/console/api/bank_types";
import { PupilTab, type Widget } from "../browser/pupil_tab";
import { Wifi } from "../browser/wifi";
import type { Lesson } from "../console/lesson";
import { eventually, patienceMs } from "../support/programs";

/** Small, since every pixel is drawn in software. */
const size = { width: 640, height: 480 };

/** What has come out of the tablet's loudspeaker. */
interface Heard {
  words: string[];
  loudest: number;
}

/** Runs in the page. A headless browser has no voices, so it is given one that takes notes. */
function listen(): void {
  const heard: Heard = { words: [], loudest: 0 };
  const voice = {
    getVoices: () => [{ lang: "et-EE", localService: true }],
    speak: ({ text }: { text: string }) => heard.words.push(text),
  };
  Object.defineProperty(window, "speechSynthesis", { value: voice });
  Object.assign(window, {
    heard,
    SpeechSynthesisUtterance: function (text: string) {
      return { text };
    },
    AudioContext: class extends AudioContext {
      override createBuffer(channels: number, frames: number, rate: number): AudioBuffer {
        const buffer = super.createBuffer(channels, frames, rate);
        queueMicrotask(() => {
          heard.loudest = Math.max(heard.loudest, ...buffer.getChannelData(0));
        });
        return buffer;
      }
    },
  });
}

export interface Asked {
  text: string;
  right: Widget;
  wrong: Widget[];
}

/** A shared tablet. Its own language is English, and the class's is Estonian. */
export class Tablet extends PupilTab {
  private constructor(
    page: Page,
    private readonly wifi: Wifi,
  ) {
    super(page, { ...size, touch: true }, `http://127.0.0.1:${new URL(wifi.origin).port}`);
    page.on("close", () => wifi.close());
  }

  static async take({ teacher, school }: Lesson): Promise<Tablet> {
    const browser = teacher.page.context().browser();
    assert.ok(browser);
    const page = await browser.newPage({
      viewport: size,
      hasTouch: true,
      isMobile: true,
      locale: "en-GB",
    });
    page.setDefaultTimeout(patienceMs);
    await page.addInitScript(listen);
    return new Tablet(page, await Wifi.to(school.url));
  }

  async putAway(): Promise<void> {
    assert.deepEqual(this.faults(), []);
    await this.page.close();
  }

  heard(): Promise<Heard> {
    return this.page.evaluate(() => (window as unknown as { heard: Heard }).heard);
  }

  /** A sleeping tablet hides its page and drops its connections. */
  setAsleep(asleep: boolean): Promise<void> {
    this.expectError(/WebSocket connection/);
    if (asleep) {
      this.wifi.fail();
    } else {
      this.wifi.mend();
    }
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, asleep);
  }

  async enter({ name, picture }: { name: string; picture: string }): Promise<void> {
    await this.tap(`name-${name}`);
    await this.tap(`picture-${picture}`);
  }

  /** The open question. What `bank` doesn't hold word for word is a sum of the numbers in it. */
  asked(bank: QuestionSource[]): Promise<Asked> {
    return eventually(async () => {
      const widgets = await this.widgets();
      const text = widgets.find(({ id }) => id === "question")?.label ?? "";
      const boards = widgets.filter(({ id, enabled }) => id.startsWith("board-") && enabled);
      const known = bank.find((question) => question.text === text);
      const sum = (text.match(/\d+/g) ?? []).reduce((total, number) => total + Number(number), 0);
      const answer = known?.answers.find(({ correct }) => correct)?.text ?? String(sum);
      const right = boards.find(({ label }) => label === answer);
      assert.ok(right, `No open board answers "${text}".`);
      return { text, right, wrong: boards.filter((board) => board !== right) };
    });
  }

  async miss(board?: Widget): Promise<void> {
    assert.ok(board, "No wrong board is left.");
    await this.tap(board.id);
    await this.widget(board.id, ({ value }) => value !== "");
  }
}
