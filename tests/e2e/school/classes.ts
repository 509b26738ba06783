import assert from "node:assert/strict";
import { join } from "node:path";

import { encode } from "uqr";

import type { Lesson } from "../console/lesson";
import { buildFolder, eventually } from "../support/programs";

const pupils = (
  "Uku Saar,Maria Kask,Maria Tamm,Õie Lepp,Karl Mägi,Karl Mägi,Sofia Ilves,Robin Rebane," +
  "Emma Kukk,Oliver Pärn,Mia Koppel,Hugo Luik,Nora Oja,Rasmus Kaasik,Lenna Raudsepp," +
  "Mattias Kuusk,Eliise Karu,Artjom Ivanov,Mari Liis Sepp,Jakob Vaher,Hanna Põder,Gregor Lill," +
  "Saara Kivi,Aleksandra-Viktoria Org"
).split(",");

/** As Excel puts it on the clipboard. */
const pasted = [
  "Nr\tFirst name\tLast name",
  ...pupils.map((name, place) => `${place + 1}\t${name.replace(/ (\S+)$/, "\t$1")}`),
].join("\n");

export async function makeClass({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const dialog = teacher.dialog("New class");
  const karls = dialog.getByLabel("Short name for Karl Mägi");

  await step("an empty list is refused, and one from Excel is shown before saving", async () => {
    await page.getByRole("link", { name: "Classes", exact: true }).click();
    await teacher.sees("Add your first class");
    await teacher.inspect("classes-none");
    await teacher.button("New class").click();
    await teacher.button("Check the names").click();
    await teacher.sees("Paste or type the names", dialog);
    await dialog.getByLabel("Pupils’ names").fill(pasted);
    await teacher.inspect("roster-paste");
    await teacher.button("Check the names").click();
    await teacher.sees("2 names need a look", dialog);
    assert.equal(await dialog.getByLabel("Short name for Maria Tamm").inputValue(), "Maria T.");
    assert.equal(await karls.last().inputValue(), "Karl M. 2");
  });

  await step("a clash and a missing class name are named, and nothing typed is lost", async () => {
    await karls.last().fill("uku");
    await teacher.sees("Another pupil in this class has that name.", dialog);
    await karls.last().fill("Kalle");
    await teacher.button("Save with 24 pupils").click();
    await teacher.sees("Enter a name of 1 to 80 characters.", dialog);
    await page.keyboard.type("2B");
    await teacher.button("Save with 24 pupils").click();
    await page.getByRole("heading", { name: "2B" }).waitFor();
    await teacher.sees("Kalle", teacher.card("Pupils"));
  });
}

export async function changePupils({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("settings and supports are saved as they are ticked", async () => {
    assert.equal(await page.getByLabel("Sound").isChecked(), false);
    await page.getByLabel("Picture passwords").check();
    await page.getByLabel("No clock: Emma").check();
    const saved = page.waitForResponse(async (reply) =>
      (await reply.text()).includes('"large_text":true'),
    );
    await page.getByLabel("Larger text: Emma").check();
    await saved;
    await page.reload();
    assert.ok(await page.getByLabel("No clock: Emma").isChecked());
    assert.equal(await teacher.card("Pupils").getByRole("img").count(), 24);
    await teacher.inspect("class");
  });

  await step("a pupil gets another name and picture", async () => {
    await teacher.button("Edit Kalle").press("Enter");
    const dialog = teacher.dialog("Kalle");
    await dialog.getByLabel("Name").fill("UKU");
    await page.keyboard.press("Enter");
    await teacher.sees("Another pupil in this class has that name.", dialog);
    await dialog.getByLabel("Name").fill("<b>Kalle</b>");
    await dialog.getByRole("radio", { name: "Owl" }).check();
    await teacher.inspect("class-pupil");
    await teacher.button("Save").click();
    await page.getByRole("rowheader", { name: "Owl <b>Kalle</b>" }).waitFor();
  });

  await step("a pupil is exported, and then erased", async () => {
    await teacher.button("Edit <b>Kalle</b>").click();
    const { name, content } = await teacher.download(teacher.button("Export data"));
    assert.match(name, /^pupil-\w+\.json$/);
    assert.match(content.toString(), /"name": "<b>Kalle<\/b>",[^}]+"picture": "owl"/);
    await teacher.button("Remove and erase").click();
    await teacher.button("Erase for good").click();
    await teacher.sees("23 pupils");
  });

  await step("an uploaded list adds only those who are new", async () => {
    const list = Buffer.from("Saar;Uku\r\nTee;Jüri\r\n", "latin1");
    await teacher.button("Add pupils").click();
    await teacher.pickFile(teacher.button("Upload a list"), school.writeFile("2b.csv", list));
    await page.getByLabel("Surnames come first").click();
    await teacher.sees("Already in the class?");
    await teacher.inspect("roster-check");
    await teacher.button("Add 1 pupil").click();
    await teacher.sees("Jüri", page.getByRole("rowheader"));
  });
}

function darkSquares(text: string): string[] {
  const { data } = encode(text, { ecc: "M", border: 4 });
  return data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`M${x} ${y}`] : [])));
}

export async function printCards({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const classAddress = page.url();
  const id = new URLSearchParams(new URL(classAddress).hash.slice(1)).get("class") ?? "";
  const opened = await page.request.post(`${school.url}/api/v1/rooms`, {
    data: { game: "doors", class: id },
  });
  const room = (await opened.json()) as { id: string; code: string };

  await step("24 join cards fill three A4 pages, and each leads its pupil in", async () => {
    await page.getByRole("link", { name: "Join cards" }).click();
    await teacher.sees("Your teacher shows the code.");
    await page.goto(`${school.url}/teacher#cards=${id}&for=${room.id}`);
    await teacher.sees(`Code ${room.code.slice(0, 3)} ${room.code.slice(3)}`);
    const drawn = await page.getByLabel("QR code for Õie").locator("path").getAttribute("d");
    const link = `${school.url}/join/${room.code}?name=%C3%95ie`;
    assert.deepEqual(drawn?.match(/M\d+ \d+/g), darkSquares(link));
    await teacher.inspect("cards");
    const path = join(buildFolder, "screenshots", "console-cards.pdf");
    const printed = await page.pdf({ path, preferCSSPageSize: true });
    assert.equal(printed.toString("latin1").match(/\/Type \/Page\b/g)?.length, 3);
  });

  await step("a class can't be deleted while its room is open", async () => {
    await page.goto(classAddress);
    await teacher.button("Delete the class").click();
    await teacher.button("Delete for good").click();
    await teacher.sees("This class has a room or homework that is still open.");
    await teacher.button("Cancel").click();
    await page.request.post(`${school.url}/api/v1/rooms/${room.id}/end`);
  });
}

export async function deleteClass({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  await step("a deleted class leaves the list, and its address says so", async () => {
    const address = page.url();
    await page.getByRole("link", { name: "All classes" }).click();
    await teacher.sees("24 pupils");
    await teacher.inspect("classes");
    await page.getByRole("link", { name: "2B" }).click();
    await teacher.button("Delete the class").click();
    await teacher.button("Delete for good").click();
    await teacher.sees("Add your first class");
    await page.goto(address);
    await eventually(async () => assert.match(await page.title(), /There is no such class/));
  });
}
