import assert from "node:assert/strict";
import { test } from "node:test";

import type { Room } from "../../../client/console/api/types";
import { arrive } from "../console/account";
import { type Lesson, teach } from "../console/lesson";
import { eventually } from "../support/programs";
import { absentee, call, playLesson, players, type StoredTry, thinkers } from "./played_lesson";

const faulty = "What is 60 × 7?";

function firstTries(tries: StoredTry[]): string {
  const first = tries.filter((one) => one.try === 1);
  return `${first.filter(({ correct }) => correct).length} of ${first.length}`;
}

async function readRoomReport(lesson: Lesson, room: Room): Promise<void> {
  const { teacher, step } = lesson;
  const { page } = teacher;
  const tries = await call<StoredTry[]>(lesson, `rooms/${room.id}/attempts`);
  const skills = teacher.card("Pupils by skill");
  const total = (expected: string) =>
    teacher.card("At a glance").getByText(expected, { exact: true }).first().waitFor();

  await step("the list of reports leads to a room's first tries, and who was away", async () => {
    await page.getByRole("link", { name: "Reports" }).click();
    await teacher.card("By lesson or homework").getByRole("link").click();
    await total(firstTries(tries));
    await teacher.sees("Didn’t take part", skills.getByRole("row", { name: absentee }));
    assert.equal(await page.locator("main b").count(), 0);
  });

  await step("the game's winners who can't do the exit ticket are named", async () => {
    const warning = page.getByRole("status").filter({ hasText: "but not in the questions" });
    assert.deepEqual(
      (await warning.getByRole("button").allTextContents()).sort(),
      players.map((name) => `${name} 0 of 3 right`).sort(),
    );
    await teacher.inspect("report");
  });

  await step("the exit ticket is viewed alone, and sorted by keyboard", async () => {
    await page.getByRole("radio", { name: "2. Questions" }).check();
    await total("6 of 12");
    await teacher.button("Sums", skills).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    const names = await skills.locator("tbody th button").allTextContents();
    assert.deepEqual(names, [...thinkers, ...[...players].reverse(), absentee]);
  });

  await step("a void question leaves every figure, and can be counted again", async () => {
    await teacher.button(`Void: ${faulty}`).click();
    await total("4 of 8");
    await page.getByRole("radio", { name: "All steps" }).check();
    await total(firstTries(tries.filter(({ question }) => question !== faulty)));
    await teacher.button(`Count again: ${faulty}`).click();
    await total(firstTries(tries));
  });

  await step("a pupil's answers are listed, and the report downloads", async () => {
    await teacher.button("Cleo", skills).click();
    const own = tries.filter(({ pupil }) => pupil === "Cleo");
    await teacher.sees(firstTries(own), teacher.dialog("Cleo"));
    await teacher.sees(/^Which is/, teacher.dialog("Cleo"));
    await page.keyboard.press("Escape");
    await teacher.button("Download").click();
    const workbook = await teacher.download(teacher.button("Excel workbook (XLSX)"));
    assert.match(workbook.name, /^chalkade-4B-.*\.xlsx$/);
    const table = await teacher.download(teacher.button("Pupils by skill (CSV)"));
    assert.match(table.content.toString(), /\r\nDan,0,0,,0,0,,\r\n/);
    await page.keyboard.press("Escape");
  });
}

async function printDiplomas({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  await step("each pupil who took part gets one kind page", async () => {
    await page.getByRole("link", { name: "Diplomas" }).click();
    await eventually(async () => assert.equal(await page.getByRole("article").count(), 4));
    assert.doesNotMatch((await page.getByRole("article").allTextContents()).join(), /%|\d of \d/);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.equal(pdf.match(/\/Type\s*\/Page\b/g)?.length, 4);
  });
}

async function followClass(lesson: Lesson, room: Room): Promise<void> {
  const { teacher, school, step } = lesson;
  const { page } = teacher;

  await step("homework's report shows who hasn't started", async () => {
    const deadline = new Date(Date.now() + 86_400_000).toISOString();
    const request = { game: "quiz", settings: { pace: "own" }, class: room.class?.id, deadline };
    const homework = await call<Room>(lesson, "rooms", request);
    await page.goto(`${school.url}/teacher#report=${homework.id}&of=room`);
    await teacher.sees("Not started 5", teacher.card("Who has done it"));
  });

  await step("a class's period that runs backwards is explained, and kept", async () => {
    await page.getByRole("link", { name: "The whole class’s report" }).click();
    await teacher.sees(/^2 rooms/);
    await page.getByLabel("Period").selectOption("Choose the days");
    await page.getByLabel("To", { exact: true }).fill("2020-01-01");
    await teacher.sees("There are no first tries here yet.");
    await page.getByLabel("From").fill("2021-01-01");
    await teacher.sees("The last day is before the first.");
    assert.equal(await page.getByLabel("From").inputValue(), "2021-01-01");
  });
}

async function readReports(lesson: Lesson): Promise<void> {
  const room = await playLesson(lesson);
  await readRoomReport(lesson, room);
  await printDiplomas(lesson);
  await followClass(lesson, room);
}

test("a teacher reads who understood what", (context) => teach(context, [arrive, readReports]));
