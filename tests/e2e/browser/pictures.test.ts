import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/programs";
import { Classroom, phone } from "./classroom";
import { flagPicture, flagPixels } from "./flag";
import { type Attempt, tapBoard } from "./quiz";

const classroom = Classroom.forThisFile();

test("a pupil sees a teacher's own picture at a door, and enlarges it with a tap", async () => {
  const tab = await classroom.newTab(phone);
  const source = `data:image/png;base64,${(await flagPicture(tab.page)).toString("base64")}`;
  const question = `Whose flag is this? <img src="${source}" alt="Three stripes">`;
  const gift = `[html]${question.replaceAll(/[=:]/g, "\\$&")} {=Estonia ~Finland ~Latvia}\n`;
  const bank = await classroom.api<{ id: string }>("POST", "banks?filename=flags.gift", gift);
  const room = await classroom.openRoom({ bank: bank.id });
  await classroom.control(room, "start");
  const blueIn = (id: string, least: number) =>
    eventually(async () => {
      const pixels = await flagPixels(tab.page, tab.element(id));
      assert.ok(pixels > least, `"${id}" has ${pixels} pixels of the flag's blue.`);
      return pixels;
    });

  await tab.visit(`/join/${room.code}?name=Mari`);
  await tab.widget("question-picture", ({ label }) => label.includes("Three stripes"));
  await tab.screenshot("phone-own-picture");
  const small = await blueIn("question-picture", 1000);

  await tab.tap("question-picture");
  await tab.widget("large-picture");
  await blueIn("large-picture", 1.5 * small);
  await tab.screenshot("phone-large-picture");

  await tab.tap("picture-done");
  await tab.gone("large-picture");
  await tapBoard(tab, "Estonia");
  await eventually(async () => {
    const tries = await classroom.api<Attempt[]>("GET", `rooms/${room.id}/attempts`);
    assert.deepEqual(
      tries.map(({ answer, correct }) => [answer, correct]),
      [["Estonia", true]],
    );
  });
});
