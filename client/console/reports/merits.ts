import type { PupilReport, Report, Skill } from "../api/reports";
import type { ReportWords } from "../words/reports_en";
import { bandOf, compareCounts, countOf, enoughTries } from "./figures";
import { countsAlong, timelineOf, trendOf } from "./timeline";

/** What a diploma can truthfully say. Nothing in it tells of a miss, or of another pupil. */
interface Merits {
  praise: keyof ReportWords["diplomas"]["praise"];
  /** Zero when there are too few to boast of. */
  questions: number;
  skill?: Skill;
  game?: { id: string; won: boolean };
}

const questionsWorthTelling = 5;

function strongestSkill(report: Report, pupil: PupilReport): Skill | undefined {
  const secure = report.skills
    .map((skill, place) => ({ skill, count: countOf(pupil.skills[place]) }))
    .filter(({ skill }) => skill.skill !== "" || skill.category !== "")
    .filter(({ count }) => count.asked >= enoughTries && bandOf(count) === "high");
  return secure.sort((a, b) => compareCounts(a.count, b.count, true))[0]?.skill;
}

function praiseFor(report: Report, pupil: PupilReport, skill?: Skill): Merits["praise"] {
  const { first_tries, retries } = pupil;
  if (first_tries.asked >= questionsWorthTelling && bandOf(first_tries) === "high") {
    return "mastery";
  }
  if (trendOf(countsAlong(timelineOf(report.parts), pupil.parts))?.direction === "up") {
    return "growth";
  }
  if (retries.right > 0) {
    return "persistence";
  }
  if (skill) {
    return "skill";
  }
  return pupil.rooms_joined > 0 ? "effort" : "belonging";
}

export function meritsOf(report: Report, pupil: PupilReport): Merits {
  const games = report.games.flatMap(({ game, pupils }) =>
    pupils.filter(({ id }) => id === pupil.id).map(({ won }) => ({ id: game, won: won > 0 })),
  );
  const skill = strongestSkill(report, pupil);
  const questions = pupil.first_tries.asked + pupil.retries.asked;
  return {
    praise: praiseFor(report, pupil, skill),
    questions: questions >= questionsWorthTelling ? questions : 0,
    skill,
    game: games.find(({ won }) => won) ?? games[0],
  };
}
