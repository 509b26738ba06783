// A double lesson on y = ax + b for thirty pupils, from its planning to its homework. Mia plays in
// a real tab, and the other 29 are bots.
import { test } from "node:test";

import { arrive } from "../console/account";
import { type Lesson, teach } from "../console/lesson";
import { cloneTheLesson, putTheDevicesAway, readTheReport, setHomework } from "./grade8_after";
import { checkTheNetwork, planTheLesson } from "./grade8_before";
import { play, talk } from "./grade8_bloom";
import { check, exitTicket } from "./grade8_questions";
import { letTheClassIn, openForVisitors } from "./grade8_start";

async function linearFunctions(lesson: Lesson): Promise<void> {
  await checkTheNetwork(lesson);
  await planTheLesson(lesson);
  await openForVisitors(lesson);
  const grade8 = await letTheClassIn(lesson);
  const inClass = [check, play, talk, exitTicket, putTheDevicesAway];
  for (const part of [...inClass, readTheReport, setHomework, cloneTheLesson]) {
    await part(grade8);
  }
}

test("grade 8 learns y = ax + b", (context) => teach(context, [arrive, linearFunctions]));
