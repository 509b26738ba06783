import type { QuestionSource } from "../api/bank_types";
import type { Topic } from "../api/types";

export interface Subject {
  name: string;
  topics: Topic[];
}

/** Grades in rising order, and within each its subjects as the bank has them. */
export function byGradeAndSubject(topics: Topic[]): { grade: number; subjects: Subject[] }[] {
  const grades = [...new Set(topics.map(({ grade }) => grade))].sort((a, b) => a - b);
  return grades.map((grade) => {
    const own = topics.filter((topic) => topic.grade === grade);
    const names = [...new Set(own.map(({ category }) => category))];
    const subjects = names.map((name) => ({
      name,
      topics: own.filter(({ category }) => category === name),
    }));
    return { grade, subjects };
  });
}

export function withTicks(ticked: string[], topics: Topic[], on: boolean): string[] {
  const ids = topics.map(({ id }) => id);
  return [...ticked.filter((id) => !ids.includes(id)), ...(on ? ids : [])];
}

export function questionsOn(topics: Topic[], questions: QuestionSource[]): QuestionSource[] {
  return questions.filter(({ grade = 0, category = "", skill = "" }) =>
    topics.some(
      (topic) =>
        (topic.grade === grade || topic.grade === 0) &&
        topic.category === category &&
        topic.skill === skill,
    ),
  );
}
