import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { Classroom, laptop, tablet } from "./classroom";
import type { PupilTab } from "./pupil_tab";

const classroom = Classroom.forThisFile();

async function openFileTab(tab: PupilTab): Promise<void> {
  await tab.tap("go-editor");
  await tab.tap("tab-file");
}

async function pick(tab: PupilTab, name: string, text: string): Promise<void> {
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.tap("open");
  await (await chooser).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

test("a level made on a tablet outlasts a reload, is downloaded, and opens again", async () => {
  const tab = await classroom.open("/?solo=bloom", tablet);
  await tab.tap("go-editor");
  await tab.tap("tab-land");
  await tab.tap("board");
  await tab.tap("tab-file");
  await tab.fill("title", "Õunaaed");

  await tab.reload();
  await openFileTab(tab);
  await tab.widget("title", (box) => box.value === "Õunaaed");
  await tab.tap("check");
  await tab.widget("trial", (dialog) => dialog.label === "It can be won!");
  await tab.tap("close");
  await tab.screenshot("editor-tablet");

  const downloading = tab.page.waitForEvent("download");
  await tab.tap("save");
  const download = await downloading;
  const text = await readFile(await download.path(), "utf8");
  assert.equal(download.suggestedFilename(), "õunaaed.json");
  assert.equal((JSON.parse(text) as { terrain: string[] }).terrain[6], "..........~..........");
  await classroom.api("POST", "rooms", { game: "bloom", level_file: text });
  await tab.tap("close");

  await tab.fill("title", "Another");
  await pick(tab, "õunaaed.json", text);
  await tab.widget("title", (box) => box.value === "Õunaaed");
});

test("a broken or huge file, picked or dropped, is explained and changes nothing", async () => {
  const tab = await classroom.open("/?solo=bloom", laptop);
  await openFileTab(tab);

  await pick(tab, "huge.json", " ".repeat(2_000_000));
  await tab.widget("reason", (reason) => reason.label.includes("12 kB"));
  await tab.tap("close");

  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"version": 1, "land": "moon"}'], "broken.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await tab.widget("detail", (detail) => detail.label.startsWith("land must be one of"));
  await tab.tap("close");
  await tab.widget("undo", (undo) => !undo.enabled);
});
