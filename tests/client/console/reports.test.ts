import assert from "node:assert/strict";
import { test } from "node:test";

import type { Pair, Part, PupilReport, Report } from "../../../client/console/api/reports";
import {
  bandOf,
  compareCounts,
  countOf,
  homeworkGroups,
  practiseNext,
  sum,
  winnersInNeed,
} from "../../../client/console/reports/figures";
import { meritsOf } from "../../../client/console/reports/merits";
import { countsAlong, timelineOf, trendOf } from "../../../client/console/reports/timeline";

/** Day 0 is a Monday. */
function part(day: number, game = "quiz", step: number | null = null): Part {
  const at = new Date(2026, 8, 7 + day, 9).toISOString();
  const counts = { first_tries: countOf([10, 5]), retries: countOf() };
  return { room: "", kind: "lesson", step, games: [game], bank: "", bank_title: "", at, ...counts };
}

function pupil(id: string, parts: Pair[], more: Partial<PupilReport> = {}): PupilReport {
  const counts = { first_tries: sum(parts.map((pair) => countOf(pair))), retries: countOf() };
  const rooms = { rooms_joined: 1, rooms_finished: 0 };
  return { id, name: id, skills: [], parts, ...rooms, ...counts, ...more };
}

function report(fields: Partial<Report>): Report {
  const lists = { parts: [], skills: [], pupils: [], misconceptions: [], questions: [], games: [] };
  const counts = { first_tries: countOf(), retries: countOf(), question_count: 0 };
  return { room: null, class: null, step: null, terms: {}, ...lists, ...counts, ...fields };
}

function play(id: string, score: number) {
  const best = { run: 1, finished: true, won: false, score, steps_done: 0, steps: 0, stats: {} };
  return { id, runs: 1, won: 0, cut_short: 0, best };
}

test("with no skills to name, what to practise next is the most-missed question", () => {
  const skill = { category: "", skill: "", first_tries: countOf([20, 10]), parts: [] };
  const question = (text: string, right: number, voided = false) => ({
    ...{ id: text, kind: "single" as const, generated: false, voided, text, answers: [] },
    ...{ category: "", skill: "", picture: "", expected: "", explanation: "" },
    first_tries: countOf([10, right]),
  });
  const questions = [question("Faulty", 0, true), question("Hard", 2), question("Easy", 8)];
  assert.equal(practiseNext({ skills: [skill], questions }), questions[1]);
  const named = { ...skill, skill: "Adding" };
  assert.equal(practiseNext({ skills: [named], questions }), named);
});

test("a band begins exactly at a half, and at four fifths", () => {
  const bands = [49, 50, 79, 80].map((right) => bandOf({ asked: 100, right }));
  assert.deepEqual(bands, ["low", "middle", "middle", "high"]);
});

test("a pupil with no tries is last whichever way a column is sorted", () => {
  const counts = [countOf(), countOf([4, 4]), countOf([4, 1])];
  const rights = (descending: boolean) =>
    [...counts].sort((a, b) => compareCounts(a, b, descending)).map(({ right }) => right);
  assert.deepEqual(rights(false), [1, 4, 0]);
  assert.deepEqual(rights(true), [4, 1, 0]);
});

test("a high scorer is judged by the questions after the game, not by those in it", () => {
  const game = { game: "doors", step: 0, pupils: [play("A", 900), play("B", 500), play("C", 1)] };
  const lesson = report({
    parts: [part(0, "doors", 0), part(0, "quiz", 1)],
    pupils: ["A", "B", "C"].map((id) => pupil(id, [[9, 9] as Pair, [5, 2] as Pair])),
  });
  const named = winnersInNeed(lesson, game).map(({ pupil: { id }, count }) => [id, count.right]);
  assert.deepEqual(named, [["A", 2]]);
});

test("homework is not started, started or finished", () => {
  const groups = homeworkGroups([
    pupil("A", [], { rooms_joined: 0 }),
    pupil("B", []),
    pupil("C", [], { rooms_finished: 1 }),
  ]);
  const ids = Object.values(groups).map((group) => group.map(({ id }) => id));
  assert.deepEqual(ids, [["A"], ["B"], ["C"]]);
});

test("many rooms are drawn by the week, and a trend compares two halves", () => {
  const days = Array.from({ length: 28 }, (_, day) => part(day));
  const pairs = days.map((_, day): Pair => [2, day < 14 ? 1 : 2]);
  assert.equal(timelineOf(days.slice(0, 20)).spans.length, 20);

  const weeks = countsAlong(timelineOf(days), pairs);
  assert.deepEqual(
    weeks.map(({ asked, right }) => `${right}/${asked}`),
    ["7/14", "7/14", "14/14", "14/14"],
  );
  assert.equal(trendOf(weeks)?.change, 100 - 50);
  assert.equal(trendOf([countOf([4, 0]), countOf([9, 9])]), undefined);
});

test("a diploma finds something true and kind to say of anybody", () => {
  const year = report({ parts: [part(0), part(1)] });
  const praise = (parts: Pair[], more?: Partial<PupilReport>) =>
    meritsOf(year, pupil("A", parts, more)).praise;
  assert.equal(praise([[10, 8]]), "mastery");
  assert.equal(praise([[10, 1] as Pair, [10, 4] as Pair]), "growth");
  assert.equal(praise([[10, 0]], { retries: countOf([3, 1]) }), "persistence");
  assert.equal(praise([[10, 0]]), "effort");
  assert.equal(praise([], { rooms_joined: 0 }), "belonging");
});
