import assert from "node:assert/strict";
import { join } from "node:path";

import type { Locator, Page } from "playwright-core";

import type { Answer, Report } from "../../../client/console/api/reports";
import type { SchoolClass } from "../../../client/console/api/school";
import type { Pupil, Room } from "../../../client/console/api/types";
import { et } from "../../../client/console/words/et";
import type { Lesson } from "../console/lesson";
import { call } from "../reports/played_lesson";
import { buildFolder, eventually, type Program } from "../support/programs";
import type { Tablet } from "./grade2_tablet";

export const fullNames = (
  "Uku Saar,Maria Kask,Maria Tamm,Õie Lepp,Karl Mägi,Kertu Männik,Sofia Ilves,Robin Rebane," +
  "Emma Kukk,Oliver Pärn,Mia Koppel,Hugo Luik,Nora Oja,Rasmus Kaasik,Lenna Raudsepp," +
  "Mattias Kuusk,Eliise Karu,Artjom Ivanov,Ülle Sepp,Jakob Vaher,Hanna Põder,Gregor Lill," +
  "Saara Kivi,Anna-Liisa Org"
).split(",");

/** The pupil whose tablet is followed through the whole lesson. */
export const maria = "Maria T.";
export const namesake = "Maria K.";
export const latecomer = "Uku";
export const absentee = "Õie";

export const sums = "Liitmine 100 piires";
export const health = "Tervis";
export const doorCount = 4;

/** The class 2B and its open room, as the parts of the lesson see them. */
export class Grade2 {
  constructor(
    readonly lesson: Lesson,
    readonly group: SchoolClass,
    readonly roomId: string,
    readonly code: string,
  ) {}

  room(): Promise<Room> {
    return call(this.lesson, `rooms/${this.roomId}`);
  }

  report(): Promise<Report> {
    return call(this.lesson, `rooms/${this.roomId}/report`);
  }

  listed(name: string): SchoolClass["pupils"][number] {
    const found = this.group.pupils.find((pupil) => pupil.name === name);
    assert.ok(found, `${name} isn't in the class.`);
    return found;
  }

  async seated(name: string): Promise<Pupil> {
    const found = (await this.room()).pupils.find((pupil) => pupil.name === name);
    assert.ok(found, `${name} isn't in the room.`);
    return found;
  }

  async answersOf(name: string): Promise<Answer[]> {
    const path = `rooms/${this.roomId}/report/pupils/${this.listed(name).id}`;
    return (await call<{ answers: Answer[] }>(this.lesson, path)).answers;
  }

  startBots(names: string[], options: Record<string, string | number>): Program {
    const { school } = this.lesson;
    const lines = names.map((name) => `${name}\t${this.listed(name).picture}`);
    const file = school.writeFile(`${this.listed(names[0] ?? "").id}.txt`, lines.join("\n"));
    const count = names.length;
    return school.startBots(this.code, { names: file, count, seconds: 3600, ...options });
  }

  tiles(): Locator {
    return this.lesson.teacher.card(et.pupils.title).getByRole("listitem");
  }

  tile(name: string): Locator {
    return this.tiles().filter({ has: this.lesson.teacher.page.getByText(name, { exact: true }) });
  }

  shows(name: string, status: keyof typeof et.pupils.statuses): Promise<void> {
    return this.lesson.teacher.sees(et.pupils.statuses[status], this.tile(name));
  }

  showsMissing(names: string[]): Promise<void> {
    const missing = this.tiles().filter({ hasText: et.pupils.statuses.absent }).locator("bdi");
    return eventually(async () => assert.deepEqual(await missing.allInnerTexts(), names));
  }
}

/** Who is in the room once the lesson has begun. */
export interface Present {
  wall: Page;
  tablet: Tablet;
  /** They answer at random, and fast. */
  guessers: string[];
  /** A tablet whose battery will run out. */
  fading: { name: string; program: Program };
}

/** Saves build/release/screenshots/grade2-NAME.png. */
export async function photograph(page: Page, name: string, fullPage = false): Promise<void> {
  if (fullPage) {
    await page.evaluate(() => scrollTo(0, 0));
  }
  await page.screenshot({ path: join(buildFolder, "screenshots", `grade2-${name}.png`), fullPage });
}
