import type { TeacherBrowser } from "./browser";
import type { Program, School } from "../support/programs";

/** What the parts of the lesson share. */
export interface Lesson {
  school: School;
  server: Program;
  teacher: TeacherBrowser;
  /** Reports one step. Each carries on from the one before, so a failure ends the lesson. */
  step: (name: string, run: () => Promise<void> | void) => Promise<void>;
}
