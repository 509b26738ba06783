import assert from "node:assert/strict";

import type { ListedClass, SchoolClass } from "../../../client/console/api/school";
import { et } from "../../../client/console/words/et";
import { schoolEt } from "../../../client/console/words/school_et";
import type { Lesson } from "../console/lesson";
import { call } from "../reports/played_lesson";
import { eventually } from "../support/programs";
import {
  doorCount,
  fullNames,
  Grade2,
  health,
  maria,
  namesake,
  photograph,
  sums,
} from "./grade2_class";

/** As Excel puts it on the clipboard. */
const pasted = [
  "Nr\tEesnimi\tPerekonnanimi",
  ...fullNames.map((name, place) => `${place + 1}\t${name.replace(" ", "\t")}`),
  "",
].join("\r\n");

/** At fifteen seconds each, these are five minutes. A test's own speed would prove nothing. */
const mostPresses = 20;

async function theClass(lesson: Lesson): Promise<SchoolClass> {
  const [listed] = await call<ListedClass[]>(lesson, "classes");
  return call(lesson, `classes/${listed?.id ?? ""}`);
}

async function pasteNames(lesson: Lesson): Promise<void> {
  const { teacher, step } = lesson;
  const { page } = teacher;
  const { roster, settings } = schoolEt;
  const shortNames = page.getByLabel(roster.shownFor(""));
  const shortName = (name: string) => page.getByLabel(roster.shownFor(name)).inputValue();

  await step("Before: 24 names from Excel lose their heading and their numbers", async () => {
    await photograph(page, "first-visit");
    await page.getByRole("link", { name: et.home.addClass }).click();
    await teacher.button(schoolEt.classes.add).click();
    await page.getByLabel(roster.className).fill("2B");
    await page.getByLabel(roster.names).fill(pasted);
    await teacher.button(roster.next).click();
    await teacher.button(roster.saveClass(24)).waitFor();
    await photograph(page, "names");
    assert.equal(await shortNames.count(), 24);
    assert.equal(await shortName("Anna-Liisa Org"), "Anna-Liisa");
  });

  await step("Before: the two Marias are told apart, and Uku is just Uku", async () => {
    assert.equal(await shortName("Maria Kask"), namesake);
    assert.equal(await shortName("Maria Tamm"), maria);
    assert.equal(await shortName("Uku Saar"), "Uku");
    await teacher.button(roster.saveClass(24)).click();
    await page.getByRole("rowheader", { name: "Uku" }).waitFor();
  });

  await step("Before: the class gets pictures and read-aloud, and has no sound", async () => {
    await page.getByLabel(settings.pictures).check();
    await page.getByLabel(settings.read_aloud).check();
    await eventually(async () => {
      const { language, pictures, read_aloud, sound } = await theClass(lesson);
      assert.deepEqual([language, pictures, read_aloud, sound], ["et", true, true, false]);
    });
    await photograph(page, "class");
  });
}

async function tickTopics({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("Before: the topics taught are ticked, and previewed alone", async () => {
    await page.getByRole("link", { name: et.bar.sections.start, exact: true }).click();
    await teacher.unfold(et.steps.topics);
    await teacher.button(et.banks.grade(2)).click();
    await page.getByLabel(sums).check();
    await page.getByLabel(health).check();
    await photograph(page, "topics", true);
    await teacher.button(et.steps.preview(9)).click();
    const tags = teacher.dialog(et.steps.previewTitle).locator(".question-summary > .aside");
    await tags.first().waitFor();
    await photograph(page, "preview");
    const shown = await tags.allInnerTexts();
    const countOf = (skill: string) => shown.filter((tag) => tag.includes(skill)).length;
    assert.deepEqual([countOf(sums), countOf(health)], [3, 6]);
    assert.equal(await page.locator(".question-summary").count(), 9);
    await teacher.button(et.close).click();
  });
}

export async function prepare(lesson: Lesson): Promise<Grade2> {
  const { teacher, step } = lesson;
  const { page } = teacher;
  await teacher.button(et.languageName).click();
  const presses = await page.evaluateHandle(() => {
    const counted = { count: 0 };
    addEventListener("pointerdown", () => counted.count++, true);
    return counted;
  });
  await pasteNames(lesson);
  await tickTopics(lesson);

  await step("Before: the room is ready in five minutes' worth of presses", async () => {
    const settings = await teacher.unfold(et.steps.settings);
    assert.equal(await settings.getByText(et.banks.grade(2)).count(), 0);
    await settings.getByLabel("Küsimusi ühes ringis").fill(String(doorCount));
    assert.equal(await page.getByLabel(et.home.who).inputValue(), (await theClass(lesson)).id);
    await photograph(page, "settings", true);
    await teacher.button(et.home.openRoom).click();
    await teacher.sees(`${et.pupils.statuses.absent}: 24`);
    const { count } = await presses.jsonValue();
    assert.ok(count > 0 && count <= mostPresses, `It took ${count} presses.`);
  });

  const roomId = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("room") ?? "";
  return new Grade2(lesson, await theClass(lesson), roomId, await teacher.roomCode());
}
