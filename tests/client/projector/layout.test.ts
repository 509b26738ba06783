import assert from "node:assert/strict";
import { test } from "node:test";

import { figureOf } from "../../../client/console/widgets/question_figures";
import { gridFor } from "../../../client/projector/layout";
import { en } from "../../../client/projector/words/en";
import { firstKnown, inNotation } from "../../../client/projector/words/language";

test("a grid takes as many columns as make its cells largest", () => {
  const lane = { width: 6, height: 1 };
  const wall = { width: 1200, height: 600 };
  assert.deepEqual(gridFor(1, lane, wall), { across: 1, down: 1, em: 200 });
  assert.deepEqual(gridFor(12, lane, wall), { across: 2, down: 6, em: 100 });
  assert.deepEqual(gridFor(30, lane, wall), { across: 3, down: 10, em: 60 });
  assert.equal(gridFor(0, lane, wall).across, 1);
});

test("the wall speaks the first language that it knows, and otherwise English", () => {
  assert.equal(firstKnown([undefined, "", "fi", "et-EE", "en"]).language, "et");
  assert.equal(firstKnown(["fi"]).language, "en");
});

test("a slip's verb agrees with its count", () => {
  assert.equal(en.question.slip(1, "was out by one"), "1 was out by one");
  assert.equal(en.question.slip(4, "was out by one"), "4 were out by one");
});

test("Estonian has a decimal comma, and a semicolon in a point", () => {
  assert.equal(inNotation("(0.5, −2)", "et"), "(0,5; −2)");
  assert.equal(inNotation("(0.5, −2)", "en"), "(0.5, −2)");
});

test("every figure of the notation is drawn, and a malformed one is not", () => {
  const good =
    "clock:3:30 shape:circle fraction:1:100 rectangle:5:3 table:0,1:1,? graph:-5:5:-4:6:0,1:2,4";
  const bad =
    "clock:3:60 shape:constructor fraction:2:1 rectangle:0:3 table:0,1 graph:-5:5:-4:6:0,1:0,4";
  assert.deepEqual(good.split(" ").filter((item) => !figureOf(item)), []);
  assert.deepEqual(bad.split(" ").filter((item) => figureOf(item)), []);
});
