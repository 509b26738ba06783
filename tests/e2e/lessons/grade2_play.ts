import assert from "node:assert/strict";

import type { BankSource, QuestionSource } from "../../../client/console/api/bank_types";
import { et } from "../../../client/console/words/et";
import { et as wallWords } from "../../../client/projector/words/et";
import { call } from "../reports/played_lesson";
import { eventually } from "../support/programs";
import {
  absentee,
  doorCount,
  type Grade2,
  health,
  latecomer,
  maria,
  photograph,
  type Present,
} from "./grade2_class";
import { type Asked, Tablet } from "./grade2_tablet";

/** What Maria knows, and the questions that she has got wrong at first. */
export interface Memory {
  bank: QuestionSource[];
  missed: Asked[];
}

function atDoor(tablet: Tablet, door: number): Promise<unknown> {
  return tablet.widget("progress", ({ label }) => label.endsWith(` ${door}/${doorCount}`));
}

/** After a miss the door waits, so that there is time to read why. */
async function putRight(tablet: Tablet, { right }: Asked): Promise<void> {
  await tablet.tap(right.id);
  await tablet.tap("door");
}

async function begin(grade: Grade2, { tablet }: Present, { bank }: Memory): Promise<void> {
  const { teacher, step } = grade.lesson;

  await step("Play: there is no clock and no lives, and the question is read aloud", async () => {
    await teacher.button(et.room.commands.start).click();
    await atDoor(tablet, 1);
    const { text } = await tablet.asked(bank);
    const ids = (await tablet.widgets()).map(({ id }) => id);
    assert.ok(!["timer", "bonus", "lives"].some((id) => ids.includes(id)), ids.join());
    const opening = /^[^\s?]+/.exec(text)?.[0] ?? text;
    await eventually(async () => assert.ok((await tablet.heard()).words.join().includes(opening)));
  });

  await step("Play: the sound is off until the teacher lets it on", async () => {
    assert.equal((await tablet.heard()).loudest, 0);
    const mute = (pressed: boolean) =>
      teacher.page.getByRole("button", { name: et.tools.mute, pressed });
    await mute(true).click();
    await eventually(async () => assert.ok((await tablet.heard()).loudest > 0));
    await mute(false).click();
    await mute(true).waitFor();
  });
}

async function stumble(grade: Grade2, present: Present, memory: Memory): Promise<void> {
  const { teacher, step } = grade.lesson;
  const { tablet, fading, guessers, wall } = present;
  const first = await tablet.asked(memory.bank);
  memory.missed.push(first);

  await step("Play: a double tap answers once", async () => {
    const { id, label, x, y, width, height } = first.wrong[0] ?? assert.fail();
    const tap = () => tablet.page.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await tap();
    await tablet.widget(id, ({ value }) => value !== "");
    await tablet.miss(first.wrong[1]);
    await eventually(async () => {
      const given = (await grade.answersOf(maria)).sort((a, b) => a.try - b.try);
      const answers = given.map(({ answer }) => answer);
      assert.deepEqual(answers, [label, first.wrong[1]?.label]);
    });
    await tablet.screenshot("grade2-missed");
  });

  await step("Play: the grid shows who is stuck, guessing and offline", async () => {
    await fading.program.stop();
    await grade.shows(maria, "stuck");
    await grade.shows(fading.name, "offline");
    await grade.shows(guessers[0] ?? "", "guessing");
    await photograph(teacher.page, "grid");
    await photograph(wall, "wall-play");
  });

  await step("Play: each goes at their own pace", async () => {
    await eventually(async () => {
      assert.ok((await grade.room()).pupils.some(({ runs_finished }) => runs_finished > 0));
    });
    await atDoor(tablet, 1);
    await putRight(tablet, first);
    await atDoor(tablet, 2);
    await tablet.tap((await tablet.asked(memory.bank)).right.id);
    await atDoor(tablet, 3);
  });
}

/** Maria's door, question, boards and score. */
async function standing(grade: Grade2, tablet: Tablet, memory: Memory) {
  const { text, right } = await tablet.asked(memory.bank);
  const { latest_run, questions_tried, first_tries_right } = await grade.seated(maria);
  const door = (await tablet.widget("progress")).label;
  return { text, board: right.id, door, latest_run, questions_tried, first_tries_right };
}

