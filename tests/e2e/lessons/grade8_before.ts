import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { schoolHost } from "../browser/classroom";
import { startProxy } from "../browser/proxy";
import type { TeacherBrowser } from "../console/browser";
import type { Lesson } from "../console/lesson";
import { chromebook, drawnLevel, photograph, press, putAway, roster, title } from "./grade8_class";

export async function checkTheNetwork(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  const tab = await chromebook(lesson);
  const says = (part: string, text: string | RegExp) => teacher.sees(text, tab.page.locator(part));

  await step("Before: the console links to /check, which finds the network open", async () => {
    const link = teacher.page.getByRole("link", { name: /\/check$/ });
    const address = (await link.getAttribute("href")) ?? "";
    await tab.page.goto(address);
    await says("#socket", "gets through this network");
    await says(".verdict", /^Yes, it will work/);
    await putAway(tab);
  });

  await step("Before, gone wrong: the network blocks WebSockets, and /check says so", async () => {
    const filtered = await chromebook(lesson);
    const proxy = await startProxy(school, ["http-request deny if { req.hdr(upgrade) -m found }"]);
    filtered.origin = proxy.replace(schoolHost, "127.0.0.1");
    filtered.expectError(/WebSocket connection to .* failed/);
    await filtered.page.goto(`${filtered.origin}/check`);
    await teacher.sees("Allow WebSockets to the address below.", filtered.page.locator("#socket"));
    await teacher.sees(/^No, not yet.*Connection\.$/, filtered.page.locator(".verdict"));
    await photograph(filtered.page, "blocked");
    await putAway(filtered);
  });
}

/** One wave, and falling lines only. As b is never negative here, a and b always differ. */
async function drawLevel(lesson: Lesson): Promise<string> {
  const tab = await chromebook(lesson);
  await tab.visit("/?solo=bloom");
  await press(tab, "go-editor");
  await press(tab, "tab-land");
  await tab.tap("board");
  const taps = [
    ...["tab-waves", "wave-3", "remove-wave", "wave-2", "remove-wave"],
    ...["tab-aiming", "mode-write", "mode-cards", ...[0, 1, 2, 3].map((a) => `slope:${a}/1`)],
    "tab-file",
  ];
  for (const id of taps) {
    await press(tab, id);
  }
  await tab.fill("title", drawnLevel);
  await photograph(tab.page, "editor");
  const downloading = tab.page.waitForEvent("download");
  await tab.tap("save");
  const text = readFileSync(await (await downloading).path(), "utf8");
  await putAway(tab);

  const level = JSON.parse(text) as { waves: []; aiming: { modes: []; slopes: [] } };
  assert.equal(level.waves.length, 1);
  assert.deepEqual([level.aiming.modes, level.aiming.slopes], [["write"], [-3, -2, -1]]);
  return lesson.school.writeFile("downhill.json", text);
}

async function addBloom(teacher: TeacherBrowser, choose: () => Promise<unknown>): Promise<void> {
  const { page } = teacher;
  await teacher.button("A game, or questions my own way…").click();
  await page.getByRole("radio", { name: "Mushroom of BLOOM" }).check();
  await teacher.unfold("Settings");
  await page.getByLabel("Stay on it").check();
  await page.getByLabel("Never").check();
  await choose();
  await teacher.button("Add the step").click();
}

async function addCheck(teacher: TeacherBrowser): Promise<void> {
  const { page } = teacher;
  await page.getByLabel("Questions for new steps").selectOption("linear-en");
  await teacher.button("Check: 4 questions together, own numbers").click();
  await teacher.button("Edit: step 1").click();
  const topics = await teacher.unfold("Topics");
  for (const source of ["graph", "table", "sentence"]) {
    await topics.getByLabel(`Matching a formula to a ${source}`).check();
  }
  await photograph(page, "topics");
  await teacher.unfold("Settings");
  await page.getByRole("group", { name: "Leaderboard" }).getByLabel("On").check();
  await teacher.button("Done").click();
}

export async function planTheLesson(lesson: Lesson): Promise<void> {
  const { teacher, step } = lesson;
  const { page } = teacher;
  const setting = (name: string) => page.getByRole("combobox", { name, exact: true });
  let levelFile = "";

  await step("Before: the teacher draws a level in the browser", async () => {
    levelFile = await drawLevel(lesson);
  });

  await step("Before: she saves a lesson with two levels picked, and her own", async () => {
    await teacher.post("classes", { name: "8A", language: "en", pupils: roster });
    await teacher.post("classes", { name: "8B", language: "en", pupils: ["Mari", "Jüri"] });
    await teacher.goTo("Lessons");
    await page.getByRole("link", { name: "New lesson" }).click();
    await page.getByLabel("Name of the lesson").fill(title);
    await setting("Class").selectOption({ label: "8A" });
    await addCheck(teacher);
    for (const [level, aiming] of Object.entries({ "1-1": "cards", "1-2": "adjust" })) {
      await addBloom(teacher, async () => {
        await setting("Level").selectOption(level);
        await setting("How towers are aimed").selectOption(aiming);
      });
    }
    await addBloom(teacher, async () => {
      await page.getByLabel("Whole class").check();
      await teacher.pickFile(teacher.button("Upload your own level"), levelFile);
      await teacher.sees("This level can be won.");
      await photograph(page, "own-level");
    });
    await teacher.button("Exit ticket: 5 questions, own pace").click();
    await photograph(page, "plan");
    await teacher.button("Save the lesson").click();
    const saved = teacher.card(`${title}, 8A`).getByRole("listitem");
    await saved.last().waitFor();
    assert.equal(await saved.count(), 5);
  });
}
