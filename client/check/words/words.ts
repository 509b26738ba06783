import type { Outcome, Tone, Topic } from "../findings";

export interface Explanation {
  says: string;
  /** What a teacher can try. */
  advice?: string;
  /** What to pass on, in the trade's own terms. */
  forIt?: string;
}

/** The values of `?why=`, with which the pupil's page sends a browser here. */
export type Reason = "browser" | "wasm" | "webgl" | "websocket" | "files" | "crash";

export interface Words {
  language: string;
  languageName: string;
  title: string;
  lead: string;
  sentHere: string;
  reasons: Record<Reason, string>;
  otherReason: string;
  verdicts: Record<Tone, { title: string; text: string }>;
  badges: Record<Tone, string>;
  topics: Record<Topic, string>;
  outcomes: Record<Outcome, Explanation>;
  advice: string;
  forIt: string;
  playChime: string;
  heard: string;
  unheard: string;
  readAloud: string;
  sample: string;
  again: string;
  toGame: string;
  address: string;
}
