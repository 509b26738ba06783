import type { Question } from "../api/types";
import type { Words } from "../words/en";
import { lookUp } from "../words/format";

export interface AnswerPreview {
  text: string;
  right: boolean;
}

/** A question in words alone, as a teacher looks through it. */
export interface QuestionPreview {
  text: string;
  /** Its grade, category, skill and kind, where it has them. */
  tags: string[];
  /** The options to pick from or, for a typed answer, those that are accepted. */
  answers: AnswerPreview[];
  generated: boolean;
}

function withPicture(text: string, picture: string | undefined, words: Words): string {
  const name = picture?.replaceAll(" ", ", ").replaceAll("-", " ").replaceAll("*", " × ");
  return name ? `${text} ${words.banks.picture(name)}`.trim() : text;
}

/** `{count}` becomes a blank, and a choice of words, `{count|1=apple|apples}`, its last. */
function blanked(template: string, blank: string): string {
  return template.replaceAll(/\{\w+\}/g, blank).replaceAll(/\{[^}]*\|([^|}]*)\}/g, "$1");
}

function answersOf(question: Question, words: Words): AnswerPreview[] {
  const { kind, options, correct, tolerance, option_pictures: pictures } = question;
  if (kind === "true_false") {
    const truths = Object.entries(words.banks.truth);
    return truths.map(([truth, text]) => ({ text, right: correct.includes(truth) }));
  }
  if (options.length === 0) {
    return correct.map((answer, index) => {
      const margin = tolerance?.[index] ?? "0";
      return { text: margin === "0" ? answer : `${answer} ± ${margin}`, right: true };
    });
  }
  return options.map((option, index) => ({
    text: withPicture(option, pictures?.[index], words),
    // `correct` names options by their text, which can't tell bare pictures apart.
    right: option !== "" && correct.includes(option),
  }));
}

export function previewOf(question: Question, words: Words): QuestionPreview {
  const { grade, category, skill, kind, generator } = question;
  const kindName = lookUp(words.banks.kinds, kind);
  const tags = [grade && words.banks.grade(grade), category, skill, kindName];
  const text = withPicture(question.text, question.picture, words);
  return {
    text: generator ? blanked(text, words.banks.blank) : text,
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
