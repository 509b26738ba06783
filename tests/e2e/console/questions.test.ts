import { test } from "node:test";

import { arrive } from "./account";
import { arrangeQuestions, copyPack, startFromNothing, writeQuestions } from "./editing";
import { exportAndBringBack, useTemplate } from "./exporting";
import { pasteCards, uploadOwnTable } from "./importing";
import { teach } from "./lesson";
import { illustrate } from "./pupil_preview";

test("a teacher brings questions, edits them and takes them away", (context) =>
  teach(context, [
    arrive,
    pasteCards,
    uploadOwnTable,
    writeQuestions,
    illustrate,
    arrangeQuestions,
    exportAndBringBack,
    useTemplate,
    copyPack,
    startFromNothing,
  ]));
