import assert from "node:assert/strict";

import type { Locator } from "playwright-core";

import { et } from "../../../client/console/words/et";
import { projectorEt } from "../../../client/console/words/projector_et";
import { reportWordsInEstonian as words } from "../../../client/console/words/reports_et";
import { schoolEt } from "../../../client/console/words/school_et";
import { et as wallWords } from "../../../client/projector/words/et";
import { eventually } from "../support/programs";
import {
  absentee,
  type Grade2,
  health,
  maria,
  namesake,
  photograph,
  type Present,
  sums,
} from "./grade2_class";
import type { Tablet } from "./grade2_tablet";

const hotel = "Kummitushotell";

async function hasTickedTopics({ lesson: { teacher } }: Grade2, dialog: Locator): Promise<void> {
  await teacher.sees(et.steps.topicCount(2), dialog);
  const settings = await teacher.unfold(et.steps.settings);
  await settings.getByText("Pärast võitu").last().waitFor();
  assert.equal(await settings.getByText(et.banks.grade(2)).count(), 0);
}

/** Only time outside the freeze may come off the clock, however slow the machine is. */
async function freezeClock({ lesson: { teacher } }: Grade2, tablet: Tablet): Promise<void> {
  const clock = async () => {
    const [minutes = 0, seconds = 0] = (await tablet.widget("timer")).label.split(":").map(Number);
    return 60 * minutes + seconds;
  };
  const full = await clock();
  // The clock starts at the first bag, which is to the right.
  const setOff = performance.now();
  await tablet.page.keyboard.down("ArrowRight");
  await eventually(async () => assert.ok((await clock()) < full));
  await tablet.page.keyboard.up("ArrowRight");
  await teacher.button(et.room.commands.pause).click();
  await tablet.widget("paused");

  const frozenAt = performance.now();
  await tablet.animate(6000);
  const frozenFor = performance.now() - frozenAt;
  await teacher.button(et.room.commands.resume).click();
  await tablet.gone("paused");
  const spent = full - (await clock());
  const unfrozen = (performance.now() - setOff - frozenFor) / 1000;
  assert.ok(spent <= unfrozen + 1, `The clock lost ${spent} s in ${unfrozen} s of play.`);
}

export async function reward(grade: Grade2, { tablet, wall }: Present): Promise<void> {
  const { teacher, step } = grade.lesson;
  const { page } = teacher;

  await step("Reward: the room goes to the hotel, and nobody joins again", async () => {
    const { topics } = await grade.room();
    await teacher.button(et.tools.switchGame).click();
    await page.getByRole("radio", { name: hotel }).check();
    await photograph(page, "switch");
    await hasTickedTopics(grade, teacher.dialog(et.tools.switchGame));
    await teacher.button(et.tools.switchNow).click();
    await page.getByRole("heading", { name: hotel, level: 1 }).waitFor();
    await tablet.tap("begin");
    await teacher.sees(et.pupils.connected(21, 24));
    assert.deepEqual((await grade.room()).topics, topics);
    await photograph(wall, "wall-hotel");
  });

  await step("Break: Freeze stops the hotel's clock too", () => freezeClock(grade, tablet));
}

export async function ringBell(grade: Grade2, { tablet, wall }: Present): Promise<void> {
  const { teacher, step } = grade.lesson;
  const { page } = teacher;
  const { commands } = et.room;

  await step("Reward: the bell rings early, and partial results are kept", async () => {
    const answers = await grade.answersOf(maria);
    await teacher.button(commands.end).click();
    await teacher.button(commands.end, page.getByRole("dialog")).click();
    await teacher.sees(et.rooms.states.ended, page.getByRole("status"));
    await tablet.widget("ended");
    await teacher.sees(wallWords.ended, wall);
    const report = await grade.report();
    assert.deepEqual(await grade.answersOf(maria), answers);
    const { id } = grade.listed(maria);
    const plays = report.games.flatMap(({ game, pupils }) =>
      pupils.filter((play) => play.id === id).map((play) => `${game} ${play.cut_short}`),
    );
    assert.deepEqual(plays, ["doors 0", "hotel 1"]);
    await tablet.putAway();
    await photograph(page, "ended", true);
  });

  await step("After: the ended room still has its projector, and its topics", async () => {
    await teacher.button(projectorEt.views.missed).click();
    await teacher.sees(wallWords.missed.title, wall);
    await wall.close();
    await teacher.button(et.home.homework).click();
    await hasTickedTopics(grade, teacher.dialog(et.home.homework));
    await teacher.button(et.cancel).click();
  });
}

