import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/programs";
import { Classroom } from "./classroom";
import { startProxy } from "./proxy";
import type { PupilTab } from "./pupil_tab";

const classroom = Classroom.forThisFile();

const rewriteHost = "http-request set-header Host 127.0.0.1:8080";

async function tabAt(origin: string): Promise<PupilTab> {
  const tab = await classroom.newTab();
  tab.origin = origin;
  return tab;
}

async function joinAndAnswer(tab: PupilTab): Promise<void> {
  const bank = await classroom.api<{ id: string }>("POST", "banks?filename=a.gift", "2+2? {=4 ~5}");
  const room = await classroom.openRoom({ bank: bank.id });
  await classroom.control(room, "start");

  await tab.visit(`/join/${room.code}?name=Mia`);
  const first = await tab.widget("board-1");
  await tab.tap(first.label === "4" ? "board-1" : "board-2");

  await eventually(async () => {
    const path = `rooms/${room.id}/attempts`;
    const attempts = await classroom.api<Record<string, unknown>[]>("GET", path);
    const tries = attempts.map(({ pupil, answer, correct }) => ({ pupil, answer, correct }));
    assert.deepEqual(tries, [{ pupil: "Mia", answer: "4", correct: true }]);
  });
}

async function checkSays(tab: PupilTab, text: string): Promise<void> {
  await tab.page.goto(`${tab.origin}/check`);
  await tab.page.locator("#socket").getByText(text).waitFor();
}

test("a pupil answers through the shipped proxy, on a server that wasn't told of it", async () => {
  const tab = await tabAt(await startProxy(classroom.school));
  const wasm = tab.page.waitForResponse(/\.wasm$/);

  await joinAndAnswer(tab);

  assert.equal((await wasm).headers()["content-encoding"], "br");
});

test("a proxy may rewrite Host if it passes the original on", async () => {
  const passOn = "http-request set-header X-Forwarded-Host %[req.hdr(host)]";
  const tab = await tabAt(await startProxy(classroom.school, [passOn, rewriteHost]));

  await checkSays(tab, "gets through this network");
});

test("a proxy that hides Host is explained, and works once the server is told of it", async () => {
  const { school } = classroom;
  const tab = await tabAt(await startProxy(school, [rewriteHost]));
  tab.expectError(/WebSocket connection to .*check\/socket|403.*check\/origin/);
  await checkSays(tab, "name it in proxy.public_url");
  // The check may still be timing its download.
  await tab.page.goto("about:blank");

  await classroom.server?.stop();
  const told = `[proxy]\naddresses = ["127.0.0.1"]\npublic_url = "${tab.origin}"\n`;
  classroom.server = await school.startServer("--config", school.writeFile("told.toml", told));

  assert.equal(await classroom.server.printed(/Pupils join at: (.*)\n/), tab.origin);
  await joinAndAnswer(tab);
});
