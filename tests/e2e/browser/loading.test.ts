import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "../support/chromium";
import { eventually } from "../support/programs";
import { Classroom, phone } from "./classroom";
import type { PupilTab } from "./pupil_tab";

const classroom = Classroom.forThisFile();

const failedDownload = /^Failed to load resource/;

/** The bytes that crossed the network for each address, headers included. */
function transfers(tab: PupilTab): Promise<[string, number][]> {
  return tab.page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map((entry): [string, number] => [entry.name, entry.transferSize]),
  );
}

const total = (list: [string, number][]) => list.reduce((sum, [, bytes]) => sum + bytes, 0);

function sees(tab: PupilTab, text: string): Promise<void> {
  return tab.page.getByText(text).waitFor();
}

test("the lobby costs at most 2 MB, a game 3 MB, and a second visit nothing", async (t) => {
  const room = await classroom.openRoom();
  const tab = await classroom.open(`/join/${room.code}?name=Mia`, phone);
  await tab.widget("lobby");
  await classroom.control(room, "start");
  await tab.widget("question");
  await tab.page.waitForLoadState("networkidle");

  const first = await transfers(tab);
  const game = total(first.filter(([url]) => /\/(doors|icons)\b/.test(url)));
  const lobby = total(first) - game;
  t.diagnostic(`${lobby} bytes to the lobby, and ${game} for the game`);
  assert.ok(lobby > 400_000 && lobby <= 2_000_000, `The lobby took ${lobby} bytes.`);
  assert.ok(game > 100_000 && game <= 3_000_000, `The game took ${game} bytes.`);

  await tab.page.goto("about:blank");
  await tab.visit(`/join/${room.code}?name=Mia`);
  await tab.widget("question");
  const fetched = new Set(first.map(([url]) => url).filter((url) => /\/client\/\w+\//.test(url)));
  assert.ok(fetched.size > 10);
  const again = (await transfers(tab)).filter(([url, bytes]) => fetched.has(url) && bytes > 0);
  assert.deepEqual(again, []);
});

test("the bar shows what has come, and a failed download is told of and retried", async () => {
  const tab = await classroom.newTab(phone);
  tab.expectError(failedDownload);
  await tab.page.route("**/*.wasm", (route) => route.abort());
  await tab.page.goto(`${tab.origin}/?lang=et`);

  await sees(tab, "Allalaadimine katkes");
  assert.ok(await tab.page.getByText("The download stopped").isHidden());
  await eventually(async () => {
    const part = Number(await tab.page.getByRole("progressbar").getAttribute("value"));
    assert.ok(part > 0.05 && part < 0.9, `The bar is at ${part}.`);
  });
  await tab.screenshot("retrying");
  await audit(tab.page, "the loading screen");

  await tab.page.unrouteAll();
  await tab.widget("language", ({ label }) => label === "English");
});

test("it starts though each kind of file fails once, or comes as a sign-in page", async () => {
  const tab = await classroom.newTab(phone);
  tab.expectError(failedDownload);
  await tab.page.route(/page\.css$/, (route) => route.abort(), { times: 2 });
  await tab.page.route(/page\.js$/, (route) => route.abort(), { times: 1 });
  await tab.page.route(/\.wasm$/, (route) => route.fulfill({ body: "Sign in" }), { times: 1 });
  await tab.page.route(/shell\.atlas$/, (route) => route.fulfill({ status: 502 }), { times: 2 });

  await tab.visit("/");

  await tab.tap("join");
  await tab.widget("code");
});

test("with scripts off, the page explains itself in both languages", async () => {
  const tab = await classroom.newTab({ ...phone, scripts: false });
  await tab.page.goto(tab.origin);

  const text = await tab.page.locator("noscript").innerText();

  assert.match(text, /Chalkade needs JavaScript[^]*Chalkade vajab JavaScripti/);
  await tab.screenshot("no-script");
});

test("if even the first script doesn't come, the page offers a way on", async () => {
  const tab = await classroom.newTab(phone);
  tab.expectError(failedDownload);
  await tab.page.route("**/boot.js", (route) => route.abort(), { times: 1 });
  await tab.page.goto(tab.origin);

  await tab.page.getByRole("link", { name: "Try again" }).click();

  await tab.started();
});

const lacks: [what: string, why: string, script: string][] = [
  ["WebAssembly", "wasm", "delete window.WebAssembly"],
  ["a working compiler", "wasm", "WebAssembly.instantiate = () => Promise.reject(new Error())"],
  ["WebGL 2", "webgl", "delete window.WebGL2RenderingContext"],
  ["a usable graphics card", "webgl", "HTMLCanvasElement.prototype.getContext = () => null"],
  ["pointer events", "browser", "delete window.PointerEvent"],
];
for (const [what, why, script] of lacks) {
  test(`a browser without ${what} is sent to the check`, async () => {
    const tab = await classroom.newTab(phone);
    await tab.page.addInitScript(script);

    await tab.page.goto(`${tab.origin}/join/123456`, { waitUntil: "commit" });

    await tab.page.waitForURL(`${tab.origin}/check?why=${why}&lang=en&code=123456`);
    await tab.page.getByRole("heading").first().waitFor();
  });
}

test("a browser that can't parse the page's script is sent to the check", async () => {
  const tab = await classroom.newTab(phone);
  tab.expectError(/SyntaxError/);
  await tab.page.route("**/page.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "syntax from the future" }),
  );

  await tab.page.goto(tab.origin, { waitUntil: "commit" });

  await tab.page.waitForURL(`${tab.origin}/check?why=browser&lang=en`);
});
