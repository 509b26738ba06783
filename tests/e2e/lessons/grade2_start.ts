import assert from "node:assert/strict";

import type { Page } from "playwright-core";
import { encode } from "uqr";

import type { SchoolClass } from "../../../client/console/api/school";
import type { Room } from "../../../client/console/api/types";
import { et } from "../../../client/console/words/et";
import { projectorEt } from "../../../client/console/words/projector_et";
import { et as wallWords } from "../../../client/projector/words/et";
import { call } from "../reports/played_lesson";
import { patienceMs } from "../support/programs";
import {
  absentee,
  type Grade2,
  latecomer,
  maria,
  namesake,
  photograph,
  type Present,
} from "./grade2_class";
import { Tablet } from "./grade2_tablet";

function darkSquares(text: string): string[] {
  const { data } = encode(text, { ecc: "M", border: 4 });
  return data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`M${x} ${y}`] : [])));
}

async function showCode({ lesson, code }: Grade2): Promise<Page> {
  const { teacher, school, step } = lesson;
  const opened = teacher.page.waitForEvent("popup");
  await teacher.button(projectorEt.open).click();
  const wall = await opened;
  wall.setDefaultTimeout(patienceMs);
  wall.on("pageerror", (error) => teacher.errors.push(String(error)));

  await step("Start: the projector shows the room's QR code, in Estonian", async () => {
    const drawn = wall.getByLabel(wallWords.invitation.qrCode).locator("path");
    const squares = (await drawn.getAttribute("d"))?.match(/M\d+ \d+/g);
    assert.deepEqual(squares, darkSquares(`${school.url}/join/${code}`));
  });
  return wall;
}

async function forgetLastClass({ lesson, code }: Grade2, tablet: Tablet): Promise<void> {
  await lesson.step("Start: a tablet left in the last class's room asks who this is", async () => {
    const last = await call<SchoolClass>(lesson, "classes", { name: "2A", pupils: [maria] });
    const room = await call<Room>(lesson, "rooms", { game: "doors", class: last.id });
    await tablet.visit(`/join/${room.code}`);
    await tablet.tap(`name-${maria}`);
    await tablet.widget("lobby");

    await tablet.visit(`/join/${code}`);
    await tablet.widget("class-name", ({ label }) => label === "2B");
    await tablet.screenshot("grade2-roster");
    const names = (await tablet.widgets()).filter(({ id }) => id.startsWith("name-"));
    assert.deepEqual(new Set(names.map(({ value }) => value)), new Set([""]));
    assert.equal(names.length, 24);
    await lesson.teacher.sees(et.pupils.connected(0, 24));
  });
}

async function tapNames(grade: Grade2, tablet: Tablet): Promise<void> {
  const { teacher, step } = grade.lesson;
  const { page } = teacher;
  const { picture } = grade.listed(namesake);

  await step("Start: a pupil taps a name, and only its picture lets her in", async () => {
    await tablet.enter({ name: namesake, picture: picture === "owl" ? "frog" : "owl" });
    await tablet.widget("failure");
    await tablet.tap(`picture-${picture}`);
    await tablet.widget("hello", ({ label }) => label.includes(namesake));
    await grade.shows(namesake, "ready");
  });

  await step("Start: it was the other Maria's name, and the teacher reassigns it", async () => {
    await grade.tile(namesake).getByRole("button").click();
    await page.getByLabel(et.pupil.really).selectOption(grade.listed(maria).id);
    await photograph(page, "reassign");
    await teacher.button(et.pupil.reassign).click();
    await tablet.widget("hello", ({ label }) => label.includes(maria));
    await grade.shows(maria, "ready");
    await grade.shows(namesake, "absent");
  });
}

async function seatTheRest(grade: Grade2): Promise<Pick<Present, "guessers" | "fading">> {
  const { teacher, school } = grade.lesson;
  const exported = `${school.url}/api/v1/banks/pack-et/export?format=gift`;
  const key = await (await teacher.page.request.get(exported)).body();
  const answers = school.writeFile("answers.gift", key);
  const [name = "", ...rest] = grade.group.pupils
    .map((pupil) => pupil.name)
    .filter((each) => ![maria, latecomer, absentee].includes(each));
  const guessers = rest.slice(0, 6);
  grade.startBots(guessers, { "think-ms": 800 });
  grade.startBots(rest.slice(6), { answers, knows: 85, "think-ms": 6000 });
  return { guessers, fading: { name, program: grade.startBots([name], { skill: "idle" }) } };
}

export async function letIn(grade: Grade2): Promise<Present> {
  const { teacher, step } = grade.lesson;
  const wall = await showCode(grade);
  const tablet = await Tablet.take(grade.lesson);
  await forgetLastClass(grade, tablet);
  await tapNames(grade, tablet);
  const bots = await seatTheRest(grade);

  await step("Start: the console shows who is missing", async () => {
    await teacher.sees(et.pupils.connected(22, 24));
    await grade.showsMissing([latecomer, absentee]);
    await teacher.sees(wallWords.invitation.here(22), wall);
    await photograph(teacher.page, "lobby");
    await photograph(wall, "wall-lobby");
  });
  return { wall, tablet, ...bots };
}
