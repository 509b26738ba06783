import { useWordsOf } from "./language";
import { replayEn, type ReplayWords } from "./replay_en";
import { replayEt } from "./replay_et";

export function useReplayWords(): ReplayWords {
  return useWordsOf({ en: replayEn, et: replayEt });
}
