import assert from "node:assert/strict";

import type { TeacherBrowser } from "./browser";
import { geography } from "./importing";
import type { Lesson } from "./lesson";
import { scriptQuestion } from "./question_files";
import { editorRows, goHome, lists, openEditor, questionsIn } from "./shown_questions";

const [river, island] = geography;
const capital = "What is the capital of Lithuania? = Vilnius";
const script = `${scriptQuestion} = <b>Nothing</b>`;
const height = "How high is Suur Munamägi, in metres? = 318 ± 2";
const flag = "Whose flag is this? = Estonia";

export function box(teacher: TeacherBrowser, name: string) {
  return teacher.page.getByRole("textbox", { name, exact: true });
}

/** The first answer is the right one. */
export async function write(teacher: TeacherBrowser, text: string, answers: string[]) {
  await box(teacher, "Question").fill(text);
  for (const [at, answer] of answers.entries()) {
    await box(teacher, `Answer ${at + 1}`).fill(answer);
  }
}

/** Leaves the editor open at "Geography". */
export async function writeQuestions({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const rows = editorRows(teacher);

  await step("a question's text and its right answer are changed", async () => {
    await openEditor(teacher, "Geography");
    await teacher.button("Edit: question 3").click();
    await box(teacher, "Question").fill("What is the capital of Lithuania?");
    const vilnius = await page
      .locator(".answer-row input.text")
      .evaluateAll((all: HTMLInputElement[]) => all.findIndex(({ value }) => value === "Vilnius"));
    await page.getByLabel(`Correct answer: Answer ${vilnius + 1}`).check();
    await teacher.button("Save").click();
    await lists(rows, [river, island, capital]);
  });

  await step("an unfinished question is explained, and Escape asks before losing it", async () => {
    await teacher.button("Add a question").click();
    await write(teacher, scriptQuestion, ["<b>Nothing</b>"]);
    await teacher.button("Save").click();
    await teacher.sees("Give at least two answers", page.getByRole("alert"));
    await page.keyboard.press("Escape");
    await teacher.button("Cancel", teacher.dialog("Leave without saving?")).click();
    assert.equal(await box(teacher, "Question").inputValue(), scriptQuestion);
  });

  await step("questions are added in a run, and markup in them stays text", async () => {
    await box(teacher, "Answer 2").fill("<img src=x onerror=alert(1)>");
    await teacher.button("Save and add another").click();
    await teacher.dialog("Question 5").getByRole("radio", { name: "Number" }).check();
    await write(teacher, "How high is Suur Munamägi, in metres?", ["three hundred"]);
    await teacher.button("Save").click();
    await teacher.sees("isn't a number", page.getByRole("alert"));
    await teacher.inspect("question-number");
    await box(teacher, "Answer 1").fill("318");
    await box(teacher, "Tolerance: Answer 1").fill("2");
    await teacher.button("Save").click();
    await lists(rows, [river, island, capital, script, height]);
    assert.equal(await rows.locator("script, b, img").count(), 0);
  });
}

export async function arrangeQuestions({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const rows = editorRows(teacher);
  const select = (number: number) => page.getByLabel(`Select: question ${number}`).check();
  const arranged = [flag, island, river, capital, script, height];

  await step("a question is duplicated, and moved by a step or to a place", async () => {
    await teacher.button("Duplicate: question 1").click();
    await lists(rows, [river, river, island, capital, script, height, flag]);
    await teacher.button("Move up: question 3").press("Enter");
    await lists(rows, [river, island, river, capital, script, height, flag]);
    await teacher.button("Move up: question 2").and(page.locator(":focus")).waitFor();
    await teacher.button("Remove: question 1").click();
    await lists(rows, [island, river, capital, script, height, flag]);
    await select(6);
    await teacher.button("Move").click();
    await page.getByLabel("New place").fill("1");
    await page.keyboard.press("Enter");
    await lists(rows, arranged);
  });

  await step("what a search finds is tagged at once, and found by its skill", async () => {
    const search = page.getByRole("searchbox");
    await search.fill("WHICH");
    await lists(rows, [island, river]);
    await page.getByLabel("Select all (2)").check();
    await teacher.button("Set the skill").click();
    await teacher.dialog("Set the skill").getByRole("combobox").fill("Waters");
    await teacher.inspect("set-skill");
    await teacher.button("Save").click();
    await teacher.sees("Skill set for 2 questions");
    await search.fill("waters");
    await lists(rows, [island, river]);
    await search.fill("");
  });

  await step("removed questions come back in their places, and it outlasts a reload", async () => {
    await select(1);
    await select(4);
    await teacher.inspect("editor-selection");
    await teacher.button("Remove").click();
    await lists(rows, [island, river, script, height]);
    await teacher.button("Undo").click();
    await lists(rows, arranged);
    await page.reload();
    await lists(rows, arranged);
    await teacher.inspect("editor");
  });
}

export async function copyPack({ teacher, step }: Lesson): Promise<void> {
  const rows = editorRows(teacher);
  const look = teacher.page.getByRole("button", { name: "Look through: English pack" });
  const pack = teacher.page.getByRole("dialog");

  await step("a copy of a built-in pack is edited, and the pack stays as it was", async () => {
    await look.click();
    await teacher.sees("Show more", pack);
    const original = await questionsIn(pack);
    await teacher.button("Edit a copy").click();
    await teacher.page.getByRole("heading", { name: /^English pack.*\(copy\)$/ }).waitFor();
    await lists(rows, original);

    await teacher.button("Edit: question 1").click();
    await box(teacher, "Question").press("Control+Home");
    await teacher.page.keyboard.insertText("Think first. ");
    await teacher.inspect("question-of-pack");
    await teacher.button("Save").click();
    await lists(rows, [`Think first. ${original[0] ?? ""}`, ...original.slice(1)]);

    await goHome(teacher);
    await look.first().click();
    await lists(pack, original);
    await teacher.button("Close").click();
  });
}

export async function startFromNothing({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("a new bank is written, renamed and taken to a lesson", async () => {
    await teacher.button("Write new").click();
    await teacher.button("Start writing").click();
    await teacher.sees("This bank has no questions yet.");
    await teacher.inspect("editor-empty");
    await teacher.button("Add a question").click();
    await box(teacher, "Question").fill("The Moon is a planet.");
    await page.getByRole("radio", { name: "True or false" }).check();
    await page.getByLabel("Correct answer: False").check();
    await teacher.button("Save").click();
    await lists(editorRows(teacher), ["The Moon is a planet. = False"]);

    await teacher.button("Name and language").click();
    await page.getByLabel("Name of the bank").fill("<i>Space</i>");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "<i>Space</i>" }).waitFor();
    await page.getByRole("link", { name: "Use in a lesson" }).click();
    await page.getByRole("radio", { name: "<i>Space</i> 1 question", checked: true }).waitFor();
    await teacher.inspect("own-banks");
  });
}
