import { test } from "node:test";

import { arrive } from "../console/account";
import { teach } from "../console/lesson";
import { administer } from "./administration";
import { changePupils, deleteClass, makeClass, printCards } from "./classes";

test("a teacher keeps a class, and an administrator the school", (context) =>
  teach(context, [arrive, makeClass, changePupils, printCards, deleteClass, administer]));
