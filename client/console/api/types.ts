// The JSON of the teacher's routes, as docs/openapi.yaml describes it.
import type { Label } from "../words/label";

export interface Teacher {
  name: string;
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

export interface ChoiceSetting extends SettingBase {
  choices: { value: string; label: Label }[];
}

export interface NumberSetting extends SettingBase {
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
}

export interface ListedRoom extends RoomBase {
  pupil_count: number;
  attempt_count: number;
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
}

export interface Room extends RoomBase {
  settings: Settings;
  level_title: string | null;
  storage_problem: string | null;
  pupils: Pupil[];
}

export interface SkillTally {
  category: string;
  skill: string;
  asked: number;
  first_tries_right: number;
}

export interface QuestionTally extends SkillTally {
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
