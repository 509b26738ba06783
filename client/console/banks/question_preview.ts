import type { Answer, Question, QuestionSource } from "../api/bank_types";
import type { Words } from "../words/en";
import { lookUp } from "../words/format";

/** A question as a teacher looks through it. */
export interface QuestionPreview {
  text: string;
  picture?: string;
  /** Its grade, category, skill and kind, where it has them. */
  tags: string[];
  /** The options to pick from or, for a typed answer, those that are accepted. */
  answers: Answer[];
  generated: boolean;
}

export function isTyped({ kind }: QuestionSource): boolean {
  return kind === "text" || kind === "number";
}

/** As much of the source as an import report tells. */
export function sourceOf(question: Question): QuestionSource {
  const { options, correct, tolerance, option_pictures, correct_options } = question;
  const answers =
    options.length === 0
      ? correct.map((text, at) => ({ text, correct: true, tolerance: tolerance?.[at] }))
      : options.map((text, at) => ({
          text,
          correct: correct_options?.includes(at) ?? correct.includes(text),
          picture: option_pictures?.[at],
        }));
  return { ...question, answers };
}

/** `{count}` becomes a blank, and a choice of words, `{count|1=apple|apples}`, its last. */
function blanked(template: string, blank: string): string {
  return template.replaceAll(/\{\w+\}/g, blank).replaceAll(/\{[^}]*\|([^|}]*)\}/g, "$1");
}

function answersOf(question: QuestionSource, words: Words): Answer[] {
  const shown = question.answers.filter((answer) => answer.correct || !isTyped(question));
  return shown.map((answer) => {
    const truth = question.kind === "true_false" && lookUp(words.banks.truth, answer.text);
    const margin = answer.tolerance && answer.tolerance !== "0" ? ` ± ${answer.tolerance}` : "";
    return { ...answer, text: typeof truth === "string" ? truth : answer.text + margin };
  });
}

export function previewOf(question: QuestionSource, words: Words): QuestionPreview {
  const { text, picture, grade, category, skill, kind, generator } = question;
  const tags = [grade && words.banks.grade(grade), category, skill, words.banks.kinds[kind]];
  return {
    text: generator ? blanked(text, words.banks.blank) : text,
    picture: generator && picture ? blanked(picture, "n") : picture,
    tags: tags.filter((tag): tag is string => Boolean(tag)),
    answers: generator ? [] : answersOf(question, words),
    generated: Boolean(generator),
  };
}

export function mentions({ text, tags, answers }: QuestionPreview, search: string): boolean {
  const sought = search.trim().normalize().toLowerCase();
  const texts = [text, ...tags, ...answers.map((answer) => answer.text)];
  return texts.some((candidate) => candidate.toLowerCase().includes(sought));
}
