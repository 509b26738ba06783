import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import type { Locator } from "playwright-core";

import { arrive } from "../console/account";
import { type Lesson, teach } from "../console/lesson";
import { buildFolder, eventually, programPath } from "../support/programs";

const steps = [
  { game: "doors", bank: "linear-en" },
  { game: "bloom", settings: { level: "1-1" } },
  { game: "pizza", bank: "pack-en" },
  { game: "hotel" },
  { game: "quiz", bank: "linear-en", settings: { pace: "own" } },
];
const secondsAStep = 7;

/** Two bots play every step, and the room is left running. Gives its id. */
async function playEveryGame({ school }: Lesson): Promise<string> {
  const headers = { Authorization: `Bearer ${await school.createToken("Õie Tamm")}` };
  const post = async (path: string, body?: object) => {
    const options = { method: "POST", headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${school.url}/api/v1/rooms${path}`, options);
    assert.ok(response.ok, await response.clone().text());
    return (await response.json()) as { id: string; code: string };
  };
  const room = await post("", steps[0]);
  await post(`/${room.id}/start`);
  const bots = school.startBots(room.code, { count: 2, seconds: 300, "think-ms": 1500 });
  for (const step of steps) {
    if (step !== steps[0]) {
      await post(`/${room.id}/steps`, step);
    }
    await sleep(secondsAStep * 1000);
  }
  await bots.stop();
  return room.id;
}

async function watch(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  const { page } = teacher;
  const dialog = teacher.dialog(/^Replay: /);
  const client = dialog.locator("iframe").contentFrame();
  const time = client.getByText(/^\d+:\d\d \/ \d+:\d\d$/);
  const control = (name: string) => client.getByRole("button", { name, exact: true });
  // The client's widgets are drawn on a canvas, and only mirrored in its page.
  const press = async (widget: Locator) => {
    const box = await widget.boundingBox();
    assert.ok(box);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  };

  await step("a pupil's dialog offers each step that they played", async () => {
    await page.goto(`${school.url}/teacher#room=${await playEveryGame(lesson)}`);
    await page.getByRole("button", { name: /Bot 2/ }).first().click();
    await teacher.button("Watch replay").click();
    const offered = dialog.locator("option");
    await eventually(async () => assert.equal(await offered.count(), steps.length));
  });

  for (const [index, { game }] of steps.entries()) {
    await step(`${game} plays in the game's own view, and pauses`, async () => {
      await dialog.getByLabel("Step").selectOption(String(index));
      await eventually(async () => assert.match((await time.textContent()) ?? "", /^0:0[3-9]/));
      await page.screenshot({ path: join(buildFolder, `screenshots/replay/${game}.png`) });
      await press(control("Pause"));
      await control("Play").or(control("Watch again")).waitFor({ state: "attached" });
    });
  }

  await step("the next answer is shown with its verdict", async () => {
    await dialog.getByLabel("Step").selectOption("0");
    await press(control("Pause"));
    await control("Play").waitFor({ state: "attached" });
    await press(control("Next answer"));
    const verdict = client.getByRole("status").getByText(/^(right|wrong) answer/);
    await verdict.first().waitFor({ state: "attached" });
    await teacher.inspect("replay");
  });

  await step("on a phone the whole replay is in sight, with its bar", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    const frame = await dialog.locator("iframe").boundingBox();
    assert.ok(frame && frame.y + frame.height <= 640, JSON.stringify(frame));
  });

  await step("the file is downloaded, and the server runs it again", async () => {
    const file = await teacher.download(teacher.button("Download", dialog));
    assert.equal(file.name, "doors-1.replay");
    const options = ["replay", school.writeFile(file.name, file.content), "--json"];
    const printed = await school.start(programPath("chalkade-server"), options).output();
    assert.ok("hash" in (JSON.parse(printed) as object));
  });
}

test("a teacher watches what a pupil did in every game", (context) =>
  teach(context, [arrive, watch]));
