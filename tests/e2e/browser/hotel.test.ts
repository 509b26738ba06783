import assert from "node:assert/strict";
import { test } from "node:test";

import { Classroom, type Device } from "./classroom";

const classroom = Classroom.forThisFile();

const phoneOnItsSide: Device = { width: 640, height: 360, touch: true };

/** Both doors lie past a square, so a delivery takes a jump. */
const annex = `hotel 1
name: Annex
bags: 2
seconds: 90
gold: 30
silver: 60
|.....................|
|.....................|
|.B.......#......D.D..|
`;

test("a bag is delivered by touch alone, and takes the lead of the race", async (t) => {
  const room = await classroom.openRoom({
    game: "hotel",
    settings: { questions: "off" },
    level_file: annex,
  });
  await classroom.control(room, "start");
  const rival = await classroom.open(`/join/${room.code}?name=Uku`, phoneOnItsSide);
  await rival.widget("begin");
  await rival.page.close();
  const tab = await classroom.open(`/join/${room.code}?name=Mia`, phoneOnItsSide);
  const touch = await tab.fingers();
  const fingerOn = async (id: string, finger: number) => {
    const { x, y, width, height } = await tab.widget(id);
    return { id: finger, x: x + width / 2, y: y + height / 2 };
  };
  await tab.tap("begin");

  const right = await fingerOn("go-right", 1);
  await touch("touchStart", [right]);
  await tab.widget("item", ({ label }) => label.startsWith("You carry"));
  await tab.widget("timer", ({ label }) => label <= "1:27");
  assert.equal((await tab.widget("bags-left")).label, "2 bags left");
  await tab.screenshot("hotel-touch");
  await touch("touchStart", [right, await fingerOn("jump", 2)]);
  await tab.widget("bags-left", ({ label }) => label === "1 bag left");
  await touch("touchEnd", []);
  assert.equal((await tab.widget("place")).label, "Place 1");
  await tab.screenshot("hotel-race-place");

  const fetched = await tab.bytesFetched("/hotel");
  t.diagnostic(`${fetched} bytes for the game`);
  assert.ok(fetched > 100_000 && fetched <= 3_000_000, `The game took ${fetched} bytes.`);
});
