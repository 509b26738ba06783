// The JSON of the routes for banks and question files, as docs/openapi.yaml describes it.

export interface Bank {
  id: string;
  title: string;
  built_in: boolean;
  graded: boolean;
  language: string;
  questions: number;
  revision: string;
  created_at?: string;
}

export type Kind = "single" | "multiple" | "true_false" | "text" | "number";

interface QuestionBase {
  kind: Kind;
  text: string;
  picture?: string;
  grade?: number;
  category?: string;
  skill?: string;
  hint?: string;
  explanation?: string;
  read_aloud?: boolean;
  /** When set, the texts are templates, and each pupil gets their own `{values}`. */
  generator?: string;
}

/** As an import report lists it. */
export interface Question extends QuestionBase {
  options: string[];
  correct: string[];
  /** One for each of `correct`. */
  tolerance?: string[];
  /** One for each of `options`. */
  option_pictures?: string[];
  /** With pictures, the places of the right options. */
  correct_options?: number[];
}

export interface Answer {
  text: string;
  correct: boolean;
  feedback?: string;
  picture?: string;
  tolerance?: string;
}

/** With nothing left out, as the editor changes it. */
export interface QuestionSource extends QuestionBase {
  answers: Answer[];
}

export interface BankSource extends Omit<Bank, "questions"> {
  questions: QuestionSource[];
}

export interface Splice {
  at: number;
  remove: number;
  insert: QuestionSource[];
}

export interface BankChanges {
  title?: string;
  language?: string;
  graded?: boolean;
  splices?: Splice[];
}

export interface ChangedBank extends Bank {
  /** For each splice, its questions as they are now held. */
  inserted: QuestionSource[][];
}

export interface CheckedQuestion {
  question: QuestionSource;
  warnings: string[];
  /** For the address of `/preview`. */
  preview: string;
}

export type ExportFormat = "xlsx" | "gift" | "archive";

interface Skipped {
  where: string;
  reason: string;
}

export interface ImportReport {
  format: string;
  title: string;
  questions: Question[];
  skipped: Skipped[];
  warnings: string[];
}

export interface ImportChoices {
  format?: string;
  separator?: string;
  card_separator?: string;
  swap_sides?: boolean;
  sheet?: string;
  header_row?: number;
  columns?: string[];
  keys?: string;
}

export interface ImportLayout extends Required<ImportChoices> {
  sheets: string[];
  samples: { row: number; cells: string[] }[];
}

export type ImportPreview = { layout: ImportLayout } & (
  | (ImportReport & { problem?: undefined })
  | { problem: { code: string; message: string } }
);
