import assert from "node:assert/strict";
import { join } from "node:path";

import type { Locator, Page } from "playwright-core";

import type { Room } from "../../../client/console/api/types";
import { PupilTab } from "../browser/pupil_tab";
import type { Lesson } from "../console/lesson";
import { call } from "../reports/played_lesson";
import { buildFolder, eventually, patienceMs, type Program } from "../support/programs";

export const title = "Straight lines";
export const drawnLevel = "Downhill";

/** The places of the lesson's steps. */
export const steps = { check: 0, cards: 1, adjust: 2, write: 3, exit: 4 };

/** They never slip in the game. Like the novices, they guess at questions. */
export const experts =
  "Anna,Artur,Brita,Daniel,Eliise,Emma,Gregor,Hanna,Henri,Iris,Jaan,Johanna".split(",");
export const novices = (
  "Kaspar,Kertu,Laura,Lenna,Maria K,Maria T,Markus,Nora,Oliver,Rasmus,Robin,Saskia,Sebastian," +
  "Sofia,Tristan,Uku,Õie"
).split(",");
export const roster = [...experts, ...novices, "Mia"];

/** The lesson once the class is in. */
export interface Grade8 extends Lesson {
  roomId: string;
  wall: Page;
  mia: PupilTab;
  bots: Program[];
}

export interface Try {
  pupil: string;
  question: string;
  question_id: string;
  values: string;
  answer: string;
  expected: string;
  correct: boolean;
  assisted: boolean;
  misconception: string;
  skill: string;
  try: number;
  step: number;
}

export function roomOnShow({ teacher }: Lesson): string {
  const id = /#room=(\w+)/.exec(teacher.page.url())?.[1];
  assert.ok(id, `${teacher.page.url()} is no room's page.`);
  return id;
}

export function roomOf(grade8: Grade8): Promise<Room> {
  return call(grade8, `rooms/${grade8.roomId}`);
}

export async function triesIn(grade8: Grade8, step: number, pupil?: string): Promise<Try[]> {
  const tries = await call<Try[]>(grade8, `rooms/${grade8.roomId}/attempts`);
  return tries.filter((one) => one.step === step && one.pupil === (pupil ?? one.pupil));
}

export async function nextStep(grade8: Grade8, step: number): Promise<void> {
  const { teacher } = grade8;
  await teacher.button("Next step").click();
  const strip = teacher.card(`Steps of ${title}`).getByRole("listitem");
  await strip.nth(step).and(teacher.page.locator("[aria-current]")).waitFor();
}

export function tile({ teacher }: Lesson, name: string): Locator {
  return teacher.tiles().filter({ has: teacher.page.getByText(name, { exact: true }) });
}

/** Small, since every pixel is drawn in software. */
const screen = { width: 640, height: 400 };

/** An empty tab on a device of its own. */
export async function chromebook({ teacher, school }: Lesson): Promise<PupilTab> {
  const context = await teacher.page
    .context()
    .browser()
    ?.newContext({
      viewport: screen,
      deviceScaleFactor: 0.5,
      locale: "en-GB",
      ignoreHTTPSErrors: true,
    });
  assert.ok(context);
  context.setDefaultTimeout(patienceMs);
  return new PupilTab(await context.newPage(), screen, school.url);
}

/** Fails if the tab has logged an error, or called any other address or port than its own. */
export async function putAway(tab: PupilTab): Promise<void> {
  assert.deepEqual(tab.faults(), []);
  await tab.page.context().close();
}

/** As a screen reader does. Unlike a tap, it needn't wait for the widget to come to rest. */
export async function press(tab: PupilTab, id: string): Promise<void> {
  await tab.widget(id, ({ enabled }) => enabled);
  await tab.element(id).dispatchEvent("click");
  await tab.animate(1);
}

/** Waits until the pupil's screen says this, in any widget. */
export function reads(tab: PupilTab, text: RegExp): Promise<void> {
  return eventually(async () => {
    assert.match((await tab.widgets()).map(({ label }) => label).join("\n"), text);
  });
}

/** Saves build/release/screenshots/grade8-NAME.png. */
export async function photograph(page: Page, name: string): Promise<void> {
  const path = join(buildFolder, "screenshots", `grade8-${name}.png`);
  await page.screenshot({ path, animations: "disabled" });
}
