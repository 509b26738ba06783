import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { createAccount, signOutAndIn } from "./account";
import { manageBanks } from "./banks";
import { playOwnLevel } from "./bloom";
import { TeacherBrowser } from "./browser";
import type { Lesson } from "./lesson";
import { raceInTheHotel } from "./hotel";
import { playInSquads } from "./pizza";
import { School } from "../support/programs";
import { playBuiltInPack, playOwnBank } from "./rooms";

function stepsOf(context: TestContext): Lesson["step"] {
  return async (name, run) => {
    const passed: string[] = [];
    await context.test(name, async () => {
      await run();
      passed.push(name);
    });
    assert.deepEqual(passed, [name], `The lesson stopped at: ${name}`);
  };
}

test("a teacher's first lesson, with bots as the class", async (context) => {
  const school = new School();
  const teacher = await TeacherBrowser.open();
  try {
    const lesson = { school, teacher, server: await school.startServer(), step: stepsOf(context) };
    await createAccount(lesson);
    await manageBanks(lesson);
    await playOwnBank(lesson);
    await playBuiltInPack(lesson);
    await playOwnLevel(lesson);
    await playInSquads(lesson);
    await raceInTheHotel(lesson);
    await signOutAndIn(lesson);
    await lesson.step("the page logged no error and asked no other site for anything", () => {
      assert.deepEqual(teacher.errors, []);
      assert.deepEqual([...teacher.origins], [school.url]);
    });
  } finally {
    await teacher.close();
    await school.close();
  }
});
