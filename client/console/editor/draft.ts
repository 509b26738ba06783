/** A question while it is being written. */
import type { Answer, Kind, QuestionSource } from "../api/bank_types";
import { isTyped } from "../banks/question_preview";
import type { Words } from "../words/en";

export const mostAnswers = 12;

function blankAnswers(kind: Kind): Answer[] {
  if (kind === "true_false") {
    return ["true", "false"].map((text) => ({ text, correct: text === "true" }));
  }
  const count = kind === "text" || kind === "number" ? 1 : 4;
  return Array.from({ length: count }, (_, at) => ({ text: "", correct: at === 0 }));
}

/** Questions are written in runs, so a new one is of the kind and the topic of the one before. */
export function blankAfter(last: QuestionSource | undefined): QuestionSource {
  const kind = last && !last.generator ? last.kind : "single";
  const { category, skill, grade } = last ?? {};
  return { kind, text: "", answers: blankAnswers(kind), category, skill, grade };
}

function isFilled({ text, picture }: Answer): boolean {
  return text.trim() !== "" || Boolean(picture);
}

/** Keeps what it can of the answers. */
export function withKind(draft: QuestionSource, kind: Kind): QuestionSource {
  const next = { ...draft, kind };
  const filled = draft.kind === "true_false" ? [] : draft.answers.filter(isFilled);
  const kept = isTyped(next) ? filled.filter(({ correct }) => correct) : filled;
  const blanks = blankAnswers(kind);
  const answers = kind === "true_false" ? blanks : [...kept, ...blanks.slice(kept.length)];
  return { ...next, answers };
}

/** Without the rows that were left empty. */
export function finished(draft: QuestionSource): QuestionSource {
  return { ...draft, answers: draft.answers.filter(isFilled) };
}

/** The everyday slips, in the page's language. The server has the last word on the rest. */
export function slipIn(draft: QuestionSource, graded: boolean, words: Words): string | undefined {
  const { text, answers, grade = 0 } = finished(draft);
  const slips = words.editor.slips;
  if (text.trim() === "") {
    return slips.noText;
  }
  if (!isTyped(draft) && answers.length < 2) {
    return slips.fewOptions;
  }
  if (!answers.some(({ correct }) => correct)) {
    return isTyped(draft) ? slips.noAnswer : slips.noneRight;
  }
  return graded && (grade < 1 || grade > 3) ? slips.noGrade : undefined;
}
