import assert from "node:assert/strict";

import type { TalkingPoints } from "../../../client/console/api/projector";
import type { PupilTab } from "../browser/pupil_tab";
import { call } from "../reports/played_lesson";
import { eventually } from "../support/programs";
import {
  experts,
  type Grade8,
  nextStep,
  photograph,
  press,
  roomOf,
  roster,
  steps,
  triesIn,
  type Try,
} from "./grade8_class";
import { isSame, type Line, lineIn, lineThrough, numbersIn, typed } from "./grade8_maths";

/** The line through the open task's tower and target. */
async function wantedLine(tab: PupilTab, mode: string): Promise<Line> {
  await tab.widget("aim-title", ({ value }) => value === mode);
  const [tower, target] = [await tab.widget("aim-tower"), await tab.widget("aim-target")];
  return lineThrough(`${tower.value} ${target.value}`);
}

async function build(tab: PupilTab, mode: string): Promise<Line> {
  for (const id of ["tray-drop", "place-1", "target-1"]) {
    await press(tab, id);
  }
  return wantedLine(tab, mode);
}

async function turn(tab: PupilTab, letter: "a" | "b", to: number): Promise<void> {
  const id = `aim-${letter}`;
  for (let { value } = await tab.widget(id); numbersIn(value)[0] !== to; ) {
    const before = value;
    await press(tab, `${id}-${(numbersIn(value)[0] ?? 0) < to ? "up" : "down"}`);
    ({ value } = await tab.widget(id, (dial) => dial.value !== before));
  }
}

async function commit(tab: PupilTab, outcome: "aim-again" | "aim-done"): Promise<void> {
  await press(tab, "aim-confirm");
  await tab.widget(outcome);
}

function verdicts(tries: Try[]): string[] {
  return tries.map((one) => `${one.skill} ${one.try} ${one.correct ? "right" : "wrong"}`);
}

async function cardsAndAdjusting(grade8: Grade8): Promise<void> {
  const { mia, step } = grade8;

  await step("Play: first by cards, where picking one commits nothing", async () => {
    await nextStep(grade8, steps.cards);
    const { a } = await build(mia, "cards");
    const cards = (await mia.widgets()).filter(({ id }) => /^aim-card-\d$/.test(id));
    const right = cards.filter(({ value }) => lineIn(value).b === a);
    assert.deepEqual([cards.length, right.length], [3, 1]);
    await mia.tap(right[0]?.id ?? "");
    assert.deepEqual(await triesIn(grade8, steps.cards, "Mia"), []);
    await commit(mia, "aim-done");
    const tries = await triesIn(grade8, steps.cards, "Mia");
    assert.deepEqual(verdicts(tries), ["slope_from_points 1 right"]);
  });

  await step("Play, gone wrong: Mia wiggles until it hits, and her first try stands", async () => {
    await nextStep(grade8, steps.adjust);
    await mia.gone("aim-panel");
    const { a, b } = await build(mia, "adjust");
    // Never 0, where the dial starts: an unmoved line cannot be committed.
    await turn(mia, "a", a === 1 ? 2 : 1);
    await commit(mia, "aim-again");
    await press(mia, "aim-again");
    await turn(mia, "a", a);
    await turn(mia, "b", b);
    await commit(mia, "aim-done");
    const tries = await triesIn(grade8, steps.adjust, "Mia");
    assert.deepEqual(verdicts(tries), ["adjust_line 1 wrong", "adjust_line 2 right"]);
    assert.ok(tries.every(({ assisted }) => assisted));
    const pupil = (await roomOf(grade8)).pupils.find(({ name }) => name === "Mia");
    assert.equal((pupil?.questions_tried ?? 0) - (pupil?.first_tries_right ?? 0), 1);
  });
}

