import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import type { Room } from "../../../client/console/api/types";
import type { TeacherBrowser } from "./browser";
import { invitePupils } from "./invitation";
import type { Lesson } from "./lesson";
import { eventually, type Program } from "../support/programs";
import * as files from "./question_files";

const markupName = "<b>Uku</b>";

async function seesState(teacher: TeacherBrowser, state: string): Promise<void> {
  await teacher.sees(state, teacher.page.getByRole("status"));
}

/** The table of pupils as text, a list of cells for each. */
function pupilRows(teacher: TeacherBrowser): Promise<string[][]> {
  return teacher
    .card("Pupils")
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((c) => c.textContent ?? "")));
}

async function downloadCsv(teacher: TeacherBrowser): Promise<string> {
  const started = teacher.page.waitForEvent("download");
  await teacher.page.getByRole("link", { name: "Download answers (CSV)" }).click();
  const download = await started;
  assert.match(download.suggestedFilename(), /\.csv$/);
  return readFileSync(await download.path(), "utf8");
}

async function answersAcknowledged(bots: Program): Promise<number> {
  return (JSON.parse(await bots.output()) as { answers_acknowledged: number }).answers_acknowledged;
}

async function openRoom(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  const { page } = teacher;

  await step("a setting out of range is explained, and a good one reaches the room", async () => {
    await teacher.unfold("Settings");
    await page.getByLabel("Pass mark").fill("101");
    await teacher.unfold("Topics");
    await teacher.button("Open a room").click();
    await teacher.sees("Enter a whole number from 1 to 100.");
    await page.getByLabel("Pass mark").fill("60");
    const opened = page.waitForResponse((response) => response.request().method() === "POST");
    await teacher.button("Open a room").click();
    const room = (await (await opened).json()) as Room;
    assert.equal(room.settings.pass_mark, 60);
    assert.equal(room.bank_title, "Animals");
  });

  await step("the room shows its code and address, also after a reload", async () => {
    const code = await teacher.roomCode();
    await page.reload();
    assert.equal(await teacher.roomCode(), code);
    await teacher.sees(new URL(school.url).host);
    await teacher.sees("Nobody has joined yet.");
  });

  await invitePupils(lesson, await teacher.roomCode());
}

