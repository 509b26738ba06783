import assert from "node:assert/strict";

import type { Locator, Page } from "playwright-core";

import type { Answer, Count } from "../../../client/console/api/reports";
import { classTotals } from "../../../client/console/room/progress";
import { et } from "../../../client/console/words/et";
import { formatShare } from "../../../client/console/words/format";
import { projectorEt } from "../../../client/console/words/projector_et";
import { reportWordsInEstonian } from "../../../client/console/words/reports_et";
import { et as wallWords } from "../../../client/projector/words/et";
import { eventually } from "../support/programs";
import { type Grade2, maria, photograph, type Present, sums } from "./grade2_class";
import type { Memory } from "./grade2_play";

const missesIn = ({ asked, right }: Count) => asked - right;

async function numbersIn(parts: Locator): Promise<number[]> {
  return ((await parts.allInnerTexts()).join().match(/\d+/g) ?? []).map(Number);
}

/** By question: how many pupils met it, and how many of them never missed it at the first try. */
async function pupilsByQuestion(grade: Grade2): Promise<(id: string) => Count> {
  const pupils = await Promise.all(grade.group.pupils.map(({ name }) => grade.answersOf(name)));
  return (id) => {
    const met = pupils
      .map((answers) => answers.filter((one) => one.counted && one.question_id === id))
      .filter((answers) => answers.length > 0);
    const right = met.filter((answers) => answers.every(({ correct }) => correct));
    return { asked: met.length, right: right.length };
  };
}

/** Steps the wall through the three most missed. Returns how many had a bar for each answer. */
async function goThrough(grade: Grade2, wall: Page): Promise<number> {
  const { teacher } = grade.lesson;
  const counted = (await grade.report()).questions.filter(({ voided }) => !voided);
  const misses = counted.map(({ first_tries }) => missesIn(first_tries)).sort((a, b) => b - a);
  const pupilsAt = await pupilsByQuestion(grade);
  let barred = 0;
  for (const place of [1, 2, 3]) {
    await teacher.sees(wallWords.outOf(place, 3), wall.locator(".strip"));
    await wall.locator(".explanation").waitFor({ state: "detached" });
    assert.equal(await wall.locator(".verdict").count(), 0);
    await teacher.button(projectorEt.talk.reveal).click();
    assert.match(await wall.locator(".bubble > p[lang=et]").innerText(), /\S.+\.$/);
    const [right = 0, asked = 0] = await numbersIn(wall.locator(".slips > .right"));
    const tied = counted.filter(({ first_tries }) => missesIn(first_tries) === misses[place - 1]);
    const possible = tied.map(({ id }) => JSON.stringify(pupilsAt(id)));
    assert.ok(possible.includes(JSON.stringify({ asked, right })), possible.join());

    const shown = await wall.locator("body").innerText();
    if (shown.includes(wallWords.question.example)) {
      // Everybody had numbers of their own, so the spread is by the kind of slip.
      assert.ok((await wall.locator(".slips > li:not(.right)").count()) > 0);
    } else {
      const bars = await numbersIn(wall.locator(".tally"));
      const answered = bars.reduce((sum, bar) => sum + bar, 0);
      assert.deepEqual([bars.length, answered], [3, asked]);
      await photograph(wall, "wall-missed");
      barred += 1;
    }
    const named = grade.group.pupils.filter(({ name }) => shown.includes(name));
    assert.deepEqual(named, []);
    await teacher.button(projectorEt.talk.next).click();
  }
  return barred;
}

export async function talk(grade: Grade2, { wall, tablet }: Present): Promise<void> {
  const { teacher, step } = grade.lesson;
  const { voidOne, restoreOne } = reportWordsInEstonian.questions;

  await step("Talk: the three most missed show their spread and why, with no names", async () => {
    await teacher.button(projectorEt.views.missed).click();
    await tablet.widget("paused");
    await goThrough(grade, wall);
    await photograph(teacher.page, "talk");
  });

  await step("Talk: a faulty question is voided, and the results recompute", async () => {
    await teacher.button(projectorEt.views.play).click();
    await teacher.sees(wallWords.frozen, wall);
    const { questions, first_tries: before } = await grade.report();
    const faulty = questions.find(({ generated }) => generated) ?? assert.fail();
    await teacher.card(et.missed.questions).getByText(faulty.text).click();
    await teacher.button(voidOne(faulty.text)).click();
    await teacher.button(restoreOne(faulty.text)).waitFor();
    const asked = before.asked - faulty.first_tries.asked;
    const right = before.right - faulty.first_tries.right;
    assert.deepEqual((await grade.report()).first_tries, { asked, right });
    await eventually(async () => {
      const { questionsTried, firstTriesRight } = classTotals((await grade.room()).pupils);
      assert.deepEqual([questionsTried, firstTriesRight], [asked, right]);
    });
    await teacher.sees(et.pupils.shareRight(formatShare(right, asked)));
    await photograph(teacher.page, "voided", true);

    // Only two sums are left, so one of the three is now the same for everybody.
    await teacher.button(projectorEt.views.missed).click();
    assert.ok((await goThrough(grade, wall)) > 0);
  });
}

