import assert from "node:assert/strict";

import type { Lesson } from "../console/lesson";
import { eventually, type Program } from "../support/programs";
import {
  chromebook,
  experts,
  type Grade8,
  novices,
  photograph,
  putAway,
  reads,
  roomOnShow,
  tile,
  title,
} from "./grade8_class";

/** Longer than the lesson takes on the slowest machine. */
const botSeconds = 3600;

/** With a class, nobody types a name or is renamed. So these are tried in a room without one. */
export async function openForVisitors(lesson: Lesson): Promise<void> {
  const { teacher, step } = lesson;
  const { page } = teacher;
  const tab = await chromebook(lesson);

  await step("Start, gone wrong: a rude name is refused", async () => {
    await teacher.goTo("Start");
    await teacher.button("Open a room").click();
    await tab.visit(`/join/${await teacher.roomCode()}`);
    await tab.fill("name", "Sh1t");
    await tab.tap("submit");
    await reads(tab, /Let’s use another name\./);
    assert.equal(await teacher.tiles().count(), 0);
  });

  await step("Start: names are generated instead, and the teacher renames one", async () => {
    await page.getByRole("button", { name: /^Joining/ }).click();
    await page.getByLabel("Pupils pick a made-up name").check();
    await teacher.button("Close").click();
    await eventually(async () => {
      await tab.reload();
      await tab.widget("more-names");
      assert.ok(await tab.find("offers"));
    });
    const offer = (await tab.widgets()).find(({ id }) => id.startsWith("name-"));
    assert.ok(offer);
    await tab.tap(offer.id);
    await tile(lesson, offer.label).getByRole("button").click();
    await page.getByRole("textbox", { name: "Name" }).fill("Visitor");
    await teacher.button("Rename").click();
    await reads(tab, /You’re in, Visitor!/);
    await putAway(tab);
    await teacher.endRoom();
  });
}

function sendIn({ school }: Lesson, code: string, names: string[], skill: string): Program {
  return school.startBots(code, {
    count: names.length,
    names: school.writeFile(`${skill}.txt`, names.join("\n")),
    seconds: botSeconds,
    "think-ms": 300,
    skill,
  });
}

async function stopTheLeak(lesson: Lesson, leaked: string): Promise<string> {
  const { teacher, step } = lesson;
  const stranger = await chromebook(lesson);
  let code = leaked;

  await step("Start, gone wrong: the code leaks, and a stranger is removed", async () => {
    await stranger.visit(`/join/${leaked}`);
    await stranger.tap("name-Mia");
    await tile(lesson, "Mia").getByRole("button").click();
    await teacher.button("Remove from the room").click();
    await teacher.button("Remove").click();
    await reads(stranger, /Your teacher has taken you out of this room/);
  });

  await step("Start: a new code shuts the leaked one, and the class stays in", async () => {
    await teacher.page.getByRole("button", { name: /^Joining/ }).click();
    await teacher.button("New code").click();
    code = await eventually(async () => {
      const digits = await teacher.roomCode();
      assert.notEqual(digits, leaked);
      return digits;
    });
    await teacher.button("Close").click();
    await stranger.visit(`/join/${leaked}`);
    await reads(stranger, /No room has this code/);
    await putAway(stranger);
    await teacher.sees(/^29 of \d+ connected/);
  });
  return code;
}

async function admitMia(grade8: Grade8, code: string): Promise<void> {
  const { teacher, wall, mia, step } = grade8;

  await step("Start: a locked room shows no code, and keeps even the new one out", async () => {
    await teacher.sees(`${code.slice(0, 3)} ${code.slice(3)}`, wall);
    await teacher.button("Lock").click();
    await teacher.sees("The room is locked", wall);
    assert.doesNotMatch(await wall.locator("body").innerText(), /\d{3} ?\d{3}/);
    await photograph(wall, "wall-locked");
    await mia.visit(`/join/${code}`);
    await reads(mia, /This room is locked/);
  });

  await step("Start: the real Mia waits until the teacher approves", async () => {
    await teacher.button("Lock").click();
    await mia.tap("name-Mia");
    await mia.widget("approval");
    await teacher.sees("You removed them earlier");
    await photograph(teacher.page, "approval");
    await teacher.button("Let in: Mia").click();
    await reads(mia, /You’re in, Mia!/);
  });

  await step("Start, gone wrong: all 30 share one IP address, and all are in", async () => {
    await teacher.sees("30 of 30 connected");
    await teacher.sees("30 are here", wall);
    await photograph(wall, "wall-lobby");
  });
}

export async function letTheClassIn(lesson: Lesson): Promise<Grade8> {
  const { school, teacher, step } = lesson;
  await teacher.goTo("Lessons");
  await teacher.button("Run the lesson", teacher.card(`${title}, 8A`)).click();
  const code = await teacher.roomCode();
  const wall = await teacher.openProjector();
  await wall.setViewportSize({ width: 1024, height: 768 });
  const bots: Program[] = [];

  await step("Start: the link is shared, and pupils come in by the roster", async () => {
    await teacher.sees(`${school.url}/join/${code}`.replace("http://", ""));
    await teacher.sees("Not here: 30");
    bots.push(sendIn(lesson, code, experts, "expert"), sendIn(lesson, code, novices, "novice"));
    await teacher.sees("29 of 30 connected");
    await teacher.sees("Not here", tile(lesson, "Mia"));
  });

  const newCode = await stopTheLeak(lesson, code);
  const mia = await chromebook(lesson);
  const grade8 = { ...lesson, roomId: roomOnShow(lesson), wall, mia, bots };
  await admitMia(grade8, newCode);
  return grade8;
}
