import { Problem } from "../api/problem";
import { lookUp } from "./format";
import { useWordsOf } from "./language";
import { replayEn, type ReplayWords } from "./replay_en";
import { replayEt } from "./replay_et";

export function useReplayWords(): ReplayWords {
  return useWordsOf({ en: replayEn, et: replayEt });
}

/** The problem in these words, where they have it, for the widgets that show problems. */
export function worded(problem: Problem | undefined, words: ReplayWords): Problem | undefined {
  const message = problem && lookUp(words.problems, problem.code);
  return message ? new Problem("worded", message, problem.status) : problem;
}
