import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { buildFolder } from "../support/programs";
import type { Lesson } from "./lesson";

const shipped = join(buildFolder, "source/assets/content/bloom/levels/1-3.json");

export async function playOwnLevel({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const level = { ...(JSON.parse(readFileSync(shipped, "utf8")) as object), title: "<i>Pond</i>" };
  const upload = (name: string, content: object) =>
    page
      .locator(".level-file input")
      .setInputFiles(school.writeFile(name, JSON.stringify(content)));

  await step("a broken level file is refused by its field, and the good one stays", async () => {
    await teacher.goTo("Start");
    await page.getByLabel("Mushroom of BLOOM").check();
    await teacher.unfold("Settings");
    await upload("pond.json", level);
    await teacher.sees("This level can be won.");
    await upload("broken.json", { ...level, flowers: "plenty" });
    await teacher.sees(/“broken.json” can’t be played.*flowers/);
    await teacher.sees("<i>Pond</i>");
    await page.getByLabel("Whole class").check();
    await teacher.inspect("own-level");
  });

  await step("the class's lines are projected with no name, and revealed on a press", async () => {
    await teacher.button("Open a room").click();
    const code = await teacher.roomCode();
    await teacher.sees("<i>Pond</i>");
    await teacher.button("Start the game").click();
    const bots = { count: 12, seconds: 3, "think-ms": 200, skill: "novice" };
    await school.startBots(code, bots).output();
    await teacher.sees("Writing the formula through two points");
    await teacher.sees("First tries of 12 pupils");
    await teacher.inspect("class-lines");

    await teacher.button("Show to the class").first().click();
    const dialog = page.getByRole("dialog");
    const counts = await dialog.locator(".answers .count").allInnerTexts();
    assert.equal(
      counts.reduce((sum, count) => sum + parseInt(count), 0),
      12,
    );
    assert.equal(await dialog.locator(".right, .wrong, .solution").count(), 0);
    await teacher.button("Reveal the answer").click();
    await dialog.locator(".solution polyline").waitFor({ state: "attached" });
    assert.doesNotMatch(await dialog.innerText(), /Bot /);
    await teacher.inspect("projected-lines");
    await teacher.button("Close").click();
  });
}