async function dropOut(grade: Grade2, { tablet }: Present, memory: Memory): Promise<void> {
  const { step } = grade.lesson;
  const before = await standing(grade, tablet, memory);

  await step("Play: a tablet sleeps, and shows as offline", async () => {
    assert.ok(before.latest_run.score > 0);
    await tablet.setAsleep(true);
    await grade.shows(maria, "offline");
  });

  // He comes while the other tablet sleeps, so that only one is being drawn.
  await step("Play: Uku comes late, and begins at his own first door", async () => {
    const late = await Tablet.take(grade.lesson);
    await late.visit(`/join/${grade.code}`);
    await late.enter(grade.listed(latecomer));
    await atDoor(late, 1);
    await grade.showsMissing([absentee]);
    await late.putAway();
  });

  await step("Play: the tablet wakes at the same door, with the same score", async () => {
    await tablet.setAsleep(false);
    await eventually(async () => assert.ok((await grade.seated(maria)).connected));
    await tablet.gone("reconnecting");
    assert.deepEqual(await standing(grade, tablet, memory), before);
  });

  await step("Play: the tablet reloads, to the same door with the same score", async () => {
    await tablet.reload();
    assert.deepEqual(await standing(grade, tablet, memory), before);
  });
}

async function freeze(grade: Grade2, { tablet, wall }: Present, memory: Memory): Promise<void> {
  const { teacher, school, server, step } = grade.lesson;
  const { page } = teacher;
  const tries = async () => (await call<[]>(grade.lesson, `rooms/${grade.roomId}/attempts`)).length;
  const unreachable = page.getByText(et.bar.unreachable);
  const before = await standing(grade, tablet, memory);
  let triesWhenFrozen = 0;

  await step("Break: Freeze stops the tablets and the projector", async () => {
    await teacher.button(et.room.commands.pause).click();
    await teacher.button(et.room.commands.resume).waitFor();
    triesWhenFrozen = await tries();
    await tablet.widget("paused");
    await teacher.sees(wallWords.frozen, wall);
    await tablet.press("Digit1");
    await photograph(page, "frozen");
  });

  await step("Break: the laptop sleeps, and the console comes back by itself", async () => {
    await page.context().setOffline(true);
    await unreachable.waitFor();
    await page.context().setOffline(false);
    await unreachable.waitFor({ state: "detached" });
  });

  await step("Break: the server restarts, and the room comes back as it was left", async () => {
    tablet.expectError(/WebSocket connection|Failed to load resource/);
    await server.stop();
    await tablet.widget("reconnecting");
    await unreachable.waitFor();
    await school.startServer();
    await unreachable.waitFor({ state: "detached" });
    await tablet.widget("paused");
    await teacher.sees(et.pupils.connected(21, 24));
    await wall.getByRole("alert").waitFor({ state: "detached" });
    assert.equal(await teacher.roomCode(), grade.code);
    assert.equal(await tries(), triesWhenFrozen);
    await teacher.button(et.room.commands.resume).click();
    await tablet.gone("paused");
    assert.deepEqual(await standing(grade, tablet, memory), before);
  });
}

export async function play(grade: Grade2, present: Present): Promise<Memory> {
  const { step } = grade.lesson;
  const { tablet } = present;
  const { questions } = await call<BankSource>(grade.lesson, "banks/pack-et/source");
  const memory: Memory = { bank: questions.filter(({ skill }) => skill === health), missed: [] };
  await begin(grade, present, memory);
  await stumble(grade, present, memory);
  await dropOut(grade, present, memory);
  await freeze(grade, present, memory);

  await step("Play: the grid shows who is done", async () => {
    for (let door = 3; door <= doorCount; door++) {
      await atDoor(tablet, door);
      const asked = await tablet.asked(memory.bank);
      memory.missed.push(asked);
      await tablet.miss(asked.wrong[0]);
      await putRight(tablet, asked);
    }
    await grade.shows(maria, "done");
  });
  return memory;
}
