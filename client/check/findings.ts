/** `error` stops the game, and `warning` only limits it. */
export type Tone = "good" | "warning" | "error" | "neutral";

/** Everything that the check can find. */
export const tones = {
  checking: "neutral",
  browserNew: "good",
  browserOld: "error",
  wasmRuns: "good",
  wasmMissing: "error",
  wasmRefused: "error",
  graphicsFast: "good",
  graphicsSoftware: "warning",
  graphicsMissing: "error",
  socketWorks: "good",
  socketMissing: "error",
  socketBlocked: "error",
  socketCut: "error",
  socketOrigin: "error",
  serverLost: "error",
  filesArrive: "good",
  filesNotBuilt: "error",
  filesBlocked: "error",
  delayShort: "good",
  delayUneven: "warning",
  delayLong: "warning",
  delayUnknown: "neutral",
  storageWorks: "good",
  storageRefused: "warning",
  soundUntried: "neutral",
  soundAsking: "neutral",
  soundHeard: "good",
  soundUnheard: "warning",
  soundMissing: "warning",
  voicesBoth: "good",
  voicesOwn: "good",
  voicesOther: "warning",
  voicesNone: "warning",
} as const satisfies Record<string, Tone>;

export type Outcome = keyof typeof tones;

export interface Finding {
  outcome: Outcome;
  /** A figure or a name, the same in every language. */
  detail?: string;
}

export const topics = [
  "browser",
  "wasm",
  "graphics",
  "socket",
  "delay",
  "files",
  "storage",
  "sound",
  "voices",
] as const;

export type Topic = (typeof topics)[number];

export type Findings = Record<Topic, Finding>;

/** A failure is told at once; anything better waits for every check. */
export function verdictOf(findings: Findings): Tone {
  const outcomes = topics.map((topic) => findings[topic].outcome);
  if (outcomes.some((outcome) => tones[outcome] === "error")) {
    return "error";
  }
  if (outcomes.some((outcome) => outcome === "checking")) {
    return "neutral";
  }
  return outcomes.some((outcome) => tones[outcome] === "warning") ? "warning" : "good";
}
