import assert from "node:assert/strict";
import { test } from "node:test";

import { Problem } from "../../../client/console/api/problem";
import type { Game, Pupil, Run, SettingSpec } from "../../../client/console/api/types";
import { readSettings, settingsFor } from "../../../client/console/steps/settings";
import {
  classTotals,
  mostMissed,
  placesOf,
  statusOf,
} from "../../../client/console/room/progress";
import {
  cardsAddress,
  classesAddress,
  diplomasAddress,
  parseRoute,
  playAddress,
  roomAddress,
} from "../../../client/console/route";
import { en } from "../../../client/console/words/en";
import { et } from "../../../client/console/words/et";
import {
  describePlace,
  describeProblem,
  formatProgress,
  formatShare,
} from "../../../client/console/words/format";

const freshRun: Run = {
  run: 1,
  finished: false,
  won: false,
  score: 0,
  steps_done: 0,
  steps: 15,
  stats: {},
};

function pupil(fields: Partial<Pupil> = {}, run: Partial<Run> = {}): Pupil {
  return {
    id: "1",
    name: "Uku",
    connected: true,
    questions_tried: 0,
    first_tries_right: 0,
    wrong_tries_now: 0,
    runs_finished: 0,
    runs_won: 0,
    latest_run: { ...freshRun, ...run },
    match: 0,
    status: "playing",
    supports: { read_aloud: false, no_clock: false, large_text: false },
    misses: 0,
    answered: false,
    ...fields,
  };
}

test("a pupil's status is the server's, but nobody plays before the start", () => {
  assert.equal(statusOf(pupil({ status: "guessing" }), "running"), "guessing");
  assert.equal(statusOf(pupil(), "lobby"), "ready");
  assert.equal(statusOf(pupil({ status: "offline", connected: false }), "lobby"), "offline");
  assert.equal(statusOf(pupil({ status: "removed" }), "lobby"), "removed");
});

test("a pupil who has answered says so, unless there is more to tell", () => {
  assert.equal(statusOf(pupil({ answered: true }), "running"), "answered");
  assert.equal(statusOf(pupil({ answered: true, status: "offline" }), "running"), "offline");
  assert.equal(statusOf(pupil({ answered: true }), "ended"), "unfinished");
});

test("a pupil's status is the best of all runs once the room has ended", () => {
  assert.equal(statusOf(pupil({ runs_finished: 3, runs_won: 1 }), "ended"), "won");
  assert.equal(statusOf(pupil({ runs_finished: 1 }), "ended"), "finished");
  assert.equal(statusOf(pupil({ connected: false }), "ended"), "unfinished");
});

test("the missing have their place in the alphabet, and the removed come last", () => {
  const pupils = [pupil({ name: "Õie" }), pupil({ name: "Anu", status: "removed" }), pupil()];
  const places = placesOf({ pupils, absent: [{ id: "2", name: "Zoe" }], state: "running" }, "et");
  assert.deepEqual(
    places.map(({ name, status }) => `${name} ${status}`),
    ["Zoe absent", "Uku playing", "Õie playing", "Anu removed"],
  );
});

test("the class's figures add up over pupils", () => {
  const totals = classTotals([
    pupil({ questions_tried: 20, first_tries_right: 18, runs_finished: 1 }),
    pupil({ questions_tried: 3, first_tries_right: 1, wrong_tries_now: 2 }),
    pupil({ questions_tried: 1, connected: false }),
  ]);
  assert.deepEqual(totals, { connected: 2, questionsTried: 24, firstTriesRight: 19 });
});

test("the class's figures rank what was missed by count, then by share", () => {
  const tally = (skill: string, asked: number, right: number) => ({
    category: "",
    skill,
    asked,
    first_tries_right: right,
  });
  const tallies = [tally("a", 9, 9), tally("b", 9, 7), tally("c", 3, 1), tally("d", 20, 15)];
  assert.deepEqual(
    mostMissed(tallies).map(({ skill }) => skill),
    ["d", "c", "b"],
  );
});

test("the class's figures show 100% only for all and 0% only for none", () => {
  const shares = [0, 1, 667, 999, 1000].map((part) => formatShare(part, 1000));
  assert.deepEqual(shares, ["0%", "1%", "67%", "99%", "100%"]);
  assert.equal(formatShare(0, 0), "–");
});

test("a run's progress is a time when it has a clock, and otherwise a count", () => {
  const timed = { ...freshRun, steps_done: 65, steps: 300, stats: { clock_ms: 65_400 } };
  assert.equal(formatProgress(timed, en), "1:05 of 5:00");
  assert.equal(formatProgress({ ...freshRun, steps_done: 4 }, en), "4 of 15");
  assert.equal(formatProgress({ ...freshRun, steps: 0 }, en), "–");
});

const label = { en: "", et: "" };
const choices = ["a", "b"].map((value) => ({ value, label }));
const specs: SettingSpec[] = [
  { key: "map", label, default: "a", applies: "graded_banks", choices },
  { key: "swarm", label, default: 30, applies: "always", min: 0, max: 300 },
  { key: "length", label, default: 15, applies: "own_banks", min: 1, max: 50 },
];
const game: Game = {
  id: "any",
  title: label,
  columns: [],
  settings: specs,
  takes_level_files: false,
  terms: {},
  class_view: "progress",
};
const graded = settingsFor(game, { graded: true });

test("a game's settings are those that apply to the bank, at their defaults", () => {
  const own = settingsFor(game, { graded: false });
  assert.deepEqual(readSettings(graded, {}), { map: "a", swarm: 30 });
  assert.deepEqual(readSettings(own, {}), { swarm: 30, length: 15 });
});

test("a game's settings take a whole number in range and nothing else", () => {
  assert.deepEqual(readSettings(graded, { map: "b", swarm: "300" }), { map: "b", swarm: 300 });
  for (const swarm of ["", "301", "-1", "2.5", "1e2"]) {
    assert.equal(readSettings(graded, { swarm }), undefined, swarm);
  }
});

test("a game's settings ignore a bad value in a hidden setting", () => {
  assert.deepEqual(readSettings(graded, { length: "0" }), { map: "a", swarm: 30 });
});

test("the server's words are translated for a known code, and kept for any other", () => {
  const said = (code: string) => describeProblem(new Problem(code, "As it came."), et);
  assert.equal(said("wrong_password"), "Nimi või parool on vale.");
  assert.equal(said("a_later_code"), "As it came.");
  assert.equal(said("constructor"), "As it came.");
});

test("the server's words are translated for a line, also after a sheet's name", () => {
  assert.equal(describePlace("line 12", et), "Rida 12");
  assert.equal(describePlace("sheet 2, row 3", et), "sheet 2, rida 3");
});

test("an address carries any room id", () => {
  assert.deepEqual(parseRoute(roomAddress("a&b #1")), { page: "room", id: "a&b #1" });
});

test("an address carries its page's scope and room", () => {
  assert.deepEqual(parseRoute(classesAddress), { page: "classes" });
  assert.deepEqual(parseRoute(cardsAddress("c", "r")), { page: "cards", id: "c", room: "r" });
  assert.deepEqual(parseRoute(playAddress("c")), { page: "home", class: "c" });
  const diplomas = { page: "diplomas", id: "c", scope: "class" };
  assert.deepEqual(parseRoute(diplomasAddress("class", "c")), diplomas);
});

test("an address leads home when it names nothing known", () => {
  for (const fragment of ["", "#", "#room=", "#%%%"]) {
    assert.deepEqual(parseRoute(fragment), { page: "home" });
  }
});
