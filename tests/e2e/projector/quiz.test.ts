import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { buildFolder } from "../support/programs";
import { Classroom, press, sees } from "./wall";

const questions = `[plain]Which is a <b>bird</b>?{=owl ~bat ~bee ####Owls have feathers.}

Ice floats on water.{T}
`;

const longNames = ["Aleksander Kristofer", "Annemarie-Wilhelmine"];
const names = ["Uku", "Mia", "Emma", ...longNames];

/** The texts that lose their ends on a screen of this size. */
async function cutShort(wall: Page, width: number, height: number): Promise<string[]> {
  await wall.setViewportSize({ width, height });
  return wall
    .locator("h1, .leaders bdi")
    .evaluateAll((parts: HTMLElement[]) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.innerText),
    );
}

test("a teacher opens the projector and paces a quiz on it", async (context) => {
  const classroom = await Classroom.open(context);
  const { school } = classroom;
  const bank = await classroom.call("POST", "banks?filename=quiz.txt", questions);
  const settings = { leaderboard: "on" };
  const room = await classroom.call("POST", "rooms", { game: "quiz", bank: bank.id, settings });
  const desk = await classroom.page(`/teacher#room=${room.id}`);

  const opening = classroom.browser.waitForEvent("page");
  await press(desk, "Open the projector");
  const wall = await opening;
  await sees(wall, `${room.code.slice(0, 3)} ${room.code.slice(3)}`);
  assert.equal(wall.url(), `${school.url}/projector`);
  const answers = school.writeFile("quiz.txt", questions);
  const bots = { count: 5, names: school.writeFile("names.txt", names.join("\n")) };
  school.startBots(room.code, { ...bots, seconds: 300, "think-ms": 20, answers });
  await sees(wall, "5 are here");

  await classroom.call("POST", `rooms/${room.id}/start`);
  await press(desk, "Ask the first question");
  await sees(wall, "5 of 5 answered");
  assert.equal(await wall.locator("h1").innerText(), "Questions together");
  await sees(wall, "Which is a <b>bird</b>?");
  await desk.getByText("Answered", { exact: true }).nth(names.length - 1).waitFor();
  const path = join(buildFolder, "screenshots", "console-quiz-answered.png");
  await desk.screenshot({ path, fullPage: true });
  assert.doesNotMatch(await desk.locator(".quiz-controls").innerText(), /owl/);
  await press(desk, "Show me the answer");
  await sees(desk, "Answer: owl");
  assert.equal(await wall.locator(".verdict, .tally").count(), 0);

  await press(desk, "Reveal the answer");
  await sees(wall, "Owls have feathers.");
  assert.match(await wall.locator(".answers > .right").innerText(), /^owl\s+5$/);
  assert.deepEqual((await cutShort(wall, 1024, 768)).sort(), longNames);
  assert.deepEqual((await cutShort(wall, 360, 640)).sort(), longNames);

  await classroom.server.stop();
  await sees(wall, "The connection is lost");
  await school.startServer();
  await wall.getByRole("alert").waitFor({ state: "detached" });
  await wall.reload();
  await sees(wall, "Owls have feathers.");

  await press(desk, "Next question");
  await sees(wall, "Ice floats on water.");
  await press(desk, "Void this question");
  await sees(wall, "This question doesn’t count");
  await press(desk, "Finish");
  await sees(wall, "That was the last question!");

  await press(desk, "Link for another computer");
  await press(desk, "Withdraw all links");
  await sees(wall, "This projector link doesn’t work");
  assert.deepEqual(classroom.errors, []);
});
