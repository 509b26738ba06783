import assert from "node:assert/strict";

import type { Lesson } from "../console/lesson";

export async function administer({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("a retention period is checked, confirmed and kept", async () => {
    await page.getByRole("link", { name: "School", exact: true }).click();
    await teacher.sees("Nothing is deleted automatically.");
    await page.getByLabel("For a set time").check();
    await page.getByLabel("Days").fill("7");
    await page.keyboard.press("Enter");
    await teacher.sees("Enter a whole number from 30 to 3650.");
    await page.getByLabel("Days").fill("400");
    await page.keyboard.press("Enter");
    await teacher.button("Set the period").click();
    await teacher.sees("deleted after 400 days");
  });

  await step("the last administrator can't resign", async () => {
    await page.getByLabel(/^Administrator: /).click();
    await teacher.button("Stop being one").click();
    await teacher.sees("The school needs an administrator.");
    await teacher.button("Cancel").click();
    assert.ok(await page.getByLabel(/^Administrator: /).isChecked());
  });

  await step("a colleague's link lets them in, and not to the school's page", async () => {
    await teacher.button("Add a teacher").click();
    await page.keyboard.type("Bo Berg");
    await page.keyboard.press("Enter");
    const link = await teacher.dialog("A link for Bo Berg").locator("code").innerText();
    await teacher.inspect("teacher-link");
    await teacher.button("Done").click();
    await teacher.inspect("school");

    await page.goto(link);
    await teacher.sees("Choose your password");
    assert.equal(await page.getByLabel("Name").inputValue(), "Bo Berg");
    await page.getByLabel("Password", { exact: true }).fill("a long password");
    await page.getByLabel("Password again").fill("a long password");
    await page.keyboard.press("Enter");
    await teacher.sees("Start a lesson");
    await page.goto(`${school.url}/teacher#school`);
    await teacher.sees("Only an administrator can do this.");
  });
}
