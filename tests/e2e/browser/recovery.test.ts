import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { buildFolder, eventually } from "../support/programs";
import { Classroom, phone, type Room } from "./classroom";
import type { PupilTab } from "./pupil_tab";

/** The server reads this copy of its files, which the tests can upgrade. */
const share = mkdtempSync(join(tmpdir(), "chalkade-share-"));
cpSync(join(buildFolder, "share/chalkade"), share, { recursive: true });
process.env.CHALKADE_ASSETS = share;
after(() => rmSync(share, { recursive: true }));

const classroom = Classroom.forThisFile();

function upgradeTo(build: string): void {
  const page = join(share, "web/index.html");
  const old = readFileSync(join(share, "web/build.txt"), "utf8").trim();
  writeFileSync(page, readFileSync(page, "utf8").replaceAll(old, build));
  rmSync(`${page}.gz`, { force: true });
  writeFileSync(join(share, "web/build.txt"), build);
}

async function inLobby(): Promise<[PupilTab, Room]> {
  const room = await classroom.openRoom();
  const tab = await classroom.open(`/join/${room.code}?name=Mia`, phone);
  await tab.widget("lobby");
  return [tab, room];
}

async function isBackAlone(tab: PupilTab, room: Room): Promise<void> {
  await tab.started();
  await tab.widget("hello", ({ label }) => label.includes("Mia"));
  const { pupils } = await classroom.api<{ pupils: unknown[] }>("GET", `rooms/${room.id}`);
  assert.equal(pupils.length, 1);
}

function loseGraphics(tab: PupilTab): Promise<void> {
  return tab.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
}

test("a reload returns to the seat, but the link opened afresh asks for a name", async () => {
  const [tab, room] = await inLobby();
  assert.equal(tab.page.url(), `${tab.origin}/join/${room.code}`);

  await tab.reload();
  await isBackAlone(tab, room);

  await tab.visit(`/join/${room.code}`);
  await tab.widget("name", ({ value }) => value === "");
});

test("a reload returns to the solo game", async () => {
  const tab = await classroom.open("/", phone);
  await tab.tap("solo-doors");
  await tab.widget("menu");

  await tab.reload();

  await tab.widget("menu");
  assert.equal(tab.page.url(), `${tab.origin}/?solo=doors`);
});

test("a hidden tab, which gets no animation frames, follows its room", async () => {
  const [tab, room] = await inLobby();
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });

  await classroom.control(room, "start");

  await tab.widget("question");
});

test("lost graphics bring a reload back to the seat, but not for ever", async () => {
  const [tab, room] = await inLobby();
  // However slow the machine, the reloads then come within one minute.
  await tab.page.addInitScript(`Date.now = () => ${Date.now()}`);
  for (let loss = 0; loss < 3; loss++) {
    await Promise.all([tab.page.waitForEvent("load"), loseGraphics(tab)]);
    await isBackAlone(tab, room);
  }

  await loseGraphics(tab);

  await tab.page.getByRole("button", { name: "Start again" }).waitFor();
});

test("a crash is explained, and one press returns to the seat", async () => {
  const [tab, room] = await inLobby();
  tab.expectError(/Broken on purpose/);

  await tab.page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new Error("Broken on purpose");
    };
  });

  await tab.page.getByText("Chalkade had to stop").waitFor();
  await tab.screenshot("crashed");
  const again = tab.page.getByRole("button", { name: "Start again" });
  await Promise.all([tab.page.waitForEvent("load"), again.tap()]);
  await isBackAlone(tab, room);
});

function blockStorage(): void {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

function fillStorage(): void {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(size));
    } catch {
      // A smaller piece may fit.
    }
  }
}

for (const [state, spoil] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`with storage ${state} the pupil is told, and keeps the seat over a reload`, async () => {
    const room = await classroom.openRoom();
    const tab = await classroom.newTab(phone);
    await tab.page.addInitScript(spoil);
    const told = tab.page.locator("#announcer").getByText(/browser/i);

    await Promise.all([
      told.waitFor({ state: "attached" }),
      tab.visit(`/join/${room.code}?name=Mia`),
    ]);

    await tab.reload();
    await isBackAlone(tab, room);
  });
}

test("a tab left open across an upgrade reloads by itself, to its seat", async () => {
  const [tab, room] = await inLobby();
  tab.expectError(/WebSocket connection|Failed to load resource/);

  await classroom.server?.stop();
  upgradeTo("second");
  classroom.server = await classroom.school.startServer();

  await tab.page.locator("html[data-build=second]").waitFor();
  await isBackAlone(tab, room);
});

test("a cache that keeps giving the old page costs one reload, not a loop", async () => {
  const tab = await classroom.open("/", phone);
  let loads = 0;
  let checks = 0;
  tab.page.on("load", () => loads++);
  await tab.page.route("**/client/build", async (route) => {
    await route.fulfill({ json: { build: "unreachable" } });
    checks++;
  });
  const comeBack = () =>
    tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  await Promise.all([tab.page.waitForEvent("load"), comeBack()]);
  await tab.started();
  await comeBack();
  await eventually(() => assert.equal(checks, 2));
  await tab.tap("join");

  await tab.widget("code");
  assert.equal(loads, 1);
});
