import assert from "node:assert/strict";
import { join } from "node:path";

import { buildFolder, eventually } from "../support/programs";
import { pasted } from "./invitation";
import type { Lesson } from "./lesson";
import { roster } from "./live_room";

/** Starts in an ended room of the class 2B. */
export async function setHomework(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  const { page } = teacher;
  const deadline = page.getByLabel("Deadline", { exact: true });
  const copied = async (button: string) => {
    await teacher.button(button).click();
    await teacher.sees("Copied");
    return pasted(lesson);
  };

  await step("homework needs a deadline that is still to come", async () => {
    await teacher.button("Set as homework").click();
    await teacher.sees("The server must be reachable from home");
    const usual = await deadline.inputValue();
    await deadline.fill("2020-01-01T08:00");
    await teacher.button("Set the homework").click();
    await teacher.sees("still to come", page.getByRole("alert"));
    await teacher.inspect("set-homework");
    await deadline.fill(usual);
    await teacher.button("Set the homework").click();
    await teacher.sees("0 of 30 started");
    await teacher.inspect("homework");
  });

  await step("each pupil has a link of their own, and one of them is replaced", async () => {
    const lines = (await copied("Copy all links")).split("\n").map((line) => line.split("\t"));
    assert.deepEqual(lines.map(([name]) => name).sort(), [...roster].sort());
    assert.equal(new Set(lines.map(([, link]) => link)).size, 30);
    const before = lines.find(([name]) => name === "Uku")?.[1];
    assert.match(before ?? "", new RegExp(`^${school.url}/join/\\d{6}\\?pass=\\S+$`));
    await eventually(async () => assert.equal(await copied("Copy: Uku"), before));

    await teacher.button("Replace the link: Uku").click();
    await teacher.button("Replace the link").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await eventually(async () => assert.notEqual(await copied("Copy: Uku"), before));
  });

  await step("a second copy is confirmed for as long as the first", async () => {
    const shownMs = await teacher.button("Copy: Mia").evaluate(async (button: HTMLElement) => {
      const wait = (ms: number) => new Promise((done) => setTimeout(done, ms));
      button.click();
      await wait(500);
      const start = performance.now();
      button.click();
      do {
        await wait(100);
      } while (button.textContent === "Copied");
      return performance.now() - start;
    });
    assert.ok(shownMs >= 2400, `It was shown for ${shownMs} ms.`);
  });

  await step("a pupil who opens their link shows as started", async () => {
    const tab = await teacher.otherDevice();
    await tab.goto(await copied("Copy: Uku"));
    await teacher.sees("1 of 30 started");
    await teacher.sees(/^Started$/, page.getByRole("row", { name: /^Uku/ }));
    await tab.close();
  });

  await step("on paper there is a card for each pupil, and nothing else", async () => {
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("img", { name: "QR code of the link" }).count(), 30);
    assert.equal(await page.getByRole("button").count(), 0);
    await page.screenshot({ path: join(buildFolder, "screenshots/console-homework-cards.png") });
    await page.emulateMedia({ media: null });
  });

  await step("the deadline is moved, and the homework is closed early", async () => {
    await page.reload();
    await teacher.button("Make fresh links").click();
    await teacher.button("Print as cards").waitFor();
    await teacher.button("Change the deadline").click();
    await deadline.fill((await deadline.inputValue()).replace("20:00", "07:45"));
    await teacher.button("Save").click();
    await teacher.sees(/07:45/);
    await teacher.button("Close it now").click();
    await teacher.button("Close it now", page.getByRole("dialog")).click();
    await teacher.sees("Ended", page.getByRole("status"));
    assert.equal(await teacher.card("Personal links").count(), 0);
  });
}
