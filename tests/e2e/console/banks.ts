import assert from "node:assert/strict";
import { join } from "node:path";

import type { Lesson } from "./lesson";
import { eventually } from "../support/programs";
import * as files from "./question_files";

const builtInPacks = 4;

async function refuseBadFiles({ school, teacher, step }: Lesson): Promise<void> {
  const alert = teacher.page.getByRole("alert");

  await step("a file past the limit is refused by name of the limit", async () => {
    await teacher.upload(school.writeFile("film.txt", "x".repeat(21 * 1024 * 1024)));
    await teacher.sees("20 MB", alert);
  });

  await step("a bad file gets its message and adds nothing", async () => {
    await teacher.upload(school.writeFile("summer.txt", files.onlyAnEssay));
    await teacher.sees("“summer.txt” wasn’t added", alert);
    await teacher.sees(/essay/i, alert);
    await teacher.inspect("bad-file");
    await teacher.page.reload();
    const banks = (await teacher.unfold("Questions")).getByRole("radio");
    assert.equal(await banks.count(), builtInPacks);
  });
}

async function browseAndRemove({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const dialog = page.getByRole("dialog");

  await step("a pack can be looked through and searched, by keyboard", async () => {
    const opener = page.getByRole("button", { name: "Look through: English pack" });
    await opener.press("Enter");
    await teacher.sees("Show more", dialog);
    await teacher.inspect("pack");
    await dialog.getByRole("searchbox").fill("no question says this");
    await teacher.sees("No question matches.");
    await teacher.button("Close").press("Escape");
    await dialog.waitFor({ state: "detached" });
    assert.ok(await opener.evaluate((button) => button === document.activeElement));
  });

  await step("a dropped file becomes a bank, which can be removed", async () => {
    await teacher.unfold("Settings");
    await teacher.drop("Kordamine.csv", files.table);
    await teacher.sees("2 questions ready to play", dialog);
    await teacher.button("Save these questions").click();
    await teacher.button("Remove: Kordamine").click();
    await teacher.button("Remove", dialog).click();
    await page.getByRole("radio", { name: "Kordamine" }).waitFor({ state: "detached" });
  });
}

/** Leaves the bank "Animals" chosen. */
export async function manageBanks(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  const dialog = teacher.page.getByRole("dialog");
  await refuseBadFiles(lesson);
  await browseAndRemove(lesson);

  const samples = process.env.CHALKADE_SAMPLES;
  if (samples) {
    await step("Moodle's own example file is read", async () => {
      await teacher.upload(join(samples, "public/gift/moodle-examples.txt"));
      await teacher.sees(/\d+ questions ready to play/, dialog);
      await teacher.sees("buried in Grant's tomb", dialog);
      await teacher.inspect("moodle-report");
      await teacher.button("Save these questions").click();
    });
  }

  await step("the report shows what was read, and what was skipped where and why", async () => {
    await teacher.upload(school.writeFile("Animals.gift", files.lesson));
    await teacher.sees(/5 questions ready to play.*Animals/, dialog.getByRole("status"));
    await teacher.sees("1 question skipped", dialog);
    await teacher.sees(/^Line 13.*essay/i, dialog);
    await teacher.sees(files.markupQuestion, dialog);
    const first = dialog.locator(".questions > li").first();
    assert.deepEqual(await first.locator("li:has([role=img])").allTextContents(), ["Whale"]);
    await teacher.inspect("import-report");
    await teacher.button("Save these questions").click();
    const radio = teacher.page.getByRole("radio", { name: "Animals" });
    await eventually(async () => assert.ok(await radio.isChecked()));
  });
}