async function csvLines({ lesson: { teacher } }: Grade2): Promise<string[]> {
  await teacher.button(words.files.download).click();
  const { content } = await teacher.download(teacher.button(words.files.table));
  await teacher.button(et.close).click();
  return content.toString().split("\r\n");
}

async function pagesPrinted({ lesson: { teacher } }: Grade2): Promise<number> {
  const pdf = await teacher.page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}

async function readReport(grade: Grade2): Promise<void> {
  const { teacher, step } = grade.lesson;
  const { page } = teacher;
  const skills = teacher.card(words.skills.title);

  await step("After: the report has pupils by skill", async () => {
    await page.getByRole("link", { name: et.room.report, exact: true }).click();
    await teacher.button(sums, skills).waitFor();
    await teacher.button(health, skills).waitFor();
    await photograph(page, "report", true);
    assert.equal(await skills.locator("tbody th button").count(), 24);
    await teacher.sees(words.skills.absent, skills.getByRole("row", { name: absentee }));
    const counted = (await grade.answersOf(maria)).filter((one) => one.counted && !one.voided);
    const right = counted.filter(({ correct }) => correct).length;
    await teacher.button(maria, skills).click();
    await teacher.sees(words.rightOf(right, counted.length), teacher.dialog(maria));
    await teacher.sees(words.detail.retries, teacher.dialog(maria));
    await photograph(page, "report-pupil");
    await teacher.button(et.close).click();
  });

  await step("After: it prints with every pupil, and without its tools", async () => {
    // Nothing could close the real print dialog of a headless browser.
    const printer = await page.evaluateHandle(() => {
      const jobs = { count: 0 };
      window.print = () => jobs.count++;
      return jobs;
    });
    await teacher.button(words.print).click();
    assert.deepEqual(await printer.jsonValue(), { count: 1 });
    await page.emulateMedia({ media: "print" });
    assert.equal(await skills.locator("tbody th button:visible").count(), 24);
    assert.equal(await teacher.button(words.files.download).count(), 0);
    await page.emulateMedia({ media: null });
  });

  await step("After: it downloads as CSV and XLSX, in Estonian", async () => {
    const [heading = "", ...rows] = await csvLines(grade);
    assert.ok(heading.startsWith(`\ufeff${words.pupil};`) && heading.includes(sums), heading);
    const named = (name: string) => rows.filter((row) => row.startsWith(`${name};`)).length;
    assert.ok(grade.group.pupils.every(({ name }) => named(name) === 1));

    await teacher.button(words.files.download).click();
    const { name, content } = await teacher.download(teacher.button(words.files.workbook));
    await teacher.button(et.close).click();
    assert.match(name, /^chalkade-2B-.*\.xlsx$/);
    const { school } = grade.lesson;
    const unzip = ["-c", printWorkbook, school.writeFile(name, content)];
    const cells = await school.start("python3", unzip).output();
    assert.ok([sums, health, maria, absentee].every((text) => cells.includes(text)));
  });
}

const printWorkbook = `
import sys, zipfile
book = zipfile.ZipFile(sys.argv[1])
sys.stdout.buffer.write(b"".join(book.read(part) for part in book.namelist()))
`;

export async function wrapUp(grade: Grade2): Promise<void> {
  const { teacher, school, step } = grade.lesson;
  const { page } = teacher;
  await readReport(grade);

  await step("After: each pupil who came gets a diploma", async () => {
    await page.getByRole("link", { name: words.diplomas.title }).click();
    await page.getByRole("article").filter({ hasText: maria }).waitFor();
    await photograph(page, "diplomas");
    assert.equal(await page.getByRole("article").count(), 23);
    assert.equal(await pagesPrinted(grade), 23);
    await page.getByRole("link", { name: words.diplomas.back }).click();
  });

  await step("After: one Maria's data is deleted, and the other's stays", async () => {
    const kept = await grade.answersOf(namesake);
    const row = teacher.button(maria, teacher.card(words.skills.title));
    await row.click();
    await teacher.button(schoolEt.privacy.erase).click();
    await photograph(page, "erase");
    await teacher.button(schoolEt.privacy.eraseButton).click();
    await page.getByRole("dialog").first().waitFor({ state: "detached" });
    await row.waitFor({ state: "detached" });
    await eventually(async () => assert.ok(!(await csvLines(grade)).join().includes(maria)));
    const tries = await page.request.get(`${school.url}/api/v1/rooms/${grade.roomId}/attempts`);
    const stored = await tries.text();
    assert.ok(stored.includes(namesake) && !stored.includes(maria));
    assert.deepEqual(await grade.answersOf(namesake), kept);
  });
}
