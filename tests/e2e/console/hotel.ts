import assert from "node:assert/strict";

import type { Lesson } from "./lesson";

export async function raceInTheHotel({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("three clicks start a race, which is projected with its deliveries", async () => {
    await teacher.goTo("Start");
    await page.getByText("The Haunted Hotel").first().click();
    await teacher.button("Open a room").click();
    const code = await teacher.roomCode();
    await teacher.button("Start the game").click();
    const bots = school.startBots(code, { count: 14, seconds: 60, "think-ms": 200 });

    const wall = await teacher.openProjector();
    await wall.locator(".plate").nth(13).waitFor();
    await teacher.sees(/^[1-9]/, wall.locator(".score"));
    await bots.stop();
    assert.equal(await wall.locator(".plate").count(), 14);
    await wall.close();
  });
}
