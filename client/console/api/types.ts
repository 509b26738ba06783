// The JSON of the teacher's routes, as docs/openapi.yaml describes it.
import type { Label } from "../words/label";

export interface Teacher {
  name: string;
  administrator: boolean;
}

export interface Session {
  teacher: Teacher | null;
  setup_needed: boolean;
}

export interface ServerInfo {
  version: string;
  pupil_addresses: string[];
}

export type SettingValue = string | number;
export type Settings = Record<string, SettingValue>;

interface SettingBase {
  key: string;
  label: Label;
  default: SettingValue;
  applies: "always" | "graded_banks" | "own_banks";
}

interface ChoiceSetting extends SettingBase {
  choices: { value: string; label: Label }[];
}

interface NumberSetting extends SettingBase {
  min: number;
  max: number;
}

export type SettingSpec = ChoiceSetting | NumberSetting;

export interface Game {
  id: string;
  title: Label;
  columns: { stat: string; label: Label }[];
  settings: SettingSpec[];
  takes_level_files: boolean;
  terms: Record<string, Label>;
  class_view: "progress" | "squads" | "race";
}

export interface CheckedLevel {
  title: string;
  file: string;
}

export type RoomState = "lobby" | "running" | "paused" | "ended";
export type RoomCommand = "start" | "pause" | "resume" | "end";

interface RoomBase {
  id: string;
  code: string;
  game: string;
  bank: string;
  bank_title: string;
  state: RoomState;
  created_at: string;
  kind: "lesson" | "homework" | "rehearsal";
  class: { id: string; name: string } | null;
  /** The id of the lesson that it was opened from. */
  lesson: string | null;
  deadline: string | null;
}

export interface ListedRoom extends RoomBase {
  pupil_count: number;
  attempt_count: number;
  /** Why the server couldn't bring the room back. */
  set_aside: string | null;
}

export interface Run {
  /** From 1; 0 before the first run. */
  run: number;
  finished: boolean;
  won: boolean;
  score: number;
  steps_done: number;
  steps: number;
  stats: Record<string, number>;
}

export interface Pupil {
  id: string;
  name: string;
  connected: boolean;
  questions_tried: number;
  first_tries_right: number;
  wrong_tries_now: number;
  runs_finished: number;
  runs_won: number;
  latest_run: Run;
  /** Pupils who play together have the same. Null until the room starts. */
  match: number | null;
  status: "removed" | "done" | "offline" | "guessing" | "stuck" | "playing";
  supports: { read_aloud: boolean; no_clock: boolean; large_text: boolean };
  /** How many questions a retry would send them. */
  misses: number;
  /** They have handed in the question that the class is doing together. */
  answered: boolean;
}

/** A game for a room to play. "quiz" is questions with no game. */
export interface Step {
  game: string;
  bank?: string;
  settings?: Settings;
  level_file?: string;
  /** Without any, the whole bank. */
  topics?: string[];
}

export interface Lesson {
  id: string;
  title: string;
  /** The id of the class that it is for. */
  class: string | null;
  steps: Step[];
  created_at: string;
}

/** What a new room takes besides its first step. */
export interface Opening {
  class?: string;
  lesson?: string;
  lesson_step?: number;
  options?: Partial<RoomOptions>;
  /** Makes it homework. */
  deadline?: string;
  /** Makes it a rehearsal. */
  pretend_pupils?: number;
}

export interface PersonalLink {
  pupil_id: string;
  name: string;
  path: string;
}

export interface Topic {
  id: string;
  /** 0 in a bank that has no grades. */
  grade: number;
  category: string;
  skill: string;
  category_label: Label;
  skill_label: Label;
  questions: number;
  /** Some of its questions have new numbers at each asking. */
  generated: boolean;
}

export interface RoomOptions {
  muted: boolean;
  locked: boolean;
  approval: boolean;
  naming: "typed" | "generated" | "roster";
}

/** Somebody who waits for the teacher to let them in. */
export interface Knock {
  id: number;
  name: string;
  reason: "newcomer" | "other_device" | "wrong_pictures" | "removed";
}

export interface Showing {
  view: "play" | "invitation" | "missed" | "lines";
  item: string | null;
  revealed: boolean;
}

/** Questions that the class does together. */
export interface Quiz {
  phase: "waiting" | "asking" | "revealed" | "finished";
  /** From 1; 0 while waiting. */
  number: number;
  questions: number;
  seconds: number;
  seconds_left: number;
  answered: number;
  own_numbers: boolean;
  question: { id: string; text: string; picture: string; expected: string } | null;
}

export interface Room extends RoomBase {
  settings: Settings;
  level_title: string | null;
  storage_problem: string | null;
  hold: "storage" | "players" | "countdown" | null;
  pupils: Pupil[];
  /** What the present step was begun with. */
  topics: string[];
  level_file: string | null;
  /** Counts the room's games, from 0. */
  step: number;
  /** Which of its lesson's steps it last began. */
  lesson_step: number | null;
  options: RoomOptions;
  absent: { id: string; name: string }[];
  waiting: Knock[];
  showing: Showing;
  /** The ids of the questions that count for nothing. */
  voided: string[];
  quiz: Quiz | null;
}

export interface SkillTally {
  category: string;
  skill: string;
  asked: number;
  first_tries_right: number;
}

interface QuestionTally extends SkillTally {
  question: string;
  expected: string;
}

export interface MisconceptionTally {
  misconception: string;
  first_tries: number;
}

/** A point, or the line y = ax + b. */
export type Figure = { x: number; y: number } | { a: number; b: number };

export interface ClassGraph {
  id: string;
  question: string;
  expected: string;
  pupils: number;
  axes: { left: number; right: number; bottom: number; top: number };
  given: Figure[];
  solution: Figure;
  misconceptions: MisconceptionTally[];
  answers: { answer: string; correct: boolean; pupils: number; figures: Figure[] }[];
}

export interface Summary {
  /** Most missed first. */
  questions: QuestionTally[];
  skills: SkillTally[];
  misconceptions: MisconceptionTally[];
  graphs: ClassGraph[];
}
