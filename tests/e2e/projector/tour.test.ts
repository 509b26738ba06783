// Every screen of the projector, with bots as the class.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import type { Room, Step } from "../../../client/console/api/types";
import { flagPicture, flagPixels } from "../browser/flag";
import { audit } from "../support/chromium";
import { eventually } from "../support/programs";
import { Classroom, inspect, press, sees } from "./wall";

const names = `Maria,Uku,Sofia,Rasmus,Mia,Oliver,Hanna-Liisa,Robin,Emma,Kaspar,Lenna,Hugo,Saara,\
Mattias,Nora,Joosep,Eliise,Aleksander Kristofer,Olivia,Märt,Loore,Henri,Arabella,Tõnis`.split(",");

const pictured = `Question,Picture,Correct answer,Wrong answer 1,Wrong answer 2,Explanation
How many apples?,red-apple*7 plus green-apple*5,12,11,2,7 and 3 make ten. Two more make 12.
What do these show?,clock:3:30 fraction:1:4 rectangle:5:3,\
"A time, a fraction and a shape",Four different kinds of clocks,Nothing at all,\
${"Look at each of them in turn and name it before you choose. ".repeat(5)}
Which formula fits the table?,"table:0,1:1,3:2,5:3,?",y = 2x + 1,y = x + 2,y = 2x,b is 1.
Type the capital of Estonia.,,Tallinn,,,It lies on the north coast.
`;

interface Scene {
  classroom: Classroom;
  room: Room;
  wall: Page;
  desk: Page;
}

function begin({ classroom, room }: Scene, step: Step): Promise<Room> {
  return classroom.call("POST", `rooms/${room.id}/steps`, step);
}

async function corridor({ classroom, room, wall, desk }: Scene): Promise<void> {
  await sees(wall, `${names.length} are here`);
  await inspect(wall, "invitation");
  await classroom.call("POST", `rooms/${room.id}/start`);
  await wall.getByRole("img", { name: /^[4-9] of 15$/ }).first().waitFor();
  assert.equal(await wall.locator(".lane").count(), names.length);
  await inspect(wall, "corridor");

  await press(wall, "Show one class total");
  await sees(wall, `/ ${15 * names.length}`);
  assert.doesNotMatch(await wall.locator("main").innerText(), /Uku/);
  await inspect(wall, "total");
  await press(wall, "Show each pupil");

  await classroom.call("POST", `rooms/${room.id}/pause`);
  await sees(wall, "Eyes on the teacher!");
  await inspect(wall, "frozen");

  await press(desk, "Most missed");
  await sees(wall, "1 of 3");
  await press(desk, "Reveal the answer");
  await sees(wall, /got it right/);
  await inspect(wall, "missed");
  await audit(desk, "the projector's panel");
  await press(desk, "Next");
  await sees(wall, "2 of 3");
  assert.equal(await wall.locator(".verdict, .explanation").count(), 0);
}

async function askAndReveal({ wall, desk }: Scene, cue: string, name: string): Promise<void> {
  await press(desk, cue);
  await sees(wall, /^[1-9]\d* of \d+ answered$/);
  await inspect(wall, `${name}-asked`);
  await sees(wall, `${names.length} of ${names.length} answered`);
  await press(desk, "Reveal the answer");
  await sees(wall, `of ${names.length} got it right`);
  await inspect(wall, `${name}-revealed`);
}

async function quiz(scene: Scene): Promise<void> {
  const { classroom, wall, desk } = scene;
  const bank = await classroom.call("POST", "banks?filename=pictured.csv", pictured);
  await begin(scene, { game: "quiz", bank: bank.id, settings: { seconds: 60, leaderboard: "on" } });
  await sees(wall, "4 questions");
  await askAndReveal(scene, "Ask the first question", "icons");
  await audit(desk, "the quiz's controls");
  for (const name of ["figures", "table", "typed"]) {
    await askAndReveal(scene, "Next question", name);
  }
  await press(desk, "Finish");
  await sees(wall, "That was the last question!");
  await inspect(wall, "leaders");
}

