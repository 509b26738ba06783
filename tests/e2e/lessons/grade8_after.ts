import assert from "node:assert/strict";

import type { Lesson as SavedLesson, Room } from "../../../client/console/api/types";
import { pasted } from "../console/invitation";
import { call } from "../reports/played_lesson";
import { eventually } from "../support/programs";
import {
  chromebook,
  drawnLevel,
  experts,
  type Grade8,
  photograph,
  press,
  putAway,
  reads,
  roomOnShow,
  roster,
  steps,
  title,
  triesIn,
} from "./grade8_class";
import { solve } from "./grade8_questions";

export async function putTheDevicesAway(grade8: Grade8): Promise<void> {
  const { teacher, step } = grade8;

  await step("Before: the lesson needed one port, and nothing from another site", async () => {
    await putAway(grade8.mia);
    const fetched = await grade8.wall.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => new URL(name).origin),
    );
    assert.deepEqual([...new Set([...fetched, ...teacher.origins])], [grade8.school.url]);
    await grade8.wall.close();
  });
}

export async function readTheReport(grade8: Grade8): Promise<void> {
  const { teacher, step } = grade8;
  const { page } = teacher;

  await step("Exit, gone wrong: the game's winners who can't do them are named", async () => {
    const tries = await triesIn(grade8, steps.exit);
    const right = (name: string) => tries.filter((one) => one.pupil === name && one.correct).length;
    const entry = (name: string) => `${name} ${right(name)} of 5 right`;
    const weak = (name: string) => right(name) < 3;
    await page.getByRole("link", { name: "Report", exact: true }).click();
    const warning = page.getByRole("status").filter({ hasText: "but not in the questions" });
    await warning.waitFor();
    await photograph(page, "report");
    const named = await warning.getByRole("button").allTextContents();
    assert.deepEqual(experts.filter((name) => weak(name) && !named.includes(entry(name))), []);
    assert.deepEqual(named.filter((one) => !roster.filter(weak).map(entry).includes(one)), []);
  });

  await step("Exit: mastery counts first tries only, and the score stands apart", async () => {
    await teacher.button("Mia", teacher.card("Pupils by skill")).click();
    // She missed once in adjusting and once in writing, and her typo was no try.
    await teacher.sees("10 of 12", teacher.dialog("Mia"));
    await page.keyboard.press("Escape");
    const game = teacher.card("Game results").getByRole("group", { name: "4. Mushroom of BLOOM" });
    await teacher.sees("Best score", game);
    await teacher.sees("Questions after it", game);
  });
}

/** Not by the console, whose field has whole minutes. A request that comes too late is repeated. */
function bringDeadlineNear(grade8: Grade8): Promise<void> {
  const { url } = grade8.school;
  return eventually(async () => {
    const deadline = new Date(Date.now() + 2000).toISOString().replace(/\.\d+/, "");
    const reply = await grade8.teacher.page.request.patch(
      `${url}/api/v1/rooms/${roomOnShow(grade8)}`,
      { data: { deadline }, headers: { origin: url } },
    );
    assert.ok(reply.ok(), await reply.text());
  });
}

export async function setHomework(grade8: Grade8): Promise<void> {
  const { teacher, step } = grade8;
  const { page } = teacher;
  let link = "";

  await step("After: the exit ticket's kind of questions is set as homework", async () => {
    await page.getByRole("link", { name: "Go to the room" }).click();
    await teacher.button("Set as homework").click();
    await teacher.button("Set the homework").click();
    await teacher.sees("0 of 30 started");
    await teacher.button("Copy: Mia").click();
    await teacher.sees("Copied");
    link = (await pasted(grade8)).replace(grade8.school.url, "");
  });

  await step("After: Mia's link resumes on another device, until the deadline", async () => {
    const [onTheBus, atHome] = [await chromebook(grade8), await chromebook(grade8)];
    await onTheBus.visit(link);
    await solve(onTheBus, 1);
    await press(onTheBus, "next");
    await onTheBus.widget("progress", ({ label }) => label.startsWith("Question 2 "));
    const { label: question } = await onTheBus.widget("question");
    await putAway(onTheBus);
    await teacher.sees("1 of 30 started");

    await atHome.visit(link);
    await atHome.widget("question", ({ label }) => label === question);
    await solve(atHome, 2);
    await atHome.widget("next");
    const tries = await triesIn({ ...grade8, roomId: roomOnShow(grade8) }, 0);
    const verdicts = tries.map(({ pupil, correct }) => `${pupil} ${correct ? "right" : "wrong"}`);
    assert.deepEqual(verdicts, ["Mia right", "Mia right"]);
    await photograph(page, "homework");

    await bringDeadlineNear(grade8);
    await teacher.sees("Ended", page.getByRole("status"));
    await atHome.widget("ended");
    await atHome.visit(link);
    await reads(atHome, /This homework has closed/);
    await putAway(atHome);
  });
}

export async function cloneTheLesson(grade8: Grade8): Promise<void> {
  const { teacher, step } = grade8;

  await step("After: the lesson is cloned for the next class, with the drawn level", async () => {
    await teacher.goTo("Lessons");
    await teacher.button("Copy for another class").click();
    await teacher.button("Make the copy").click();
    const copy = teacher.card(`${title}, 8B`);
    await copy.waitFor();
    await photograph(teacher.page, "lessons");
    const [one, other] = await call<SavedLesson[]>(grade8, "lessons");
    assert.deepEqual(one?.steps, other?.steps);

    await teacher.button("Run the lesson", copy).click();
    await teacher.sees("Not here: 2");
    await teacher.card(`Steps of ${title}`).getByRole("button").nth(steps.write).click();
    await teacher.button("Switch now").click();
    await teacher.sees(drawnLevel, teacher.page.locator(".room-head"));
    const room = await call<Room>(grade8, `rooms/${roomOnShow(grade8)}`);
    assert.deepEqual([room.class?.name, room.pupils], ["8B", []]);
  });
}
