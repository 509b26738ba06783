import { useState } from "preact/hooks";

import type { BankChanges, BankSource, QuestionSource, Splice } from "../api/bank_types";
import { asProblem } from "../api/problem";
import { api } from "../api/routes";
import { useLoaded } from "../api/use_loaded";

/** The questions after the splices, and the splices that would bring back those before. */
function spliced(before: QuestionSource[], splices: Splice[], inserted: QuestionSource[][]) {
  const questions = [...before];
  const inverse = splices.map(({ at, remove }, index): Splice => {
    const added = inserted[index] ?? [];
    return { at, remove: added.length, insert: questions.splice(at, remove, ...added) };
  });
  return { questions, inverse: inverse.reverse() };
}

/** What was just done, in words, and how to take it back. */
export interface Done {
  message: string;
  undo?: BankChanges;
}

export type Change = (changes: BankChanges, message: string) => Promise<void>;

/** A bank that saves each change at once. One that was changed elsewhere is loaded again. */
export function useBank(id: string) {
  const bank = useLoaded(() => api.bankSource(id), [id]);
  const [done, setDone] = useState<Done>();

  const change = async (before: BankSource, changes: BankChanges, message: string) => {
    try {
      const { inserted, ...entry } = await api.changeBank(id, before.revision, changes);
      const { questions, inverse } = spliced(before.questions, changes.splices ?? [], inserted);
      const { title, language, graded } = before;
      bank.replace({ ...entry, questions });
      setDone({ message, undo: { title, language, graded, splices: inverse } });
    } catch (error) {
      if (asProblem(error).code === "bank_changed") {
        setDone(undefined);
        bank.replace(await api.bankSource(id));
      }
      throw error;
    }
  };
  return { bank: bank.value, problem: bank.problem, done, setDone, change };
}

export function replacing(at: number, question: QuestionSource): Splice {
  return { at, remove: 1, insert: [question] };
}

/** From the last to the first, so that each place still holds. */
export function removing(places: number[]): Splice[] {
  return [...places].sort((a, b) => b - a).map((at) => ({ at, remove: 1, insert: [] }));
}

/** The first of them ends up at `to`, or as near as the bank's end allows. */
export function moving(questions: QuestionSource[], places: number[], to: number): Splice[] {
  const chosen = new Set(places);
  const insert = questions.filter((_, at) => chosen.has(at));
  const at = Math.max(0, Math.min(to, questions.length - insert.length));
  return [...removing(places), { at, remove: 0, insert }];
}
