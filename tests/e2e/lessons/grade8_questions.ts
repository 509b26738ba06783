import assert from "node:assert/strict";

import type { PupilTab } from "../browser/pupil_tab";
import { eventually } from "../support/programs";
import {
  type Grade8,
  nextStep,
  photograph,
  press,
  reads,
  roomOf,
  steps,
  triesIn,
} from "./grade8_class";
import { isSame, lineIn, lineOfStory, lineThrough } from "./grade8_maths";

/** Works out the formula of the graph, table or story, and taps the one board that has it. */
export async function solve(tab: PupilTab, number: number): Promise<void> {
  await tab.widget("progress", ({ label }) => label.startsWith(`Question ${number} `));
  await tab.widget("board-1", ({ enabled }) => enabled);
  const { label } = await tab.widget("question");
  const widgets = await tab.widgets();
  const picture = widgets.find(({ id }) => id === "question-picture");
  const line = picture ? lineThrough(picture.label) : lineOfStory(label);
  const boards = widgets.filter(({ id }) => /^board-\d$/.test(id));
  const [right, ...others] = boards.filter((board) => isSame(lineIn(board.label), line));
  const shown = [label, picture?.label, ...boards.map((board) => board.label)].join("\n");
  assert.ok(right && others.length === 0, `Not exactly one board is right:\n${shown}`);
  await tab.tap(right.id);
}

async function askTogether(grade8: Grade8, number: number): Promise<void> {
  const { teacher, wall, mia } = grade8;
  await teacher.button(number === 1 ? "Ask the first question" : "Next question").click();
  await teacher.sees(`Question ${number} of 4`, wall);
  await teacher.sees("29 of 30 answered", wall);
  await teacher.sees("Look at your own screen", wall);
  await solve(mia, number);
  await mia.widget("handed-in");
  assert.equal(await mia.find("verdict"), undefined);

  await teacher.button("Reveal the answer").click();
  await mia.widget("verdict");
  await teacher.sees(/^\d+ of 30 got it right$/, wall);
  await photograph(wall, `wall-check-${number}`);
}

export async function check(grade8: Grade8): Promise<void> {
  const { teacher, wall, mia, step } = grade8;

  await step("Check: four questions are paced from the front", async () => {
    await teacher.button("Start the game").click();
    await teacher.sees("4 questions", wall);
    for (const number of [1, 2, 3, 4]) {
      await askTogether(grade8, number);
    }
    await photograph(teacher.page, "check");
    await teacher.button("Finish").click();
    await teacher.sees("That was the last question!", wall);
  });

  await step("Check: there are no points for speed, so the slowest has them all", async () => {
    const tries = await triesIn(grade8, steps.check);
    assert.equal(tries.length, 4 * 30);
    for (const { name, latest_run } of (await roomOf(grade8)).pupils) {
      const right = tries.filter(({ pupil, correct }) => pupil === name && correct);
      assert.equal(latest_run.score, 100 * right.length, name);
    }
    await reads(mia, /^Points: 400$/m);
  });

  await step("Check, gone wrong: copying a neighbour's answer seldom helps", async () => {
    const tries = await triesIn(grade8, steps.check);
    const mias = tries.filter(({ pupil }) => pupil === "Mia");
    const wouldBeRight = tries.filter((one) =>
      mias.some((hers) => hers.question_id === one.question_id && hers.answer === one.expected),
    );
    assert.ok(wouldBeRight.length < tries.length / 4, `${wouldBeRight.length} could copy Mia.`);
  });
}

export async function exitTicket(grade8: Grade8): Promise<void> {
  const { teacher, wall, mia, step } = grade8;

  await step("Exit: five questions are asked with no game", async () => {
    await nextStep(grade8, steps.exit);
    for (const number of [1, 2, 3, 4, 5]) {
      await solve(mia, number);
      await mia.widget("next");
      await press(mia, "next");
    }
    await mia.widget("score", ({ label }) => /\b5 (out )?of 5\b/.test(label));
    await eventually(async () => assert.equal((await triesIn(grade8, steps.exit)).length, 5 * 30));
    await photograph(wall, "wall-exit");
  });

  await step("Exit: everybody goes from a graph, a table and words to a formula", async () => {
    const tries = await triesIn(grade8, steps.exit);
    for (const { name } of (await roomOf(grade8)).pupils) {
      const skills = new Set(tries.filter(({ pupil }) => pupil === name).map(({ skill }) => skill));
      const wanted = ["formula_from_graph", "formula_from_table", "formula_from_words"];
      assert.deepEqual([...skills].sort(), wanted, name);
    }
    await teacher.endRoom();
    await Promise.all(grade8.bots.map((bots) => bots.stop()));
  });
}
