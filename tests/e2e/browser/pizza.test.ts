import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/programs";
import { Classroom, type Device } from "./classroom";

const classroom = Classroom.forThisFile();

const phoneOnItsSide: Device = { width: 640, height: 360, touch: true };

interface Overview {
  pupils: { latest_run: { stats: Record<string, number> } }[];
}

test("touch alone walks, dashes, fires and chooses an upgrade", async (t) => {
  const room = await classroom.openRoom({ game: "pizza", settings: { questions: "off" } });
  await classroom.control(room, "start");
  const tab = await classroom.open(`/join/${room.code}?name=Mia`, phoneOnItsSide);
  const touch = await tab.fingers();
  const stat = async (name: string) => {
    const { pupils } = await classroom.api<Overview>("GET", `rooms/${room.id}`);
    return pupils[0]?.latest_run.stats[name] ?? 0;
  };
  await tab.tap("story-skip");
  await tab.tap("start-run");
  await tab.widget("coach");

  const left = { id: 1, x: 160, y: 280 };
  await touch("touchStart", [left]);
  await touch("touchMove", [{ ...left, x: 110 }]);
  const { x, y, width, height } = await tab.widget("dash");
  const dash = { id: 2, x: x + width / 2, y: y + height / 2 };
  await touch("touchStart", [{ ...left, x: 110 }, dash]);
  await tab.widget("dash", ({ value }) => value === "recharging");
  await touch("touchEnd", []);
  // This tip follows only once the mage has walked.
  await tab.widget("coach", ({ label }) => label.includes("Drag on the right"));
  assert.ok((await stat("clock_ms")) < 14_000);

  await tab.tap("auto-aim");
  const defeated = await stat("kills.1");
  const right = { id: 3, x: 480, y: 280 };
  await touch("touchStart", [right]);
  let turn = 0;
  await eventually(async () => {
    turn += 0.2;
    const rim = { x: right.x + 44 * Math.cos(turn), y: right.y + 44 * Math.sin(turn) };
    await touch("touchMove", [{ ...right, ...rim }]);
    assert.ok((await stat("kills.1")) > defeated, "No pizza has been hit.");
  });
  await tab.screenshot("pizza-touch");
  await touch("touchEnd", []);
  await tab.tap("auto-aim");

  classroom.school.startBots(room.code, { count: 3, seconds: 120 });
  const offer = await tab.widget("offer-2");
  await tab.screenshot("pizza-upgrade");
  await tab.tap("offer-2");
  const name = offer.label.slice(0, offer.label.indexOf("."));
  await tab.widget("abilities", ({ label }) => label.includes(name));

  const fetched = await tab.bytesFetched("/pizza");
  t.diagnostic(`${fetched} bytes for the game`);
  assert.ok(fetched > 100_000 && fetched <= 3_000_000, `The game took ${fetched} bytes.`);
});
