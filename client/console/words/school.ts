import { asProblem, Problem } from "../api/problem";
import { worded } from "./format";
import { useWordsOf } from "./language";
import { schoolEn, type SchoolWords } from "./school_en";
import { schoolEt } from "./school_et";

export const schoolWords = { en: schoolEn, et: schoolEt };

export function useSchoolWords(): SchoolWords {
  return useWordsOf(schoolWords);
}

/** A `catch` for a request whose error `code` has a narrower meaning, that of `meant`. */
export function meaning(code: string, meant: keyof SchoolWords["problems"]) {
  return (error: unknown): never => {
    const problem = asProblem(error);
    throw problem.code === code ? new Problem(meant, problem.message, problem.status) : problem;
  };
}

/** A `catch` for a widget that shows a request's failure by itself. */
export function inWords(words: SchoolWords) {
  return (error: unknown): never => {
    const problem = asProblem(error);
    throw worded(problem, words) ?? problem;
  };
}