async function linearFunctions(scene: Scene): Promise<void> {
  const topics = await scene.classroom.call<{ id: string; skill: string }[]>(
    "GET",
    "banks/linear-en/topics",
  );
  const numbers = { formula_from_graph: "own", graph_from_formula: "same" };
  for (const [skill, whose] of Object.entries(numbers)) {
    const chosen = topics.filter((topic) => topic.skill === skill).map(({ id }) => id);
    const settings = { questions: 1, numbers: whose, leaderboard: "on" };
    await begin(scene, { game: "quiz", bank: "linear-en", topics: chosen, settings });
    await askAndReveal(scene, "Ask the first question", skill);
  }
}

async function ownPictureAndRetry(scene: Scene): Promise<void> {
  const { classroom, room, wall } = scene;
  const source = `data:image/png;base64,${(await flagPicture(wall)).toString("base64")}`;
  const question = `Whose flag is this? <img src="${source}" alt="Three stripes">`;
  const gift = `[html]${question.replaceAll(/[=:]/g, "\\$&")} {=Estonia ~Finland ~Latvia}\n`;
  const bank = await classroom.call("POST", "banks?filename=flags.gift", gift);
  await begin(scene, { game: "quiz", bank: bank.id });
  await askAndReveal(scene, "Ask the first question", "own-picture");
  const flag = wall.getByRole("img", { name: "Three stripes" });
  await eventually(async () => assert.ok((await flagPixels(wall, flag)) > 10_000));

  await begin(scene, { game: "quiz", bank: "linear-en", settings: { pace: "retry" } });
  await sees(wall, /^(Another go, together|We did it!)$/);
  assert.doesNotMatch(await wall.locator("main").innerText(), /Uku/);
  await inspect(wall, "retry");

  await classroom.call("PATCH", `rooms/${room.id}`, { locked: true });
  await classroom.call("PUT", `rooms/${room.id}/showing`, { view: "invitation" });
  await sees(wall, "The room is locked");
  await inspect(wall, "locked");
  await classroom.call("PATCH", `rooms/${room.id}`, { locked: false });
}

async function games(scene: Scene): Promise<void> {
  const { classroom, room, wall, desk } = scene;
  const aiming = { level: "1-3", board: "whole_class", aiming: "write" };
  await begin(scene, { game: "bloom", settings: aiming });
  await eventually(async () => {
    const path = `rooms/${room.id}/projector`;
    const { lines } = await classroom.call<{ lines: { pupils: number }[] }>("GET", path);
    assert.equal(lines[0]?.pupils, names.length);
  });
  await press(desk, "Lines");
  await sees(wall, `First tries of ${names.length} pupils`);
  assert.equal(await wall.locator(".right, .wrong, .solution").count(), 0);
  await inspect(wall, "lines");
  await press(desk, "Reveal the answer");
  await wall.locator(".solution polyline").waitFor({ state: "attached" });
  await inspect(wall, "lines-revealed");

  await begin(scene, { game: "pizza", settings: { squad: 4, level: "ritual", questions: "off" } });
  await sees(wall, /^0:0[3-9]$/);
  assert.equal(await wall.locator(".squad").count(), names.length / 4);
  await inspect(wall, "squads");

  await begin(scene, { game: "hotel" });
  await wall.locator(".score .medal").first().waitFor();
  await inspect(wall, "race");
  await classroom.call("POST", `rooms/${room.id}/end`);
  await sees(wall, "Thank you for playing.");
  await inspect(wall, "ended");
}

test("every screen fits a wide projector and an old one, in both languages", async (context) => {
  const classroom = await Classroom.open(context);
  const room = await classroom.call("POST", "rooms", { game: "doors" });
  const { path } = await classroom.call<{ path: string }>("POST", `rooms/${room.id}/projector`);
  const wall = await classroom.page(path);
  const desk = await classroom.page(`/teacher#room=${room.id}`);
  classroom.school.startBots(room.code, {
    count: names.length,
    names: classroom.school.writeFile("names.txt", names.join("\n")),
    seconds: 900,
    "think-ms": 700,
    skill: "novice",
  });

  for (const part of [corridor, quiz, linearFunctions, ownPictureAndRetry, games]) {
    await part({ classroom, room, wall, desk });
  }
  assert.deepEqual(classroom.errors, []);
});
