import assert from "node:assert/strict";

import type { Room } from "../../../client/console/api/types";
import type { Lesson } from "../console/lesson";
import { eventually } from "../support/programs";

/** They know the game's questions, and not the exit ticket's. */
export const players = ["Anu", "<b>Ben</b>"];
/** They know the exit ticket's, and guess in the game. */
export const thinkers = ["Cleo", "Õie"];
export const absentee = "Dan";

const gameQuestions = `$CATEGORY: Nature
Which is a bird?{=owl ~bat ~bee ~fox}

Which is a fish?{=pike ~seal ~frog ~crab}

Which is a tree?{=oak ~moss ~fern ~reed}

Which is an insect?{=ant ~worm ~snail ~spider}
`;

const ticketQuestions = `$CATEGORY: Sums
What is 60 × 7?{#420}

What is 90 + 9?{#99}

What is 100 − 1 − 1?{#98}
`;

export interface StoredTry {
  pupil: string;
  question: string;
  correct: boolean;
  try: number;
  step: number;
}

/** Calls a route as the teacher who is signed in. A text is sent as a file. */
export async function call<T>(lesson: Lesson, path: string, body?: object | string): Promise<T> {
  const { url } = lesson.school;
  const reply = await lesson.teacher.page.request.fetch(`${url}/api/v1/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { origin: url },
    data: body,
  });
  assert.ok(reply.ok(), `${path}: ${await reply.text()}`);
  return (await reply.json()) as T;
}

/** Bots play the doors and then take an exit ticket, in a room that is left ended. */
export async function playLesson(lesson: Lesson): Promise<Room> {
  const { school } = lesson;
  const pupils = [...players, ...thinkers, absentee];
  const group = await call<{ id: string }>(lesson, "classes", { name: "4B", pupils });
  const upload = async (name: string, text: string) =>
    (await call<{ id: string }>(lesson, `banks?filename=${name}.gift`, text)).id;
  const room = await call<Room>(lesson, "rooms", {
    game: "doors",
    bank: await upload("Nature", gameQuestions),
    settings: { questions: 4 },
    class: group.id,
  });
  const path = `rooms/${room.id}`;
  const sendIn = (names: string[], known: string, label: string) =>
    school.startBots(room.code, {
      count: names.length,
      seconds: 120,
      "think-ms": 20,
      names: school.writeFile(`${label}.txt`, names.join("\n")),
      answers: school.writeFile(`${label}.gift`, known),
    });
  const bots = [sendIn(players, gameQuestions, "a"), sendIn(thinkers, ticketQuestions, "b")];
  const until = (holds: (now: Room) => boolean) =>
    eventually(async () => assert.ok(holds(await call<Room>(lesson, path))));

  await until((now) => now.pupils.length === 4);
  await call(lesson, `${path}/start`, {});
  await until((now) =>
    now.pupils.every(({ name, runs_won, questions_tried }) =>
      players.includes(name) ? runs_won > 0 : questions_tried > 2,
    ),
  );
  const bank = await upload("Ticket", ticketQuestions);
  const settings = { pace: "own", questions: 3 };
  await call(lesson, `${path}/steps`, { game: "quiz", bank, settings });
  await until((now) => now.step === 1 && now.pupils.every(({ status }) => status === "done"));
  await call(lesson, `${path}/end`, {});
  await Promise.all(bots.map((bot) => bot.stop()));
  return room;
}
