import type { Part, Report } from "../api/reports";
import type { Game } from "../api/types";
import { gameTitle } from "../steps/describe";
import { bankTitle } from "../words/format";
import { useWords, useWordsOf } from "../words/language";
import { type ReportWords, reportWordsInEnglish } from "../words/reports_en";
import { reportWordsInEstonian } from "../words/reports_et";

export function useReportWords(): ReportWords {
  return useWordsOf({ en: reportWordsInEnglish, et: reportWordsInEstonian });
}

/** Puts a report's ids into the teacher's language. */
export interface Naming {
  term: (id: string) => string;
  /** A bank without skills is summed up by its categories. */
  skill: (of: { category: string; skill: string }) => string;
  game: (id: string) => string;
  part: (part: Part) => string;
  bank: (part: Part) => string;
}

export function useNaming(terms: Report["terms"], games: Game[] = []): Naming {
  const common = useWords();
  const words = useReportWords();
  const term = (id: string) => terms[id]?.[common.language] ?? id;
  const game = (id: string) => gameTitle(id, games, common);
  const part = ({ step, games: played, first_tries, retries }: Part) => {
    if (step === null) {
      return played.map(game).join(", ");
    }
    const isRetry = first_tries.asked === 0 && retries.asked > 0;
    return `${step + 1}. ${isRetry ? words.retryStep : played.map(game).join(", ")}`;
  };
  return {
    term,
    skill: ({ category, skill }) => term(skill || category) || words.otherQuestions,
    game,
    part,
    bank: ({ bank, bank_title }) => bankTitle(bank, bank_title, common),
  };
}

/** What each section of the report's page is given. */
export interface SectionProps {
  report: Report;
  naming: Naming;
  onPupil: (id: string) => void;
}