/** Returns how many answers the class saw acknowledged. */
async function runClass({ school, teacher, step }: Lesson): Promise<number> {
  const pupils = teacher.card("Pupils");
  const code = await teacher.roomCode();
  const answers = school.writeFile("answers.gift", files.lesson);
  const pace = { seconds: 30, "think-ms": 1500 };
  const bots = [
    school.startBots(code, { ...pace, count: 3, "name-prefix": "Maria", answers }),
    school.startBots(code, { ...pace, count: 4, "name-prefix": markupName }),
  ];

  await step("pupils appear as they join, and markup in a name stays text", async () => {
    await pupils.getByRole("listitem").nth(6).waitFor();
    await teacher.button("Start the game").click();
    await teacher.button("Table").click();
    await pupils.locator("tbody tr").nth(6).waitFor();
    assert.equal(await pupils.getByText(markupName).count(), 4);
    assert.equal(await teacher.page.locator("main b, main img:not(.cover)").count(), 0);
  });

  await step("progress arrives by itself", async () => {
    await teacher.sees(/^(Stuck|Guessing)$/, pupils);
    await teacher.sees(/^[1-5] of 5$/, pupils.locator(".meter"));
    await teacher.sees(/\d+ of \d+ missed/, teacher.card("Most-missed questions"));
    await teacher.sees("Numbers and words", teacher.card("Skills to practise"));
    await teacher.inspect("room");
  });

  const counts = await Promise.all(bots.map(answersAcknowledged));
  await step("pupils who leave show as offline or done, with their first tries", async () => {
    await teacher.sees("0 of 7 connected", pupils);
    assert.equal(await pupils.getByText(/^(Offline|Done)$/).count(), 7);
    const knowing = (await pupilRows(teacher)).filter(([name]) => name?.startsWith("Maria"));
    const tries = knowing.map((cells) => Number(/^(\d+) of \1 100%$/.exec(cells[3] ?? "")?.[1]));
    assert.equal(sum(tries), counts[0]);
  });
  return sum(counts);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

async function pauseAndEnd({ teacher, step }: Lesson): Promise<void> {
  await step("the game freezes and goes on by keyboard", async () => {
    await teacher.button("Freeze").press("Enter");
    await seesState(teacher, "Frozen");
    await teacher.page.keyboard.press("Enter");
    await seesState(teacher, "Running");
  });

  await step("ending asks first", async () => {
    await teacher.button("End the game").click();
    await teacher.inspect("confirm-end");
    await teacher.button("Cancel").click();
    await seesState(teacher, "Running");
    await teacher.endRoom();
  });
}

export async function playOwnBank(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  await openRoom(lesson);
  const acknowledged = await runClass(lesson);
  await pauseAndEnd(lesson);
  const csv = await downloadCsv(teacher);
  const rows = await pupilRows(teacher);

  await step("the CSV has a row for every acknowledged answer", () => {
    assert.equal(csv.trimEnd().split("\n").length, 1 + acknowledged);
    assert.match(csv, /Maria.*Which animal is a mammal\?.*Whale/);
    assert.ok(csv.includes(markupName));
  });

  await step("a stopped server raises a banner, which clears when it is back", async () => {
    await lesson.server.stop();
    await teacher.sees("The server can’t be reached");
    await teacher.inspect("unreachable");
    lesson.server = await school.startServer();
    await teacher.page.getByRole("alert").waitFor({ state: "detached" });
  });

  await step("the results are the same after the restart", async () => {
    await teacher.goTo("Start");
    const listed = teacher.card("Your rooms").locator("tbody tr");
    const cells = await eventually(async () => {
      assert.equal(await listed.count(), 1);
      return listed.locator("td").allTextContents();
    });
    assert.deepEqual(cells.slice(-3), ["Ended", "7", String(acknowledged)]);
    await listed.getByRole("link", { name: "Animals" }).click();
    await teacher.sees(/\d+ of \d+ missed/);
    assert.deepEqual(await pupilRows(teacher), rows);
    assert.equal(await downloadCsv(teacher), csv);
    await teacher.inspect("results");
  });
}

/** Leaves the browser in a running room. */
export async function playBuiltInPack({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("an unknown room says so", async () => {
    await page.goto(`${school.url}/teacher#room=no-such-room`);
    await teacher.sees("There is no such room");
    await teacher.goTo("Start");
  });

  await step("a game of the chosen grade is started", async () => {
    await teacher.unfold("Settings");
    await page.getByRole("radio", { name: "Grade 2" }).click();
    await teacher.button("Open a room").click();
    const options = { count: 6, seconds: 120, "think-ms": 1000, "name-prefix": "Pupil" };
    school.startBots(await teacher.roomCode(), options);
    await teacher.card("Pupils").getByRole("listitem").nth(5).waitFor();
    await teacher.inspect("lobby");
    await teacher.button("Start the game").click();
    await teacher.sees(/\d+ of \d+ missed/, teacher.card("Skills to practise"));
    await teacher.button("Table").click();
    const headings = await teacher.card("Pupils").locator("thead th").allTextContents();
    assert.equal((await pupilRows(teacher))[0]?.[headings.indexOf("Grade")], "2");
    assert.ok(!headings.includes("Lives"), "gentle rules have no lives to show");
  });

  await step("failing storage raises a banner, which clears when it works again", async () => {
    const lock = await school.lockDatabase();
    await teacher.sees("Answers can’t be saved at the moment");
    await teacher.sees("On hold", page.getByRole("status"));
    await teacher.inspect("storage-failing");
    await lock.stop();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await teacher.sees("Running", page.getByRole("status"));
  });

  await step("the home page leads back to the running room", async () => {
    const address = page.url();
    await teacher.goTo("Start");
    await teacher.sees("Go to the room");
    await teacher.inspect("home");
    await page.getByRole("link", { name: "Go to the room" }).click();
    await page.waitForURL(address);
  });
}
