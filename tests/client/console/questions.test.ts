import assert from "node:assert/strict";
import { test } from "node:test";

import type { Question } from "../../../client/console/api/bank_types";
import { mentions, previewOf, sourceOf } from "../../../client/console/banks/question_preview";
import { blankAfter, slipIn, withKind } from "../../../client/console/editor/draft";
import { en } from "../../../client/console/words/en";

const source = (fields: Partial<Question>) =>
  sourceOf({ kind: "single", text: "Which?", options: [], correct: [], ...fields });
const preview = (fields: Partial<Question>) => previewOf(source(fields), en);

test("a preview marks the right option, even among pictures with no text", () => {
  const pictures = { option_pictures: ["dog-face", "cat"], correct: [""], correct_options: [1] };
  assert.deepEqual(preview({ options: ["", ""], ...pictures }).answers, [
    { text: "", correct: false, picture: "dog-face" },
    { text: "", correct: true, picture: "cat" },
  ]);
});

test("a preview gives a number's tolerance", () => {
  const { answers } = preview({ kind: "number", correct: ["3.14", "3"], tolerance: ["0.01", "0"] });
  assert.deepEqual(
    answers.map(({ text }) => text),
    ["3.14 ± 0.01", "3"],
  );
});

test("a preview blanks a template's values, but leaves a teacher's braces", () => {
  const template = preview({ text: "{a} + {b} {b|1=apple|apples}", generator: "add" });
  assert.equal(template.text, "[number] + [number] apples");
  assert.equal(preview({ text: "{a} is a set" }).text, "{a} is a set");
});

test("a preview is found by an answer or a skill, in any case", () => {
  const shown = preview({ options: ["Õun"], skill: "Plurals" });
  const found = [" õUN ", "plural", "pear"].map((search) => mentions(shown, search));
  assert.deepEqual(found, [true, true, false]);
});

test("a choice that becomes a typed question keeps only its right answers", () => {
  const typed = withKind(source({ options: ["owl", "hen"], correct: ["owl"] }), "text");
  assert.deepEqual(
    typed.answers.map(({ text }) => text),
    ["owl"],
  );
});

test("a draft's first slip is named", () => {
  const { slips } = en.editor;
  const whole = source({ options: ["owl", "hen"], correct: ["owl"] });
  assert.equal(slipIn(blankAfter(whole), false, en), slips.noText);
  assert.equal(slipIn(source({ options: ["owl", " "] }), false, en), slips.fewOptions);
  assert.equal(slipIn(source({ options: ["owl", "hen"] }), false, en), slips.noneRight);
  assert.equal(slipIn(whole, true, en), slips.noGrade);
  assert.equal(slipIn(whole, false, en), undefined);
});