function firstTries(answers: Answer[], retry: boolean): Answer[] {
  return answers.filter((answer) => answer.try === 1 && answer.retry === retry);
}

const idsOf = (answers: Answer[]) => answers.map(({ question_id }) => question_id);

async function retryOnTablet(grade: Grade2, { tablet }: Present, memory: Memory): Promise<void> {
  const tried = firstTries(await grade.answersOf(maria), false);
  const missed = tried.filter(({ correct, voided }) => !correct && !voided);
  const boards: string[] = [];

  await grade.lesson.step("Retry: Maria gets her own misses, and nothing else", async () => {
    for (const place of missed.keys()) {
      await tablet.widget("progress", ({ label }) => label.includes(`${place + 1}`));
      await tablet.gone("next-up");
      const { right } = await tablet.asked(memory.bank);
      boards.push(right.id);
      await tablet.tap(right.id);
      await tablet.tap("next");
      await tablet.gone("next");
    }
    await tablet.widget("quiz-finished");
    const again = firstTries(await grade.answersOf(maria), true);
    assert.deepEqual(idsOf(again).sort(), idsOf(missed).sort());
  });

  await grade.lesson.step("Retry: remembering a board's position doesn't help", async () => {
    const again = firstTries(await grade.answersOf(maria), true);
    for (const [place, { question_id: id }] of again.entries()) {
      const first = missed.find(({ question_id }) => question_id === id);
      const remembered = memory.missed.find(({ text }) => text === first?.question);
      assert.ok(remembered);
      assert.notEqual(boards[place], remembered.right.id);
    }
  });
}

export async function retry(grade: Grade2, present: Present, memory: Memory): Promise<void> {
  const { teacher, step } = grade.lesson;
  const before = await grade.report();

  await step("Retry: each pupil is sent their misses, which unfreezes the room", async () => {
    await teacher.button(et.tools.retry).click();
    await photograph(teacher.page, "send-misses");
    await teacher.button(et.tools.sendMisses).click();
    await teacher.page.getByRole("heading", { name: et.steps.paces.retry }).waitFor();
    await teacher.sees(wallWords.total.retry, present.wall);
    await present.tablet.gone("paused");
  });
  await retryOnTablet(grade, present, memory);

  await step("Retry: the same skills come in a new order, with new numbers", async () => {
    const generated = before.questions.filter(({ skill }) => skill === sums).map(({ id }) => id);
    await eventually(async () => {
      const everybody = (await grade.room()).pupils.map(({ name }) => grade.answersOf(name));
      const changes = (await Promise.all(everybody)).map((answers) => {
        const missed = firstTries(answers, false).filter((one) => !one.correct && !one.voided);
        const again = firstTries(answers, true);
        const places = idsOf(again).map((id) => idsOf(missed).lastIndexOf(id));
        assert.ok(!places.includes(-1), "Somebody got a question that is void or wasn't missed.");
        const isNew = ({ question, question_id: id }: Answer) =>
          generated.includes(id) && !missed.some((first) => first.question === question);
        return {
          order: places.some((place, at) => place < (places[at - 1] ?? 0)),
          numbers: again.some(isNew),
        };
      });
      assert.ok(changes.some(({ order }) => order) && changes.some(({ numbers }) => numbers));
    });
    await photograph(teacher.page, "retry");
    await photograph(present.wall, "wall-retry");
  });

  await step("Retry: first tries stay apart", async () => {
    const after = await grade.report();
    assert.deepEqual(after.first_tries, before.first_tries);
    const own = after.pupils.find(({ name }) => name === maria)?.retries;
    assert.ok(own && own.asked > 0 && own.right === own.asked);
  });
}
