import type { Bank } from "../api/bank_types";
import type { CheckedLevel, Game, Room, SettingSpec, Step } from "../api/types";
import { type Draft, readSettings, settingsFor } from "./settings";

/** The id of questions with no game. */
export const quiz = "quiz";

/** Each pupil's own misses, from the questions that the room has now. */
export const retryStep: Step = { game: quiz, settings: { pace: "retry" } };

const togetherOnly = ["seconds", "speed_points", "leaderboard", "numbers"];

/** What there is to choose a step from. */
export interface Catalogue {
  games: Game[];
  banks: Bank[];
}

/** A step while the teacher is choosing it. */
export interface StepDraft {
  game: string;
  /** Undefined keeps the questions that the room has now. */
  bank?: string;
  topics: string[];
  settings: Draft;
  level?: CheckedLevel;
}

/** Undefined for a game. */
export function paceOf(step: Pick<Step, "game" | "settings">): string | undefined {
  return step.game === quiz ? String(step.settings?.pace ?? "together") : undefined;
}

/** The first built-in pack in the page's language. */
export function usualBank(banks: Bank[], language: string): Bank | undefined {
  const packs = banks.filter((bank) => bank.built_in && bank.language === language);
  return packs.find((bank) => bank.graded) ?? packs[0] ?? banks[0];
}

export function draftOf(step: Step): StepDraft {
  const texts = Object.entries(step.settings ?? {}).map(([key, value]) => [key, String(value)]);
  return {
    game: step.game,
    bank: step.bank,
    topics: step.topics ?? [],
    settings: Object.fromEntries(texts) as Draft,
    level: step.level_file ? { title: "", file: step.level_file } : undefined,
  };
}

/** What the room is playing now. A retry, which can't be chosen as a game, becomes own pace. */
export function draftOfRoom(room: Room): StepDraft {
  const { game, bank, topics, level_file: file, level_title: title } = room;
  const settings = paceOf(room) === "retry" ? { pace: "own" } : room.settings;
  return {
    ...draftOf({ game, bank, topics, settings }),
    level: file ? { title: title ?? "", file } : undefined,
  };
}

/** Each game has its own setting for the questions' grade, but their choices read alike. */
function sameGrade(settings: Draft, from?: Game, to?: Game): Draft {
  const gradesOf = (game?: Game) =>
    (game?.settings ?? []).flatMap((spec) =>
      spec.applies === "graded_banks" && "choices" in spec
        ? spec.choices.map((choice) => ({ key: spec.key, ...choice }))
        : [],
    );
  const chosen = gradesOf(from).find(({ key, value }) => settings[key] === value);
  const alike = gradesOf(to).find(({ label }) => label.en === chosen?.label.en);
  return alike ? { [alike.key]: alike.value } : {};
}

/** The questions and their grade stay. So do all the settings, if only the pace changes. */
export function withActivity(draft: StepDraft, activity: Step, games: Game[]): StepDraft {
  const { game } = activity;
  const [from, to] = [draft.game, game].map((id) => games.find((each) => each.id === id));
  const kept =
    game === draft.game
      ? draft
      : { ...draft, game, settings: sameGrade(draft.settings, from, to), level: undefined };
  return { ...kept, settings: { ...kept.settings, ...draftOf(activity).settings } };
}

/** At home there is nobody at the front to ask the questions. */
export function forHome(draft: StepDraft): StepDraft {
  return draft.game === quiz ? { ...draft, settings: { ...draft.settings, pace: "own" } } : draft;
}

/** The settings that mean something for this draft. The pace is chosen with the game. */
export function specsOf(draft: StepDraft, game: Game, bank?: Pick<Bank, "graded">): SettingSpec[] {
  const pace = paceOf(draft);
  const hidden = [
    ...(draft.level ? ["level"] : []),
    ...(pace ? ["pace"] : []),
    ...(pace && pace !== "together" ? togetherOnly : []),
  ];
  // A bank that is cut down to some topics is no longer played by grade.
  const graded = Boolean(bank?.graded) && draft.topics.length === 0;
  return settingsFor(game, { graded }).filter(({ key }) => !hidden.includes(key));
}

/** Undefined while one of `specs` holds something that it doesn't allow. */
export function stepOf(draft: StepDraft, specs: SettingSpec[]): Step | undefined {
  const settings = readSettings(specs, draft.settings);
  const pace = paceOf(draft);
  return (
    settings && {
      game: draft.game,
      bank: draft.bank,
      settings: pace ? { ...settings, pace } : settings,
      level_file: draft.level?.file,
      topics: draft.topics.length > 0 ? draft.topics : undefined,
    }
  );
}
