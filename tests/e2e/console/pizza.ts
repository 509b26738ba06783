import assert from "node:assert/strict";

import type { Lesson } from "./lesson";

export async function playInSquads({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("squads are projected with their members and their clocks", async () => {
    await teacher.goTo("Start");
    await page.getByLabel("Just 5 More Minutes").check();
    await teacher.unfold("Settings");
    await page.getByLabel("Pupils in a squad").fill("3");
    await page.getByLabel("Straight into the ritual").check();
    await teacher.button("Open a room").click();
    const code = await teacher.roomCode();
    await teacher.button("Start the game").click();
    const bots = school.startBots(code, { count: 5, seconds: 60 });

    await teacher.button("Table").click();
    await teacher.sees(/^0:(?!00)\d\d of 5:00$/, teacher.card("Pupils"));
    await teacher.inspect("room-table");
    const wall = await teacher.openProjector();
    const squads = wall.locator(".squad");
    await teacher.sees(/^0:(?!00)\d\d$/, squads.filter({ hasText: "Squad 2" }));
    await bots.stop();
    await teacher.sees("Away", squads.first());
    assert.equal(await squads.first().getByRole("listitem").count(), 3);
    await wall.close();
  });
}
