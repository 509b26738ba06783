// Plays a tape of tape.hpp to the browser client in Chromium, and prints each frame's milliseconds.
// Usage: node browser_frames.cjs TAPE PLAYINGS WIDGET NAME
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Classroom } from "../e2e/browser/classroom";
import { buildFolder } from "../e2e/support/programs";

interface Tape {
  length: number;
  pong: number[];
  messages: { at: number; bytes: number[] }[];
}

/** The milliseconds of each frame: all of them, and those outside the browser's costly calls. */
interface Playing {
  whole: number[];
  own: number[];
}

type Methods = Record<string, (...values: unknown[]) => unknown>;

interface Player {
  /** Runs the tape's frames one after another, and leaves the last one drawn. */
  playTape(): Promise<Playing>;
}

/**
 * Runs in the page, before its own scripts. The tape stands in for the socket and sets the time.
 * Nothing is rasterised: without a graphics card, that would take the cores from under the client.
 */
function takeOverPage(json: string): void {
  const frameMs = 17;
  const tape = JSON.parse(json) as Tape;
  const realNow = performance.now.bind(performance);
  let now = 0;
  let next = 0;
  let drawing = false;
  let inBrowser = 0;
  let frame: FrameRequestCallback | undefined;
  let deliver: ((bytes: number[]) => void) | undefined;

  const playUpTo = (time: number) => {
    for (let one = tape.messages[next]; deliver && one && one.at <= time; ) {
      deliver(one.bytes);
      one = tape.messages[++next];
    }
  };
  const runFrame = () => {
    now += frameMs;
    inBrowser = 0;
    const start = realNow();
    frame?.(now);
    return realNow() - start;
  };

  class TapeSocket {
    static CONNECTING = 0;
    static OPEN = 1;
    readyState = 1;
    onmessage?: (event: { data: ArrayBuffer }) => void;
    send() {
      deliver = (bytes) => this.onmessage?.({ data: Uint8Array.from(bytes).buffer });
      deliver(tape.pong);
    }
    close() {
      this.readyState = 3;
    }
  }

  const gl = WebGL2RenderingContext.prototype as unknown as Methods;
  const element = HTMLElement.prototype as unknown as Methods;
  // Those of an element make the browser lay out the page.
  for (const [owner, names] of [
    [gl, ["bufferData", "texImage2D", "texSubImage2D"]],
    [element, ["focus", "remove", "getBoundingClientRect"]],
  ] as const) {
    for (const name of names) {
      const real = owner[name];
      owner[name] = function (...values) {
        const start = realNow();
        const result = real?.apply(this, values);
        inBrowser += realNow() - start;
        return result;
      };
    }
  }
  const { clear, drawElements, getParameter } = gl;
  for (const [name, real] of Object.entries({ clear, drawElements })) {
    gl[name] = function (...values) {
      return drawing && real?.apply(this, values);
    };
  }
  // The page gives few frames to a browser that draws in software.
  gl.getParameter = function (name) {
    return name === WebGL2RenderingContext.RENDERER ? "A tape" : getParameter?.call(this, name);
  };

  const idling = setInterval(() => {
    playUpTo(0);
    runFrame();
  }, frameMs);
  const playTape = async () => {
    clearInterval(idling);
    const times: Playing = { whole: [], own: [] };
    for (let time = frameMs; time < tape.length + frameMs; time += frameMs) {
      playUpTo(time);
      const whole = runFrame();
      times.whole.push(whole);
      times.own.push(whole - inBrowser);
      await new Promise((resume) => setTimeout(resume));
    }
    drawing = true;
    runFrame();
    return times;
  };
  const requestAnimationFrame = (callback: FrameRequestCallback) => {
    frame = callback;
  };
  performance.now = () => now;
  Object.assign(window, { WebSocket: TapeSocket, requestAnimationFrame, playTape });
}

async function measure(words: string[]): Promise<void> {
  const [file = "", playings = "1", widget = "", name = ""] = words;
  const classroom = new Classroom();
  await classroom.start();
  try {
    const all: Playing[] = [];
    while (all.length < Number(playings)) {
      const tab = await classroom.newTab({ width: 1920, height: 1080 });
      await tab.page.addInitScript(takeOverPage, readFileSync(file, "utf8"));
      await tab.visit("/join/123456?name=Mari");
      await tab.element(widget).waitFor({ state: "attached" });
      await tab.page.waitForTimeout(2000);
      all.push(await tab.page.evaluate(() => (window as unknown as Player).playTape()));
      if (all.length === 1) {
        await tab.page.screenshot({ path: join(buildFolder, "screenshots", `bench-${name}.png`) });
      }
      await classroom.closeTabs();
    }
    console.log(
      JSON.stringify({ whole: all.map(({ whole }) => whole), own: all.map(({ own }) => own) }),
    );
  } finally {
    await classroom.close();
  }
}

void measure(process.argv.slice(2));
