import assert from "node:assert/strict";
import { test } from "node:test";

import { Classroom, phone } from "./classroom";
import type { PupilTab } from "./pupil_tab";
import { board, giveName, markedWrong, Quiz, tapBoard } from "./quiz";
import { Wifi } from "./wifi";

const classroom = Classroom.forThisFile();

/** Chromium's own line about a connection that broke. */
const socketFailed = /WebSocket connection to .* failed/;

async function seated(quiz: Quiz, tab: PupilTab, name: string): Promise<PupilTab> {
  await tab.visit(quiz.link);
  await giveName(tab, name);
  await tab.widget("question");
  return tab;
}

/** Headless Chromium never hides a tab, so the page is told that it is, and its scripts halted. */
async function sleepThrough(tab: PupilTab, meanwhile: () => Promise<void>): Promise<void> {
  const setHidden = (hidden: boolean) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const tools = await tab.page.context().newCDPSession(tab.page);
  await setHidden(true);
  await tools.send("Debugger.enable");
  const halted = new Promise((resolve) => tools.once("Debugger.paused", resolve));
  await Promise.all([tools.send("Debugger.pause"), halted]);
  await meanwhile();
  await tools.send("Debugger.disable");
  await setHidden(false);
}

test("a reload in mid-question keeps the seat, the tries and what is typed", async () => {
  const quiz = await Quiz.started(classroom, ["text"]);
  const tab = await seated(quiz, await classroom.newTab(phone), "Mari");
  await tab.fill("typed-answer", "pirn");
  await tab.tap("confirm");
  await tab.widget("feedback");
  await tab.fill("typed-answer", "õun");
  await tab.widget("confirm", (button) => button.enabled);

  await tab.reload();

  await tab.widget("feedback");
  await tab.widget("typed-answer", (field) => field.value === "õun");
  await tab.tap("confirm");
  await quiz.teacherSees(["Mari: pirn", "Mari: õun"]);
  assert.deepEqual(await quiz.pupils(), ["Mari"]);
});

test("an answer given as the link drops outlasts a reload and counts once", async (context) => {
  const quiz = await Quiz.started(classroom, ["single"]);
  const wifi = await Wifi.to(classroom.school.url);
  context.after(() => wifi.close());
  const tab = await classroom.newTab(phone);
  tab.origin = wifi.origin;
  tab.expectError(socketFailed);
  await seated(quiz, tab, "Mari");

  wifi.swallow();
  await tapBoard(tab, "cat");
  await tab.animate(100);
  wifi.fail();
  await tab.widget("reconnecting");
  await tab.screenshot("phone-reconnecting");
  await tab.reload();
  await tab.widget("reconnecting");
  await tab.screenshot("phone-coming-back");
  await quiz.teacherSees([]);
  wifi.mend();

  await markedWrong(tab, "cat");
  await tab.reload();
  await tapBoard(tab, "dog");
  await quiz.teacherSees(["Mari: cat", "Mari: dog"]);
});

test("a hidden tab that slept through a restart of the server goes on where it was", async () => {
  const quiz = await Quiz.started(classroom, ["single"]);
  const tab = await seated(quiz, await classroom.newTab(phone), "Mari");
  tab.expectError(socketFailed);
  await tapBoard(tab, "cow");
  await markedWrong(tab, "cow");

  await sleepThrough(tab, async () => {
    await classroom.server?.stop();
    classroom.server = await classroom.school.startServer();
  });

  await markedWrong(tab, "cow");
  await tapBoard(tab, "dog");
  await quiz.teacherSees(["Mari: cow", "Mari: dog"]);
});

test("a second tab takes the seat over, and the first takes it back", async () => {
  const quiz = await Quiz.started(classroom, ["single"]);
  const first = await seated(quiz, await classroom.newTab(phone), "Mari");
  const second = await classroom.open(quiz.link, first);

  await second.tap("seat-Mari");
  await tapBoard(second, "cat");
  await markedWrong(second, "cat");
  await first.page.bringToFront();
  await first.widget("taken-over");
  await first.screenshot("phone-taken-over");
  await first.tap("take-back");

  await markedWrong(first, "cat");
  await second.widget("taken-over");
  assert.deepEqual(await quiz.pupils(), ["Mari"]);
});

test("a shared tablet changes pupil, and never seats a newcomer as the last one", async () => {
  const quiz = await Quiz.started(classroom, ["single"]);
  const tab = await seated(quiz, await classroom.newTab(phone), "Mari");
  await tapBoard(tab, "cat");
  await markedWrong(tab, "cat");

  await tab.visit(quiz.link);
  await tab.widget("name", (field) => field.value === "");
  await giveName(tab, "Mari");
  await tab.widget("same-name");
  await tab.screenshot("phone-same-name");
  await tab.tap("other-pupil");
  await giveName(tab, "Mari K");
  await tapBoard(tab, "cow");
  await markedWrong(tab, "cow");

  await tab.tap("menu");
  await tab.widget("change-pupil", (button) => button.label === "Not Mari K?");
  await tab.screenshot("phone-menu");
  await tab.tap("change-pupil");
  await tab.widget("seat-Mari");
  await tab.screenshot("phone-change-pupil");
  await tab.tap("seat-Mari");

  await markedWrong(tab, "cat");
  assert.equal((await board(tab, "cow")).value, "");
  await quiz.teacherSees(["Mari: cat", "Mari K: cow"]);
});

test("solo play keeps its progress in the browser over a reload", async () => {
  const tab = await classroom.open("/", phone);
  let sockets = 0;
  tab.page.on("websocket", () => ++sockets);
  await tab.tap("solo-doors");
  await tab.tap("play");
  await tab.tap("wardrobe");
  await tab.tap("look-4");
  await tab.element("look-4").and(tab.page.getByRole("radio", { checked: true })).waitFor();

  await tab.reload();

  await tab.tap("play");
  await tab.tap("wardrobe");
  await tab.element("look-4").and(tab.page.getByRole("radio", { checked: true })).waitFor();
  assert.equal(sockets, 0);
});
