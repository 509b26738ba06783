import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/programs";
import { Classroom, type Device, phone } from "./classroom";
import type { PupilTab } from "./pupil_tab";

const classroom = Classroom.forThisFile();

const smallTablet: Device = { width: 800, height: 480, touch: true };

interface Attempt {
  answer: string;
  correct: boolean;
  try: number;
  skill: string;
  misconception: string;
}

function numbersIn(text: string): number[] {
  return Array.from(text.replaceAll("−", "-").matchAll(/-?\d+/g), Number);
}

/** The place of the first tower that isn't aimed yet, which it opens. */
async function openTower(tab: PupilTab, name: string): Promise<number[]> {
  const tower = await eventually(async () => {
    const found = (await tab.widgets()).find(
      ({ id, label }) => id.startsWith("tower-") && label.includes(name),
    );
    assert.ok(found, `There is no ${name}.`);
    return found;
  });
  await tab.tap(tower.id);
  return numbersIn(tower.label);
}

async function typeOnKeypad(tab: PupilTab, text: string): Promise<void> {
  const names: Record<string, string> = { "-": "minus", "+": "plus", ",": "comma", "/": "slash" };
  for (const key of text) {
    await tab.tap(`aim-key-${names[key] ?? key}`);
  }
}

async function acceptTheCard(tab: PupilTab): Promise<void> {
  await tab.tap("target-1");
  await tab.tap("aim-confirm");
  await tab.gone("aim-panel");
}

async function purifyAsAdvised(tab: PupilTab): Promise<void> {
  const towers = (await tab.widgets()).filter(({ id }) => id.startsWith("tower-"));
  for (const { id } of towers.filter(({ label }) => label.includes("Infected"))) {
    await tab.tap(id);
    await tab.tap("purify");
    await tab.gone("purify");
    await tab.tap("cancel");
    await tab.gone("cancel");
  }
}

/** Whether the level ended with it. */
async function playWave(tab: PupilTab): Promise<boolean> {
  await tab.tap("start-wave");
  await tab.tap("pace-3");
  await tab.element("results").or(tab.element("start-wave")).waitFor({ state: "attached" });
  return (await tab.find("results")) !== undefined;
}

test("BLOOM's tutorial is won by touch alone, from the game's menu", async () => {
  const tab = await classroom.open("/?solo=bloom", smallTablet);
  await tab.tap("play");
  await tab.tap("story-skip");

  await openTower(tab, "Drop tower");
  await acceptTheCard(tab);
  const [x = 0, y = 0] = await openTower(tab, "Bomb tower");
  const { label } = await tab.widget("target-1");
  const [across = 0, up = 0] = numbersIn(label);
  await tab.tap("target-1");
  const spot = [
    x + (label.includes("left") ? -across : across),
    y + (label.includes("down") ? -up : up),
  ];
  await typeOnKeypad(tab, spot.join(","));
  await tab.screenshot("bloom-coordinates");
  await tab.tap("aim-confirm");
  await tab.tap("aim-done");

  while (!(await playWave(tab))) {
    await purifyAsAdvised(tab);
    await tab.tap("tray-drop");
    await tab.tap("place-2");
    await tab.tap("confirm-point");
    await acceptTheCard(tab);
  }

  assert.equal((await tab.widget("results")).label, "Victory!");
  await tab.screenshot("bloom-victory");
  await tab.visit("/?solo=bloom");
  await tab.tap("play");
  await tab.tap("start");
  await tab.widget("advice", (advice) => advice.label.includes("Now you choose"));
});

test("on a phone, a typo is no attempt, and a slip reaches the teacher by name", async (t) => {
  const settings = { level: "1-3", board: "whole_class" };
  const room = await classroom.openRoom({ game: "bloom", settings });
  await classroom.control(room, "start");
  const tab = await classroom.open(`/join/${room.code}?name=Mia`, phone);
  const [x = 0, y = 0] = await openTower(tab, "Drop tower");
  const [tx = 0, ty = 0] = numbersIn((await tab.widget("aim-target")).value);
  const [rise, run] = tx > x ? [ty - y, tx - x] : [y - ty, x - tx];
  const b = y - (rise * x) / run;
  const formula = (sign: number) => `${sign * rise}x/${run}${b < 0 ? "" : "+"}${b}`;

  await typeOnKeypad(tab, "x+");
  await tab.tap("aim-confirm");
  await tab.widget("aim-unreadable");
  await tab.tap("aim-key-erase");
  await tab.tap("aim-key-erase");
  await typeOnKeypad(tab, formula(-1));
  await tab.screenshot("bloom-phone-writing");
  await tab.tap("aim-confirm");
  await tab.widget("aim-again");
  await tab.screenshot("bloom-phone-slip");
  await tab.reload();
  await tab.widget("aim-advice-1");
  await typeOnKeypad(tab, formula(1));
  await tab.tap("aim-confirm");
  await tab.widget("aim-done");

  const attempts = await classroom.api<Attempt[]>("GET", `rooms/${room.id}/attempts`);
  assert.deepEqual(
    attempts.map((each) => [each.try, each.correct, each.skill]),
    [
      [1, false, "write_formula"],
      [2, true, "write_formula"],
    ],
  );
  assert.match(attempts[0]?.misconception ?? "", /slope_sign/);

  const fetched = await tab.bytesFetched("/bloom");
  t.diagnostic(`${fetched} bytes for the game`);
  assert.ok(fetched > 100_000 && fetched <= 3_000_000, `The game took ${fetched} bytes.`);
});
