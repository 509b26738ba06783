import assert from "node:assert/strict";

import type { Locator } from "playwright-core";

import { eventually } from "../support/programs";
import type { TeacherBrowser } from "./browser";
import type { Lesson } from "./lesson";
import { questionsIn } from "./shown_questions";

export const roster = (
  "Anna,Artur,Brita,Daniel,Eliise,Emma,Gregor,Hanna,Henri,Iris,Jaan,Johanna,Kaspar,Kertu,Laura," +
  "Lenna,Maria K,Maria T,Markus,Mia,Nora,Oliver,Rasmus,Robin,Saskia,Sebastian,Sofia,Tristan," +
  "Uku,Õie"
).split(",");

const firstScreens = [
  { width: 1366, height: 768 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
];

function tile(teacher: TeacherBrowser, name: string): Locator {
  return teacher.tiles().filter({ has: teacher.page.getByText(name, { exact: true }) });
}

/** Fails unless each part is wholly in sight without scrolling, on a laptop and on a tablet. */
export async function fitsFirstScreen(teacher: TeacherBrowser, parts: Locator[]): Promise<void> {
  for (const size of firstScreens) {
    await teacher.page.setViewportSize(size);
    await teacher.page.evaluate(() => scrollTo(0, 0));
    for (const part of parts) {
      const box = await part.boundingBox();
      const fits = box && box.y + box.height <= size.height;
      assert.ok(fits, `${await part.innerText()} is out of sight at ${size.width}`);
    }
  }
}

async function openForClass({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("the ticked topics are previewed, and no others", async () => {
    await teacher.post("classes", { name: "2B", pupils: roster });
    await teacher.post("classes", { name: "2C", pupils: ["Mari", "Jüri"] });
    await page.reload();
    await fitsFirstScreen(teacher, [teacher.button("Open a room")]);
    await teacher.unfold("Topics");
    await teacher.button("Grade 2").click();
    await page.getByLabel("Plurals").check();
    await page.getByLabel("Weather").check();
    await teacher.inspect("topics");
    await page.getByRole("button", { name: /^Preview \d+ questions$/ }).click();
    const preview = teacher.dialog("The questions on these topics");
    await teacher.sees("Plurals", preview);
    const tags = await preview.locator(".question-summary > .aside").allInnerTexts();
    const { length } = await questionsIn(preview);
    assert.equal(tags.filter((tag) => /^Grade 2 .*(Plurals|Weather)/.test(tag)).length, length);
    await teacher.button("Close").click();
    await teacher.button(`Preview ${length} questions`).waitFor();
  });

  await step("a class's room shows the whole class as missing", async () => {
    await page.getByLabel("Who plays").selectOption({ label: "2B" });
    await teacher.button("Open a room").click();
    await teacher.sees("Not here: 30");
  });
}

async function follow({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const names = school.writeFile("names.txt", roster.slice(0, 27).join("\n"));
  school.startBots(await teacher.roomCode(), { names, count: 27, seconds: 300, "think-ms": 1500 });

  await step("thirty pupils and the controls fit the first screen", async () => {
    await teacher.sees("27 of 30 connected");
    await teacher.inspect("class-lobby");
    await teacher.button("Start the game").click();
    await teacher.sees(/^(Stuck|Guessing)$/, teacher.tiles());
    const missing = teacher.tiles().filter({ hasText: "Not here" }).locator("bdi");
    assert.deepEqual(await missing.allInnerTexts(), ["Õie", "Tristan", "Uku"]);
    await teacher.inspect("class-grid");
    const buttons = ["Freeze", "Switch game", "Mute", "Lock"].map((name) => teacher.button(name));
    await fitsFirstScreen(teacher, [teacher.tiles().last(), ...buttons]);
  });

  await step("a wrongly tapped name is put right", async () => {
    await tile(teacher, "Anna").getByRole("button").click();
    await page.getByLabel("This is really…").selectOption({ label: "Uku (not here)" });
    await teacher.inspect("pupil");
    await teacher.button("Change the name").click();
    await teacher.sees("Not here", tile(teacher, "Anna"));
    await tile(teacher, "Uku").getByRole("button").waitFor();
  });

  await step("each pupil is sent their misses, and then the room changes game", async () => {
    await teacher.button("Send each pupil their misses").click();
    await teacher.sees(/pupils have something to try again/);
    await teacher.button("Send them").click();
    await page.getByRole("heading", { name: "Each pupil’s own misses" }).waitFor();
    await teacher.button("Switch game").click();
    await page.getByRole("radio", { name: "Questions together" }).check();
    await teacher.inspect("switch-game");
    await teacher.button("Switch now").click();
    await page.getByRole("heading", { name: "Questions together", level: 1 }).waitFor();
    await teacher.sees("27 of 30 connected");
    await teacher.inspect("class-quiz");
  });
}

/** Leaves the browser in the class's room, which has ended. */
export async function teachAClass(lesson: Lesson): Promise<void> {
  await openForClass(lesson);
  await follow(lesson);
  await lesson.teacher.endRoom();
  await lesson.teacher.sees("The rest is from its last step: Questions together.");
}

export async function keepTheDoor({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const waiting = teacher.card("Waiting to be let in");

  await step("a new code, and approval, let in only those whom the teacher wants", async () => {
    await teacher.goTo("Start");
    await teacher.button("Open a room").click();
    const leaked = await teacher.roomCode();
    await page.getByRole("button", { name: /^Joining/ }).click();
    await page.getByLabel("Ask me before letting a newcomer in").check();
    await teacher.button("New code").click();
    await eventually(async () => assert.notEqual(await teacher.roomCode(), leaked));
    await teacher.inspect("joining");
    await teacher.button("Close").click();

    const names = school.writeFile("guests.txt", "Mari\nJaan\nKati\nStranger");
    school.startBots(await teacher.roomCode(), { names, count: 4, seconds: 60 });
    await waiting.getByRole("listitem").nth(3).waitFor();
    await teacher.inspect("waiting");
    await teacher.button("Refuse: Stranger").click();
    await teacher.button("Let in: Mari").click();
    await teacher.sees("Waiting to be let in: 2");
    await teacher.button("Let all newcomers in").click();
    await waiting.waitFor({ state: "detached" });
    await teacher.sees("3 of 3 connected");
  });

  await step("a pupil is renamed, but not to a name in use, and another is removed", async () => {
    await tile(teacher, "Jaan").getByRole("button").click();
    const name = page.getByRole("textbox", { name: "Name" });
    await name.fill("Mari");
    await name.press("Enter");
    await teacher.sees("Somebody in this room has that name already.");
    await name.fill("Jaan P");
    await name.press("Enter");
    await tile(teacher, "Jaan P").waitFor();
    await tile(teacher, "Kati").getByRole("button").click();
    await teacher.button("Remove from the room").click();
    await teacher.button("Remove").click();
    await teacher.sees("Removed", tile(teacher, "Kati"));
  });

  await step("mute and lock outlast a reload", async () => {
    for (const name of ["Mute", "Lock"]) {
      await teacher.button(name).click();
      await page.getByRole("button", { name, pressed: true }).waitFor();
    }
    await page.reload();
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    await page.getByRole("button", { name: "Lock", pressed: true }).waitFor();
    await teacher.endRoom();
  });
}
