import { test } from "node:test";

import { arrive } from "../console/account";
import { type Lesson, teach } from "../console/lesson";
import { reward, ringBell, wrapUp } from "./grade2_after";
import { prepare } from "./grade2_before";
import { play } from "./grade2_play";
import { letIn } from "./grade2_start";
import { retry, talk } from "./grade2_talk";

async function teachGrade2(lesson: Lesson): Promise<void> {
  const grade = await prepare(lesson);
  const present = await letIn(grade);
  const memory = await play(grade, present);
  await talk(grade, present);
  await retry(grade, present, memory);
  await reward(grade, present);
  await ringBell(grade, present);
  await wrapUp(grade);
}

test("grade 2 has a lesson on 24 shared tablets, in Estonian", (context) =>
  teach(context, [arrive, teachGrade2]));
