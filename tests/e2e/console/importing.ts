import assert from "node:assert/strict";

import type { Lesson } from "./lesson";
import * as files from "./question_files";
import { editorRows, goHome, lists, openEditor, saveImport } from "./shown_questions";

export const geography = [
  "Which river runs through Tartu? = Emajõgi",
  "Which is Estonia's largest island? = Saaremaa",
  "What is the capital of Latvia? = Riga",
] as const;

const swapped = ["kass = cat,kitten", "koer = dog,puppy", "hobune = horse,foal", "lehm = cow,calf"];

export async function pasteCards({ teacher, step }: Lesson): Promise<void> {
  const paste = teacher.dialog("Paste your questions");
  const check = teacher.dialog("Check before saving");

  await step("pasted text that holds no questions is explained, and stays", async () => {
    const prose = "Remember the trip on Friday.";
    await teacher.unfold("Questions");
    await teacher.button("Paste text").click();
    await paste.getByRole("textbox").fill(prose);
    await teacher.button("See the questions").click();
    await teacher.sees("No question could be read", check.getByRole("alert"));
    assert.equal(await teacher.button("Save these questions").count(), 0);
    await teacher.inspect("import-nothing");
    await teacher.button("Back to the text").click();
    assert.equal(await paste.getByRole("textbox").inputValue(), prose);
  });

  await step("cards that can be read two ways say so, and the teacher settles it", async () => {
    await paste.getByRole("textbox").fill(files.cards);
    await teacher.inspect("paste");
    await teacher.button("See the questions").click();
    await teacher.sees("can be read two ways", check);
    await teacher.sees("kitten - kass", check);
    await teacher.inspect("import-cards");

    await check.getByLabel("Between a card’s sides").selectOption({ label: "Dash" });
    await check.getByLabel("Ask the second side").check();
    await lists(check, swapped);
    assert.equal(await check.getByText("two ways").count(), 0);
  });

  await step("what is saved is what the preview showed", async () => {
    await saveImport(teacher, "Animal words");
    await openEditor(teacher, "Animal words");
    await lists(editorRows(teacher), swapped);
    await goHome(teacher);
  });
}

/** Leaves the bank "Geography". */
export async function uploadOwnTable({ school, teacher, step }: Lesson): Promise<void> {
  const check = teacher.dialog("Check before saving");

  await step("a table with unknown names asks what each column holds", async () => {
    await teacher.upload(school.writeFile("week 2.csv", files.ownTable));
    await teacher.sees("What does each column hold?", check);
    await teacher.sees("Should say", check);
    await teacher.inspect("import-columns");

    await check.getByLabel("The top row names the columns").check();
    const roles = ["Leave out", "Question", "Wrong answer", "Wrong answer", "Right answer"];
    for (const [at, label] of roles.entries()) {
      await check.getByLabel(`Column ${at + 1}`).selectOption({ label });
    }
    await lists(check, [...geography]);
  });

  await step("the row that was skipped is named, with the reason", async () => {
    await teacher.sees("3 questions ready to play", check);
    await teacher.sees("1 question skipped", check);
    await teacher.sees(/^Row 4.*(right|correct) answer/, check);
    await teacher.inspect("import-table");
    await saveImport(teacher, "Geography");
  });

  await step("the chosen bank outlasts a visit to another page", async () => {
    await teacher.goTo("Classes");
    await teacher.button("New class").waitFor();
    await teacher.goTo("Start");
    await teacher.sees("Geography", teacher.page.locator(".fold > summary"));
  });

  await step("a damaged workbook is refused with its cause, and every bank stays", async () => {
    const banks = teacher.page.locator(".bank");
    const before = await banks.allTextContents();
    await teacher.upload(school.writeFile("cut.xlsx", `PK\x03\x04${"\0".repeat(60)}`));
    await teacher.sees(/“cut.xlsx” wasn’t added.*damaged/, teacher.page.getByRole("alert"));
    await teacher.page.reload();
    await teacher.sees("Geography", (await teacher.unfold("Questions")).locator(".banks"));
    assert.deepEqual(await banks.allTextContents(), before);
  });
}
