import assert from "node:assert/strict";
import { test } from "node:test";

import { arrive } from "./account";
import { type Lesson, teach } from "./lesson";
import { eventually } from "../support/programs";

async function loseTheServer({ school, server, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  let running = server;

  await step("after a crash the teacher sees a game wait for its players", async () => {
    await teacher.post("rooms", { game: "hotel" });
    await page.getByRole("link", { name: /\d{3} \d{3}/ }).click();
    const code = await teacher.roomCode();
    const bots = school.startBots(code, { count: 3, seconds: 120 });
    await teacher.tiles().nth(2).waitFor();
    await teacher.button("Start the game").click();
    await teacher.button("Freeze").waitFor();
    await teacher.finishesLoading();
    await running.stop("SIGKILL");
    await bots.stop("SIGKILL");
    await teacher.sees("No connection", page.getByRole("status"));
    running = await school.startServer();

    await teacher.sees("the game is waiting for its players");
    await teacher.sees("On hold", page.getByRole("status"));
    await teacher.inspect("room-regrouping");
    await teacher.button("Go on without them").click();
    await teacher.button("Go on without them").waitFor({ state: "hidden" });
  });

  await step("a room that can't be restored says so, and keeps its results", async () => {
    await running.stop("SIGKILL");
    await school.damageRooms();
    await school.startServer();

    await teacher.sees("This room couldn’t be brought back");
    await teacher.inspect("room-set-aside");
    const answers = await teacher.download(page.getByRole("link", { name: /Download answers/ }));
    assert.match(answers.content.toString(), /pupil/i);
  });

  await step("the start page tells of it until the teacher ends it", async () => {
    await page.goto(`${school.url}/teacher`);
    await teacher.sees(/Room \d{3} \d{3} couldn’t be brought back/);
    await teacher.inspect("home-set-aside");
    await page.getByRole("link", { name: "See the room" }).click();
    await teacher.button("End the game").click();
    await teacher.button("End the game").waitFor({ state: "hidden" });
    await page.goto(`${school.url}/teacher`);
    await teacher.sees("Ended");
    assert.equal(await page.getByText("couldn’t be brought back").count(), 0);
  });
}

async function overloadTheServer({ school, server, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("an overloaded server says why it opens no room", async () => {
    await teacher.button("Open a room").waitFor();
    await teacher.finishesLoading();
    await server.stop();
    const config = school.writeFile("small.toml", "threads = 1\n[limits]\nbusiest_percent = 2");
    await school.startServer("--config", config);
    await teacher.post("rooms", { game: "pizza", settings: { swarm: 10_000 } });
    await page.getByRole("link", { name: /\d{3} \d{3}/ }).click();
    school.startBots(await teacher.roomCode(), { count: 1, seconds: 120 });
    await teacher.button("Start the game").click();
    await teacher.goTo("Start");
    await eventually(async () => {
      const metrics = await page.request.get(`${school.url}/metrics`);
      assert.match(await metrics.text(), /^chalkade_overloaded 1$/m);
    });

    await teacher.button("Open a room").click();
    await teacher.sees("The server is too busy to open another room");
    await teacher.inspect("home-overloaded");
  });
}

test("a teacher is told what became of a room after a crash", (context) =>
  teach(context, [arrive, loseTheServer]));

test("a teacher is told when the server is full", (context) =>
  teach(context, [arrive, overloadTheServer]));
