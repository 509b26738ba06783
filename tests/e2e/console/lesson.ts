import assert from "node:assert/strict";
import type { TestContext } from "node:test";

import { TeacherBrowser } from "./browser";
import { type Program, School } from "../support/programs";

/** What the parts of the lesson share. */
export interface Lesson {
  school: School;
  server: Program;
  teacher: TeacherBrowser;
  /** Reports one step. Each carries on from the one before, so a failure ends the lesson. */
  step: (name: string, run: () => Promise<void> | void) => Promise<void>;
}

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

/** Runs the parts in order, on a new server and in one browser. */
export async function teach(
  context: TestContext,
  parts: ((lesson: Lesson) => Promise<void>)[],
): Promise<void> {
  const school = new School();
  const teacher = await TeacherBrowser.open();
  try {
    const lesson = { school, teacher, server: await school.startServer(), step: stepsOf(context) };
    for (const part of parts) {
      await part(lesson);
    }
    await lesson.step("the page logged no error and asked no other site for anything", () => {
      assert.deepEqual(teacher.errors, []);
      assert.deepEqual([...teacher.origins], [school.url]);
    });
  } finally {
    await teacher.close();
    await school.close();
  }
}
