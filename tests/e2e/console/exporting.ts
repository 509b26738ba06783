import assert from "node:assert/strict";

import type { Locator } from "playwright-core";

import type { Lesson } from "./lesson";
import { flagDescription } from "./pupil_preview";
import { editorRows, goHome, lists, openEditor, saveImport } from "./shown_questions";

const formats = [
  ["Excel workbook", "Geography.xlsx"],
  ["GIFT text", "Geography.gift.txt"],
  ["Chalkade archive", "Geography.chalkade.zip"],
] as const;

/** All that a list shows: texts, skills, wrong answers and pictures' addresses. */
function everythingIn(list: Locator) {
  return list.locator(".question-summary").evaluateAll((summaries) =>
    summaries.map((summary) => ({
      words: summary.textContent,
      right: Array.from(summary.querySelectorAll(".right"), (answer) => answer.textContent),
      pictures: Array.from(summary.querySelectorAll("img"), ({ src, alt }) => [src, alt]),
    })),
  );
}

/** Starts in the editor at "Geography", and ends at home. */
export async function exportAndBringBack({ school, teacher, step }: Lesson): Promise<void> {
  const check = teacher.dialog("Check before saving");
  const original = await everythingIn(editorRows(teacher));
  const paths: string[] = [];

  await step("the bank is exported in each format, under its own name", async () => {
    for (const [format, filename] of formats) {
      await teacher.button("Export").click();
      if (paths.length === 0) {
        await teacher.inspect("export");
      }
      const { name, content } = await teacher.download(
        teacher.page.getByRole("button", { name: format }),
      );
      assert.equal(name, filename);
      paths.push(school.writeFile(name, content));
    }
    await goHome(teacher);
  });

  await step("each exported file gives the same questions, skills and picture", async () => {
    assert.equal(original[0]?.pictures[0]?.[1], flagDescription);
    for (const path of paths) {
      await teacher.upload(path);
      await teacher.sees("6 questions ready to play", check);
      assert.deepEqual(await everythingIn(check), original, path);
      if (path !== paths.at(-1)) {
        await teacher.button("Cancel").click();
      }
    }
    await saveImport(teacher, "From a colleague");
    await openEditor(teacher, "From a colleague");
    assert.deepEqual(await everythingIn(editorRows(teacher)), original);
    await goHome(teacher);
  });
}

export async function useTemplate({ school, teacher, step }: Lesson): Promise<void> {
  await step("the template is a workbook with an example of each kind", async () => {
    const link = teacher.page.getByRole("link", { name: "template" });
    const { name, content } = await teacher.download(link);
    assert.equal(name, "Questions.xlsx");
    await teacher.upload(school.writeFile(name, content));
    await lists(teacher.dialog("Check before saving"), [
      "Which animal sleeps through the winter? = hedgehog",
      "Which of these are even? = 4, 10",
      "The Sun is a star. = True",
      "What colour is an elephant? = grey, gray",
      "What is half of 3? = 1.5",
    ]);
    await teacher.button("Cancel").click();
  });
}
