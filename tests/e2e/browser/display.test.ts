import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/programs";
import { Classroom, phone } from "./classroom";
import type { PupilTab } from "./pupil_tab";

const classroom = Classroom.forThisFile();

function canvasBecomes(tab: PupilTab, pixels: number[], cssPixels: number[]): Promise<void> {
  return eventually(async () => {
    const sizes = await tab.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas.getBoundingClientRect();
      return { pixels: [canvas.width, canvas.height], cssPixels: [width, height] };
    });
    assert.deepEqual(sizes, { pixels, cssPixels });
  });
}

for (const [scale, short, long] of [
  [1, 360, 640],
  [1.25, 450, 800],
  [2, 720, 1280],
] as const) {
  test(`at scale ${scale} the canvas has the screen's own pixels, either way up`, async () => {
    const tab = await classroom.open("/", { ...phone, scale });
    await canvasBecomes(tab, [short, long], [360, 640]);
    await tab.screenshot(`title-scale-${scale}`);

    await tab.page.setViewportSize({ width: 640, height: 360 });

    await canvasBecomes(tab, [long, short], [640, 360]);
    await tab.widget("open-settings", (button) => button.x > 500);
    await tab.tap("open-settings");
    await tab.page.getByRole("dialog").waitFor();
  });
}

test("a tap on the switch fills the screen, and another gives it back", async () => {
  const tab = await classroom.open("/", phone);
  await tab.tap("open-settings");

  await tab.tap("full-screen");
  await tab.page.locator("html:fullscreen").waitFor();
  await tab.page.getByRole("checkbox", { name: "Full screen", checked: true }).waitFor();

  await tab.tap("full-screen");
  await tab.page.locator("html:not(:fullscreen)").waitFor();
});

test("a tap starts the music, in a page that is no secure context", async () => {
  const tab = await classroom.newTab(phone);
  await tab.page.addInitScript(() => {
    const sources = AudioBufferSourceNode.prototype;
    sources.start = function (this: AudioBufferSourceNode) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) {
        document.documentElement.dataset.heard = "";
      }
    };
  });
  await tab.visit("/");
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);

  await tab.page.touchscreen.tap(180, 20);

  await tab.page.locator("html[data-heard]").waitFor();
});
