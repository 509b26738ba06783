import assert from "node:assert/strict";

import type { Lesson } from "./lesson";

export async function raceInTheHotel({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("a race is projected with each pupil's deliveries", async () => {
    await teacher.goTo("Start");
    await page.getByLabel("The Haunted Hotel").check();
    await teacher.button("Open a room").click();
    const code = await teacher.roomCode();
    await teacher.button("Start the game").click();
    const bots = school.startBots(code, { count: 14, seconds: 60, "think-ms": 200 });

    await teacher.button("Show the race to the class").click();
    const racers = page.getByRole("dialog").getByRole("listitem");
    await teacher.sees("1.", racers.first());
    await bots.stop();
    assert.equal(await racers.count(), 14);
    await teacher.inspect("projected-race");
    await teacher.button("Close").click();
  });
}
