import { useWordsOf } from "../words/language";
import { projectorEn, type ProjectorWords } from "../words/projector_en";
import { projectorEt } from "../words/projector_et";

export function useProjectorWords(): ProjectorWords {
  return useWordsOf({ en: projectorEn, et: projectorEt });
}
