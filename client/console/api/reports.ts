import type { Label } from "../words/label";
import { request } from "./request";
import { query, url } from "./routes";
import type { Room, RoomState, Run } from "./types";

export interface Count {
  asked: number;
  right: number;
}

/** A `Count` where there are thousands of them. */
export type Pair = [asked: number, right: number];

/** A step of the room, or a room of the class. */
export interface Part {
  room: string;
  kind: Room["kind"];
  step: number | null;
  games: string[];
  bank: string;
  bank_title: string;
  at: string;
  first_tries: Count;
  retries: Count;
}

export interface Skill {
  category: string;
  skill: string;
  first_tries: Count;
  parts: [part: number, ...Pair][];
}

export interface PupilReport {
  id: string;
  name: string;
  rooms_joined: number;
  rooms_finished: number;
  first_tries: Count;
  retries: Count;
  /** For each of the report's skills, and each of its parts. */
  skills: Pair[];
  parts: Pair[];
}

export interface Misconception {
  id: string;
  first_tries: number;
  pupils: { id: string; first_tries: number }[];
}

export interface AnswerShare {
  /** Empty for a generated question. */
  answer: string;
  picture: string;
  correct: boolean;
  misconceptions: string[];
  count: number;
}

export interface QuestionSpread {
  id: string;
  kind: "single" | "multiple" | "true_false" | "text" | "number" | "task";
  generated: boolean;
  voided: boolean;
  category: string;
  skill: string;
  text: string;
  picture: string;
  expected: string;
  explanation: string;
  first_tries: Count;
  answers: AnswerShare[];
}

export interface Play {
  /** The pupil's. */
  id: string;
  runs: number;
  won: number;
  cut_short: number;
  best: Run;
}

export interface GameResults {
  game: string;
  step: number | null;
  pupils: Play[];
}

export interface Report {
  room: {
    id: string;
    code: string;
    kind: Room["kind"];
    state: RoomState;
    created_at: string;
    deadline: string | null;
  } | null;
  class: { id: string; name: string } | null;
  step: number | null;
  first_tries: Count;
  retries: Count;
  parts: Part[];
  /** The weakest first. */
  skills: Skill[];
  pupils: PupilReport[];
  misconceptions: Misconception[];
  /** The most missed first, and void ones last. */
  questions: QuestionSpread[];
  question_count: number;
  games: GameResults[];
  terms: Record<string, Label>;
}

export interface Answer {
  room: string;
  step: number;
  question_id: string;
  question: string;
  answer: string;
  expected: string;
  correct: boolean;
  try: number;
  counted: boolean;
  retry: boolean;
  voided: boolean;
  misconceptions: string[];
}

export type Scope = "room" | "class";

/** What a report covers: `step` narrows a room, and `from` and `to` a class. */
export interface View {
  scope: Scope;
  id: string;
  step?: number;
  from?: string;
  to?: string;
}

function address({ scope, id, ...narrowing }: View, parts: string[], fields: object = {}): string {
  const base = url(scope === "room" ? "rooms" : "classes", id, ...parts);
  return base + query({ ...narrowing, ...fields });
}

export const reportsApi = {
  report: (view: View) => request<Report>("GET", address(view, ["report"])),
  answers: (view: View, pupil: string) =>
    request<{ answers: Answer[]; complete: boolean }>(
      "GET",
      address(view, ["report", "pupils", pupil]),
    ),
  workbookUrl: (view: View, language: string) => address(view, ["report.xlsx"], { language }),
  tableUrl: (view: View, language: string, separator: string) =>
    address(view, ["report.csv"], { language, separator }),
  setVoid: (room: string, question: string, voided: boolean) =>
    request<Room>(voided ? "PUT" : "DELETE", url("rooms", room, "voided", question)),
};