export async function play(grade8: Grade8): Promise<void> {
  const { teacher, wall, mia, step } = grade8;
  const miasTries = () => triesIn(grade8, steps.write, "Mia");
  let line = { a: 0, b: 0 };
  await cardsAndAdjusting(grade8);

  await step("Play: then by writing, where a typo is not a maths error", async () => {
    await nextStep(grade8, steps.write);
    await mia.gone("aim-panel");
    await mia.tap("tower-1");
    line = await wantedLine(mia, "write");
    await mia.fill("aim-field-1", "y = 2x +* 3");
    await press(mia, "aim-confirm");
    await mia.widget("aim-unreadable");
    await photograph(mia.page, "mia-typo");
    assert.deepEqual(await miasTries(), []);
  });

  await step("Play: she predicts, commits, and only then sees her slip", async () => {
    await mia.fill("aim-field-1", typed({ a: line.b, b: line.a }));
    await mia.gone("aim-unreadable");
    assert.equal(await mia.find("aim-advice-1"), undefined);
    await commit(mia, "aim-again");
    await mia.widget("aim-advice-1");
    await photograph(mia.page, "mia-sees");
    await press(mia, "aim-again");
    await mia.fill("aim-field-1", typed(line));
    await commit(mia, "aim-done");
    await press(mia, "aim-done");

    const tries = await miasTries();
    assert.deepEqual(verdicts(tries), ["write_formula 1 wrong", "write_formula 2 right"]);
    assert.match(tries[0]?.misconception ?? "", /a_and_b_swapped/);
    assert.ok(tries.every((one) => !one.assisted && isSame(lineIn(one.expected), line)));
  });

  await step("Play: the experts win the teacher's level", async () => {
    await eventually(async () => {
      const { pupils } = await roomOf(grade8);
      const winners = pupils.filter(({ runs_won }) => runs_won > 0).map(({ name }) => name);
      assert.deepEqual(experts.filter((name) => !winners.includes(name)), []);
    });
    await photograph(teacher.page, "play");
    await photograph(wall, "wall-play");
  });
}

/** Each pupil's very first try at the task in which Mia swapped a and b. */
async function firstTriesAtMiasTask(grade8: Grade8): Promise<Try[]> {
  const tries = await triesIn(grade8, steps.write);
  const task = tries.find(({ pupil }) => pupil === "Mia")?.question_id;
  return roster.flatMap(
    (name) => tries.find((one) => one.pupil === name && one.question_id === task) ?? [],
  );
}

async function overlay(grade8: Grade8): Promise<void> {
  const { teacher, wall, step } = grade8;
  const firsts = await firstTriesAtMiasTask(grade8);
  const namesOnTheWall = async () => {
    const text = await wall.locator("body").textContent();
    return roster.filter((name) => text?.includes(name));
  };

  await step("Talk: the class's 30 lines are laid over each other, with no names", async () => {
    await teacher.sees("First tries of 30 pupils", wall);
    const { lines } = await call<TalkingPoints>(grade8, `rooms/${grade8.roomId}/projector`);
    assert.equal(lines[0]?.id, firsts[0]?.question_id);
    const counts = await wall.locator(".given-answers strong").allInnerTexts();
    assert.equal(counts.map(Number).reduce((sum, count) => sum + count), 30);
    const different = new Set(firsts.map(({ answer }) => answer));
    assert.equal(await wall.locator(".graph .answer").count(), different.size);
    assert.equal(await wall.locator(".right, .wrong, .solution, .slips").count(), 0);
    const points = firsts[0]?.question.match(/\(.*?\)/g) ?? [];
    await teacher.sees(`The line through ${points.join(" and ")}`, wall);
    assert.deepEqual(await namesOnTheWall(), []);
    await photograph(wall, "wall-lines");
  });

  await step("Talk: the reveal says how many swapped a and b", async () => {
    await teacher.button("Reveal the answer", teacher.card("Projector")).click();
    const swappers = firsts.filter((one) => one.misconception.includes("a_and_b_swapped"));
    await teacher.sees(new RegExp(`^${swappers.length} swapped a and b$`), wall);
    assert.equal(await wall.locator(".expected").textContent(), firsts[0]?.expected);
    assert.deepEqual(await namesOnTheWall(), []);
    await photograph(wall, "wall-lines-revealed");
    await photograph(teacher.page, "talk");
  });
}

/** So much play would change somebody's score, with thirty waves under way. */
const longEnoughToTellMs = 2000;

export async function talk(grade8: Grade8): Promise<void> {
  const { teacher, mia, step } = grade8;
  const runs = async () => (await roomOf(grade8)).pupils.map(({ latest_run }) => latest_run);
  let frozen: unknown;

  await step("Talk: choosing the lines freezes the class in mid-wave", async () => {
    await eventually(async () => assert.equal((await firstTriesAtMiasTask(grade8)).length, 30));
    await press(mia, "start-wave");
    await mia.widget("pace-3");
    await teacher.button("Lines").click();
    await teacher.button("Unfreeze").waitFor();
    await mia.widget("paused");
    frozen = await runs();
  });

  await overlay(grade8);

  await step("Talk, gone wrong: the waves don't run on while frozen, but do after", async () => {
    await mia.animate(longEnoughToTellMs);
    assert.deepEqual(await runs(), frozen);
    await teacher.button("Unfreeze").click();
    await mia.gone("paused");
    await eventually(async () => assert.notDeepEqual(await runs(), frozen));
  });
}
