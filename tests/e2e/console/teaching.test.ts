import { test } from "node:test";

import { arrive } from "./account";
import { setHomework } from "./homework";
import { teach } from "./lesson";
import { keepTheDoor, teachAClass } from "./live_room";
import { planLessons } from "./saved_lessons";

test("a teacher runs a class of thirty, plans a lesson and sets homework", (context) =>
  teach(context, [arrive, teachAClass, setHomework, keepTheDoor, planLessons]));
