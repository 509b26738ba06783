import assert from "node:assert/strict";

import { eventually } from "../support/programs";
import type { Classroom, Room } from "./classroom";
import type { PupilTab, Widget } from "./pupil_tab";

export const questions = {
  single: "Which animal barks?",
  multiple: "Which numbers are even?",
  trueFalse: "Ice floats on water.",
  text: "What is Estonian for an apple?",
  number: "What is half of one?",
};

const giftAnswers: Record<keyof typeof questions, string> = {
  single: "{=dog ~cat ~cow ####Dogs bark, and cats miaow.}",
  multiple: "{~%50%2 ~%-100%3 ~%50%4 ~%-100%5}",
  trueFalse: "{TRUE}",
  text: "{=õun}",
  number: "{#0.5}",
};

type Kind = keyof typeof questions;
export const allKinds = Object.keys(questions) as Kind[];

interface Overview {
  pupils: { name: string }[];
}

export interface Attempt {
  pupil: string;
  question: string;
  answer: string;
  correct: boolean;
}

/** A room whose uploaded bank has one question of each of these kinds. */
export class Quiz {
  private constructor(
    private readonly classroom: Classroom,
    readonly room: Room,
  ) {}

  static async open(classroom: Classroom, kinds: Kind[]): Promise<Quiz> {
    const gift = kinds.map((kind) => `${questions[kind]} ${giftAnswers[kind]}\n`).join("\n");
    const bank = await classroom.api<{ id: string }>("POST", "banks?filename=quiz.gift", gift);
    return new Quiz(classroom, await classroom.openRoom({ bank: bank.id }));
  }

  static async started(classroom: Classroom, kinds: Kind[]): Promise<Quiz> {
    const quiz = await Quiz.open(classroom, kinds);
    await classroom.control(quiz.room, "start");
    return quiz;
  }

  /** What the room's QR code holds. */
  get link(): string {
    return `/join/${this.room.code}`;
  }

  attempts(): Promise<Attempt[]> {
    return this.classroom.api("GET", `rooms/${this.room.id}/attempts`);
  }

  /** Waits until the teacher has exactly these tries, each as "pupil: answer". */
  teacherSees(expected: string[]): Promise<void> {
    return eventually(async () => {
      const tries = (await this.attempts()).map(({ pupil, answer }) => `${pupil}: ${answer}`);
      assert.deepEqual(tries, expected);
    });
  }

  async pupils(): Promise<string[]> {
    const { pupils } = await this.classroom.api<Overview>("GET", `rooms/${this.room.id}`);
    return pupils.map((pupil) => pupil.name).sort();
  }
}

export async function giveName(tab: PupilTab, name: string): Promise<void> {
  await tab.fill("name", name);
  await tab.tap("submit");
}

export function board(tab: PupilTab, text: string): Promise<Widget> {
  return eventually(async () => {
    const boards = (await tab.widgets()).filter((widget) => widget.id.startsWith("board-"));
    const found = boards.find((widget) => widget.label === text);
    assert.ok(found, `No board says "${text}".`);
    return found;
  });
}

export async function tapBoard(tab: PupilTab, text: string): Promise<void> {
  await tab.tap((await board(tab, text)).id);
}

export async function markedWrong(tab: PupilTab, text: string): Promise<void> {
  await tab.widget((await board(tab, text)).id, (widget) => widget.value === "wrong answer");
}
