import assert from "node:assert/strict";

import { eventually } from "../support/programs";
import type { Lesson } from "./lesson";
import { fitsFirstScreen } from "./live_room";

const title = "<i>Lines</i>";

async function writeLesson({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const titles = teacher.card("Steps").locator("li strong");

  await step("a lesson needs a name and a step, and isn't lost by a stray click", async () => {
    await teacher.goTo("Lessons");
    await page.getByRole("link", { name: "New lesson" }).click();
    await teacher.button("Save the lesson").click();
    await teacher.sees("Enter a name of 1 to 80 characters.");
    await page.getByLabel("Name of the lesson").fill(title);
    await teacher.button("Save the lesson").click();
    await teacher.sees("Add at least one step.");
    await teacher.goTo("Reports");
    await teacher.button("Cancel", teacher.dialog("Leave without saving?")).click();
    assert.equal(await page.getByLabel("Name of the lesson").inputValue(), title);
  });

  await step("steps are added, moved by keyboard, changed and removed", async () => {
    await page.getByRole("combobox", { name: "Class" }).selectOption({ label: "2B" });
    await page.getByLabel("Questions for new steps").selectOption("linear-en");
    await teacher.button("Exit ticket: 5 questions, own pace").click();
    await teacher.button("Check: 4 questions together, own numbers").click();
    await teacher.button("A game, or questions my own way…").click();
    await teacher.button("Add the step").click();
    await teacher.button("Retry: each pupil’s own misses").click();
    await teacher.button("Remove: step 4").click();
    await teacher.button("Move down: step 1").press("Enter");
    await teacher.button("Move down: step 2").and(page.locator(":focus")).press("Enter");
    await teacher.button("Edit: step 2").click();
    await page.getByRole("radio", { name: "Mushroom of BLOOM" }).check();
    await teacher.button("Done").click();
    const expected = ["Questions together", "Mushroom of BLOOM", "Questions at own pace"];
    await eventually(async () => assert.deepEqual(await titles.allInnerTexts(), expected));
    await teacher.inspect("lesson-editor");
    await teacher.button("Save the lesson").click();
  });
}

export async function planLessons(lesson: Lesson): Promise<void> {
  const { teacher, step } = lesson;
  const { page } = teacher;
  const [original, copy] = [teacher.card(`${title}, 2B`), teacher.card(`${title}, 2C`)];
  const present = teacher.card(`Steps of ${title}`).locator("[aria-current=step]");
  await writeLesson(lesson);

  await step("a lesson is copied for another class, and outlives its original", async () => {
    await teacher.button("Copy for another class", original).click();
    await teacher.button("Make the copy").click();
    await teacher.sees("2. Mushroom of BLOOM", copy);
    await teacher.inspect("lessons");
    await teacher.button("Run the lesson", original).click();
    await teacher.sees("Not here: 30");
    await teacher.button("Start the game").click();
    await teacher.button("Freeze").waitFor();
    await teacher.inspect("lesson-room");
    await fitsFirstScreen(teacher, [teacher.tiles().last(), teacher.button("Next step")]);
    await teacher.goTo("Lessons");
    await teacher.button("Delete", original).click();
    await teacher.button("Delete", page.getByRole("dialog")).click();
    await original.waitFor({ state: "detached" });
  });

  await step("a rehearsal says what it is, and goes from step to step", async () => {
    await teacher.button("Try it with pretend pupils", copy).click();
    await teacher.sees("This is a rehearsal.");
    await teacher.sees("12 of 12 connected");
    await teacher.button("Start the game").click();
    await teacher.sees("Questions together", present);
    await teacher.button("Next step").click();
    await teacher.sees("Mushroom of BLOOM", present);
    await teacher.inspect("rehearsal");
    await teacher.button("Next step").click();
    await teacher.sees(/right first time/, teacher.card("Pupils"));
    await teacher.sees("Questions at own pace", present);
    assert.equal(await teacher.button("Next step").count(), 0);
  });
}
