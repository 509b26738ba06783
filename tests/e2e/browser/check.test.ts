import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { audit } from "../support/chromium";
import { buildFolder } from "../support/programs";
import { Classroom, type Device, laptop, phone } from "./classroom";
import { startProxy } from "./proxy";

const classroom = Classroom.forThisFile();

/** Runs in the page, before its scripts. The tests' machine has no graphics chip and no voice. */
function pretendHardware(): void {
  const canvas = HTMLCanvasElement.prototype as { getContext: (kind: string) => unknown };
  const { getContext } = canvas;
  canvas.getContext = function (kind) {
    const gl = getContext.call(this, kind) as object;
    return Object.assign(gl, { getParameter: () => "A graphics chip" });
  };
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true } as SpeechSynthesisVoice];
}

async function open(path: string, device: Device, prepare?: () => void): Promise<Page> {
  const tab = await classroom.newTab(device);
  if (prepare) {
    await tab.page.addInitScript(prepare);
  }
  await tab.page.goto(tab.origin + path);
  return tab.page;
}

function says(page: Page, part: string, text: string | RegExp): Promise<void> {
  return page.locator(part).getByText(text).first().waitFor();
}

async function inspect(page: Page, name: string): Promise<void> {
  await audit(page, name);
  const path = join(buildFolder, "screenshots", `check-${name}.png`);
  await page.screenshot({ path, fullPage: true });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

test("a fit device on an open network is told that it will work", async () => {
  const page = await open("/check?code=123456", laptop, pretendHardware);

  await says(page, "#socket", "gets through this network");
  await says(page, "#delay", /\d ms$/);
  for (const topic of ["browser", "wasm", "graphics", "files", "storage", "voices"]) {
    await says(page, `#${topic} .badge`, "Works");
  }
  // A busy machine can make the delay long, which is only a limit.
  await says(page, ".verdict", /^Yes, it will work/);

  await page.getByRole("button", { name: "Play a chime" }).press("Enter");
  await page.getByRole("button", { name: "Yes, I heard it" }).click();
  await says(page, "#sound .badge", "Works");
  const toGame = page.getByRole("link", { name: "Go to the game" });
  assert.equal(await toGame.getAttribute("href"), "/join/123456");
  await inspect(page, "well");
});

test("software graphics, no storage and no sound only limit the game", async () => {
  const page = await open("/check", { ...phone, locale: "et-EE" }, () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });

  await says(page, "#graphics", "ilma graafikakiibita");
  await says(page, "#storage", "Brauser ei salvesta midagi.");
  await page.getByRole("button", { name: "Mängi helinat" }).tap();
  await page.getByRole("button", { name: "Ei kuulnud" }).tap();
  await says(page, ".verdict", "Jah, töötab, kuid piirangutega");
  await inspect(page, "limited-et-phone");

  await page.getByRole("button", { name: "English" }).tap();
  await says(page, "#sound", "The chime wasn’t heard.");
});

test("with WebGL off, a pupil's link leads to the explanation", async () => {
  const page = await open("/join/123456", laptop, () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });

  await says(page, "main", "This browser wouldn’t draw the game’s pictures");
  await says(page, "#graphics", "WebGL 2 is missing or turned off");
  await says(page, ".verdict", "No, not yet");
  await says(page, "#socket .badge", "Works");
  assert.equal(await page.getByRole("link", { name: "Go to the game" }).count(), 0);
  await inspect(page, "no-webgl");
});

test("a network that blocks WebSockets is named, with what to tell the IT person", async () => {
  const refuseUpgrades = "http-request deny if { req.hdr(upgrade) -m found }";
  const tab = await classroom.newTab(laptop);
  tab.origin = await startProxy(classroom.school, [refuseUpgrades]);
  tab.expectError(/WebSocket connection to .* failed/);

  await tab.page.goto(`${tab.origin}/check`);

  await says(tab.page, "#socket", "the game’s live connection doesn’t");
  await says(tab.page, "#socket", "Allow WebSockets to the address below.");
  await says(tab.page, "#delay", "once the connection works");
  await says(tab.page, ".verdict", /^No, not yet.*See below: Connection\.$/);
  await inspect(tab.page, "no-websocket");
});

test("a slow network is measured, and a filter's page isn't taken for the game", async () => {
  const { page, origin } = await classroom.newTab(laptop);
  await page.routeWebSocket(/check/, (socket) => {
    socket.onMessage((message) => void setTimeout(() => socket.send(message), 300));
  });
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "<h1>Blocked</h1>" }));

  await page.goto(`${origin}/check`);

  await says(page, "#delay", "the game will feel slow");
  assert.ok(parseInt(await page.locator("#delay .aside").innerText()) >= 300);
  await says(page, "#files", "The game’s program doesn’t arrive.");
});

test("an old browser is told so, and an unknown reason isn't repeated", async () => {
  const page = await open("/check?why=%3Cb%3EPay&code=1234567", laptop, () => {
    for (const name of ["WebAssembly", "PointerEvent", "fetch", "URLSearchParams"]) {
      Reflect.deleteProperty(window, name);
    }
  });

  await says(page, "#browser", "too old");
  await says(page, "#wasm", "has no WebAssembly");
  await says(page, "main", "The checks below may show why.");
  assert.doesNotMatch(await page.locator("main").innerText(), /Pay/);
});

test("with scripts off, it says so in both languages", async () => {
  const page = await open("/check", { ...laptop, scripts: false });

  const text = await page.locator("main").innerText();

  assert.match(text, /Chalkade needs JavaScript[^]*Chalkade vajab JavaScripti/);
});
