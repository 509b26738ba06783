import { useRef } from "preact/hooks";

import type { QuestionSpread } from "../api/reports";

/**
 * The questions that count, and those voided since the page opened. These keep their place, so
 * that a slip of the finger can be undone on the spot and the keyboard's focus isn't lost.
 */
export function useSteadyOrder(questions: QuestionSpread[]) {
  const places = useRef(new Map<string, number>());
  const listed = questions.filter(({ voided }) => !voided);
  const held = questions
    .filter(({ id, voided }) => voided && places.current.has(id))
    .map((question) => ({ question, place: places.current.get(question.id) ?? 0 }))
    .sort((a, b) => a.place - b.place);
  for (const { question, place } of held) {
    listed.splice(place, 0, question);
  }
  places.current = new Map(listed.map(({ id }, place) => [id, place]));
  return { listed, setAside: questions.filter(({ id }) => !places.current.has(id)) };
}
