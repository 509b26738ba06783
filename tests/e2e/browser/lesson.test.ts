import assert from "node:assert/strict";
import { test } from "node:test";

import { Classroom, phone, tablet } from "./classroom";
import { NativePupil } from "./native_pupil";
import type { PupilTab } from "./pupil_tab";
import { allKinds, giveName, markedWrong, questions, Quiz, tapBoard } from "./quiz";

const classroom = Classroom.forThisFile();

const touchTarget = 48;

/** Fails for a control that is too small for a finger, and saves the screen. */
async function inspect(tab: PupilTab, name: string): Promise<void> {
  await tab.screenshot(name);
  const small = await tab.page
    .locator("#mirror :is(button, input, [role=button], [role=checkbox], [role=radio])")
    .evaluateAll((controls, least) => {
      const isSmall = ({ width, height }: DOMRect) => Math.min(width, height) < least;
      const found = controls.filter((control) => isSmall(control.getBoundingClientRect()));
      return found.map((control) => control.getAttribute("data-id"));
    }, touchTarget);
  assert.deepEqual(small, [], name);
}

interface Words {
  true: string;
  half: string;
}

async function answer(tab: PupilTab, question: string, words: Words): Promise<void> {
  switch (question) {
    case questions.single:
      await tapBoard(tab, "cat");
      await tab.widget("feedback");
      await tapBoard(tab, "dog");
      return tab.tap("door");
    case questions.multiple:
      await tapBoard(tab, "2");
      await tapBoard(tab, "4");
      return tab.tap("confirm");
    case questions.trueFalse:
      return tapBoard(tab, words.true);
    case questions.text:
      await tab.fill("typed-answer", "õun");
      return tab.tap("confirm");
    default:
      for (const key of ["key-0", "key-point", "key-5"]) {
        await tab.tap(key);
      }
      await tab.widget("typed-answer", (field) => field.value === words.half);
      return tab.tap("confirm");
  }
}

for (const [name, device, words] of [
  ["tablet", tablet, { true: "True", half: "0.5" }],
  ["phone", { ...phone, locale: "et-EE" }, { true: "Tõene", half: "0,5" }],
] as const) {
  test(`a pupil plays all five kinds of question by touch on a ${name}`, async () => {
    const quiz = await Quiz.open(classroom, allKinds);
    const tab = await classroom.open(quiz.link, device);
    await tab.widget("name");
    assert.equal(await tab.page.getByRole("textbox").count(), 1);
    await inspect(tab, `${name}-name`);
    await giveName(tab, "Õie");
    await tab.widget("lobby");
    await inspect(tab, `${name}-lobby`);
    await classroom.control(quiz.room, "start");

    const left = new Map(allKinds.map((kind) => [questions[kind], kind]));
    while (left.size > 0) {
      const { label } = await tab.widget("question", (question) => left.has(question.label));
      await inspect(tab, `${name}-${left.get(label)}`);
      await answer(tab, label, words);
      left.delete(label);
    }
    await tab.widget("knowledge");
    await inspect(tab, `${name}-results`);

    const attempts = await quiz.attempts();
    const asked = (correct: boolean) =>
      attempts.filter((each) => each.correct === correct).map((each) => each.question);
    assert.deepEqual(asked(true).sort(), Object.values(questions).sort());
    assert.deepEqual(asked(false), [questions.single]);
    assert.deepEqual(await quiz.pupils(), ["Õie"]);
  });
}

test("a browser pupil and a native pupil play in one room", async (context) => {
  const quiz = await Quiz.open(classroom, ["single"]);
  const native = new NativePupil();
  context.after(() => native.close());
  await native.join(classroom.school.url, quiz.room.code, "Jaan");
  const tab = await classroom.open(`${quiz.link}?name=Mari`);

  await tab.widget("pupil-Jaan");
  await native.sees("Mari");
  await classroom.control(quiz.room, "start");
  await tapBoard(tab, "cow");
  await markedWrong(tab, "cow");
  await native.pressBoard("dog");

  await quiz.teacherSees(["Mari: cow", "Jaan: dog"]);
});

test("the lobby needs none of its game, whose failed fetch is shown and tried again", async () => {
  const quiz = await Quiz.open(classroom, ["single"]);
  const tab = await classroom.newTab(phone);
  tab.expectError(/ERR_FAILED.*art\/doors/);
  await tab.page.route("**/art/doors*.png", (route) => route.abort());

  await tab.visit(`${quiz.link}?name=Mari`);
  await tab.widget("lobby");
  await classroom.control(quiz.room, "start");
  await tab.widget("loading-message", ({ label }) => label.includes("Trying again"));
  await tab.screenshot("phone-loading");
  await tab.page.unrouteAll();
  await tab.widget("question");
});

test("a key is rebound in the settings, and answers after a reload", async () => {
  const quiz = await Quiz.started(classroom, ["single"]);
  const tab = await classroom.open(`${quiz.link}?name=Mari`);
  const first = await tab.widget("board-1");
  for (const id of ["menu", "open-settings", "open-keys", "bind-answer-1"]) {
    await tab.tap(id);
  }
  await tab.widget("key-prompt");
  await tab.screenshot("key-prompt");
  await tab.press("KeyQ");
  await tab.widget("bind-answer-1", ({ label }) => label === "Answer 1: Q");
  await tab.screenshot("keys");

  await tab.reload();
  await tab.widget("board-1");
  await tab.screenshot("rebound-board");
  await tab.press("KeyQ");

  await quiz.teacherSees([`Mari: ${first.label}`]);
});
