import assert from "node:assert/strict";
import { test } from "node:test";

import type { Bank, QuestionSource } from "../../../client/console/api/bank_types";
import type { Game, SettingSpec, Topic } from "../../../client/console/api/types";
import { fieldTime, readDeadline, usualDeadline } from "../../../client/console/homework/due";
import { handoutLines } from "../../../client/console/homework/links";
import { moved, questionsFor } from "../../../client/console/lessons/steps";
import { worksOnlyNearby } from "../../../client/console/pupil_origins";
import {
  draftOf,
  forHome,
  specsOf,
  stepOf,
  usualBank,
  withActivity,
} from "../../../client/console/steps/draft";
import { byGradeAndSubject, questionsOn } from "../../../client/console/steps/topics";

const labelled = (text: string) => ({ en: text, et: text });

function choice(key: string, labels: Record<string, string>, graded = false): SettingSpec {
  const choices = Object.entries(labels).map(([value, text]) => ({ value, label: labelled(text) }));
  const applies = graded ? "graded_banks" : "always";
  return { key, label: labelled(key), default: choices[0]?.value ?? "", applies, choices };
}

function game(id: string, settings: SettingSpec[]): Game {
  const rest = { columns: [], takes_level_files: false, terms: {} };
  return { id, title: labelled(id), settings, class_view: "progress", ...rest };
}

const quiz = game("quiz", [
  choice("pace", { together: "Together", own: "Own", retry: "Retry" }),
  choice("grade", { any: "Every grade", two: "Grade 2" }, true),
  { key: "seconds", label: labelled(""), default: 0, applies: "always", min: 0, max: 300 },
]);
const maze = game("maze", [
  choice("level", { first: "Grade 1", second: "Grade 2" }, true),
  choice("walls", { low: "Low", high: "High" }),
]);
const graded = { graded: true };

test("a quiz has a timer only when it is asked from the front, as homework never is", () => {
  const together = draftOf({ game: "quiz", settings: { pace: "together", seconds: 20 } });
  const settingsOf = (draft = together) => stepOf(draft, specsOf(draft, quiz, graded))?.settings;
  assert.deepEqual(settingsOf(), { pace: "together", grade: "any", seconds: 20 });
  assert.deepEqual(settingsOf(forHome(together)), { pace: "own", grade: "any" });
});

test("ticked topics take the place of the grade", () => {
  const draft = draftOf({ game: "maze", bank: "pack", topics: ["t"] });
  const step = stepOf(draft, specsOf(draft, maze, graded));
  assert.deepEqual([step?.settings, step?.topics], [{ walls: "low" }, ["t"]]);
});

test("another game keeps the questions and their grade, and nothing else", () => {
  const settings = { level: "second", walls: "high" };
  const draft = draftOf({ game: "maze", bank: "pack", settings, level_file: "{}" });
  assert.deepEqual(withActivity(draft, { game: "quiz", settings: { pace: "own" } }, [quiz, maze]), {
    game: "quiz",
    bank: "pack",
    topics: [],
    settings: { grade: "two", pace: "own" },
    level: undefined,
  });
});

test("the usual bank is the graded pack in the page's language", () => {
  const bank = (id: string, language: string, fields: Partial<Bank> = {}): Bank => ({
    ...{ id, title: id, language, built_in: true, graded: true, questions: 9, revision: "" },
    ...fields,
  });
  const banks = [
    bank("own", "et", { built_in: false }),
    bank("lines", "et", { graded: false }),
    bank("english", "en"),
    bank("estonian", "et"),
  ];
  assert.equal(usualBank(banks, "et")?.id, "estonian");
});

function topic(grade: number, category: string, skill: string): Topic {
  const label = (text: string) => ({ en: text, et: text });
  const labels = { category_label: label(category), skill_label: label(skill) };
  return { id: skill, grade, category, skill, ...labels, questions: 1, generated: false };
}

test("topics are grouped by grade, then by subject", () => {
  const topics = [topic(2, "Maths", "a"), topic(1, "Art", "b"), topic(2, "Art", "c")];
  const outline = byGradeAndSubject([...topics, topic(2, "Maths", "d")]).map(
    ({ grade, subjects }) => [grade, ...subjects.map((each) => each.topics.map(({ id }) => id))],
  );
  assert.deepEqual(outline, [
    [1, ["b"]],
    [2, ["a", "d"], ["c"]],
  ]);
});

test("a topic's questions are of its grade, unless the bank has none", () => {
  const questions = [1, 2].map(
    (grade): QuestionSource => ({ kind: "text", text: "", answers: [], grade, skill: "Money" }),
  );
  const grades = (grade: number) =>
    questionsOn([topic(grade, "", "Money")], questions).map((question) => question.grade);
  assert.deepEqual(grades(2), [2]);
  assert.deepEqual(grades(0), [1, 2]);
});

test("a lesson's step moves to its new place, and never off the ends", () => {
  assert.deepEqual(moved(["a", "b", "c"], 2, 1), ["a", "c", "b"]);
  assert.deepEqual(moved(["a", "b", "c"], 0, 1), ["b", "a", "c"]);
  assert.deepEqual(moved(["a", "b"], 0, -1), ["a", "b"]);
  assert.deepEqual(moved(["a", "b"], 1, 2), ["a", "b"]);
});

test("a lesson's new step takes the topics last ticked in its bank", () => {
  const steps = [{ game: "maze", bank: "pack", topics: ["t"] }, { game: "quiz" }];
  assert.deepEqual(questionsFor("pack", steps).topics, ["t"]);
  assert.equal(questionsFor("other", steps).topics, undefined);
});

test("a deadline is in local time, still to come and at most a year away", () => {
  const now = new Date(2027, 0, 28, 9, 30);
  assert.equal(fieldTime(usualDeadline(now)), "2027-02-04T20:00");
  assert.equal(Date.parse(readDeadline("2027-01-28T09:31", now)), now.getTime() + 60_000);
  for (const typed of ["", "soon", "2027-01-28T09:30", "2028-01-30T09:30"]) {
    assert.throws(() => readDeadline(typed, now), { code: "bad_deadline" }, typed);
  }
});

test("copied links are a line each, and no name in them is a formula", () => {
  const handouts = ["Uku", "=1+1"].map((name, at) => ({ name, link: `link${at}` }));
  assert.equal(handoutLines(handouts), "Uku\tlink0\n'=1+1\tlink1");
});

test("a private address is known not to work from home", () => {
  const hosts = ["127.0.0.1", "192.168.1.9", "10.0.0.4", "172.20.1.1", "[fd00::1]", "pc", "a.lan"];
  const outside = ["games.school.example", "10.school.example", "172.32.0.1", "[2001:db8::1]"];
  const nearby = [...hosts, ...outside].filter((host) => worksOnlyNearby(`http://${host}:8080`));
  assert.deepEqual(nearby, hosts);
});
