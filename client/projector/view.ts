// The JSON of GET /projector/view, as docs/openapi.yaml describes it.
import type { Figure, RoomState } from "../console/api/types";
import type { Label } from "../console/words/label";

export interface Seated {
  seat: number;
  name: string;
}

export interface Ranked extends Seated {
  count: number;
  /** From 1. Those who are level share one. */
  place: number;
}

export interface Leaderboard {
  leaders: Ranked[];
  level_with_last: number;
}

export interface Slip {
  label: Label;
  count: number;
}

/** A board, or a typed answer. It has a count once the spread may be shown. */
export interface Bar {
  text: string;
  picture?: string;
  count?: number;
  correct?: boolean;
}

export interface Question {
  kind: "single" | "multiple" | "true_false" | "text" | "number";
  text: string;
  picture: string;
  language: string;
  /** Each pupil had other numbers. */
  is_example: boolean;
  options: Bar[];
  spread?: { answered: number; typed: Bar[]; other: number };
  reveal?: {
    expected: string;
    explanation: string;
    answered: number;
    right: number;
    slips: Slip[];
  };
}

export interface Squad {
  number: number;
  members: Seated[];
  state: "preparing" | "playing" | "away" | "won" | "over";
  /** In seconds. */
  steps_done: number;
  steps: number;
  coins: number;
  wins: number;
}

export interface QuizScreen {
  type: "quiz";
  phase: "waiting" | "asking" | "revealed" | "finished";
  number: number;
  questions: number;
  seconds: number;
  seconds_left: number;
  answered: number;
  pupils: number;
  voided: boolean;
  /** Null while each pupil is asked their own. */
  question: Question | null;
  leaderboard: Leaderboard | null;
}

export interface Lines {
  skill: Label | null;
  pupils: number;
  axes: { left: number; right: number; bottom: number; top: number };
  given: Figure[];
  answers: { answer: string; pupils: number; figures: Figure[]; correct?: boolean }[];
  reveal?: { expected: string; solution: Figure; slips: Slip[] };
}

/** `place` is from 1, or 0 for something that the teacher picked from outside the list. */
interface Listed {
  place: number;
  places: number;
}

export type Screen =
  | { type: "invitation"; pupils: Seated[] }
  | { type: "progress"; steps: number; pupils: (Seated & { furthest: number })[] }
  | { type: "retry"; done: number; steps: number }
  | { type: "squads"; squads: Squad[] }
  | { type: "race"; steps: number; racers: Ranked[] }
  | { type: "ended"; leaderboard: Leaderboard | null }
  | ({ type: "missed"; question: Question | null } & Listed)
  | ({ type: "lines"; graph: Lines | null } & Listed)
  | QuizScreen;

export type ScreenOf<Type extends Screen["type"]> = Extract<Screen, { type: Type }>;

export interface View {
  state: RoomState;
  step: number;
  game: { id: string; title: Label };
  /** The class's, or else the questions'. It can be empty. */
  language: string;
  locked: boolean;
  /** Null when a code would get nobody in. */
  joining: { code: string; addresses: string[] } | null;
  screen: Screen;
}
