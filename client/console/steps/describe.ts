import type { Game, SettingSpec, Step } from "../api/types";
import type { Words } from "../words/en";
import { bankTitle, lookUp } from "../words/format";
import { type Catalogue, draftOf, paceOf, quiz, specsOf } from "./draft";
import { type Draft, draftText } from "./settings";

/** For where only the game is known, and not the pace that names questions with no game. */
export function gameTitle(game: string, games: Game[], words: Words): string {
  const known = games.find(({ id }) => id === game);
  return game === quiz ? words.steps.noGame : (known?.title[words.language] ?? game);
}

export function stepTitle(step: Step, games: Game[], words: Words): string {
  return lookUp(words.steps.paces, paceOf(step) ?? "") ?? gameTitle(step.game, games, words);
}

function isUnusual(spec: SettingSpec, draft: Draft): boolean {
  return draftText(spec, draft) !== String(spec.default);
}

function describeSetting(spec: SettingSpec, draft: Draft, { language }: Words): string {
  const text = draftText(spec, draft);
  const choice = "choices" in spec ? spec.choices.find(({ value }) => value === text) : undefined;
  const label = spec.label[language];
  const value = choice?.label[language] ?? text;
  const speaksForItself = value.includes(":") || value.toLowerCase().includes(label.toLowerCase());
  return speaksForItself ? value : `${label}:\u00a0${value}`;
}

/** A game's first setting, which is its chief one, and any that the teacher has changed. */
export function describeSettings(specs: SettingSpec[], draft: Draft, words: Words): string[] {
  return specs
    .filter((spec, at) => at === 0 || isUnusual(spec, draft))
    .map((spec) => describeSetting(spec, draft, words));
}

/** Tells apart the steps of one game, such as three levels of BLOOM. */
export function chiefSetting(step: Step, games: Game[], words: Words): string | undefined {
  const draft = draftOf(step);
  const game = games.find(({ id }) => id === step.game);
  if (!game || paceOf(step) === "retry") {
    return undefined;
  }
  const [chief] = describeSettings(specsOf(draft, game), draft.settings, words);
  return draft.level ? words.level.own : chief;
}

export function stepDetails(step: Step, { games, banks }: Catalogue, words: Words): string {
  if (paceOf(step) === "retry") {
    return words.steps.retryLead;
  }
  const draft = draftOf(step);
  const game = games.find(({ id }) => id === step.game);
  const bank = banks.find(({ id }) => id === step.bank);
  const specs = game ? specsOf(draft, game, bank) : [];
  const noBank = step.bank ? words.steps.bankGone : words.steps.sameQuestions;
  return [
    bank ? bankTitle(bank.id, bank.title, words) : noBank,
    ...(draft.topics.length > 0 ? [words.steps.topicCount(draft.topics.length)] : []),
    ...(draft.level ? [words.level.own] : []),
    ...describeSettings(specs, draft.settings, words),
  ].join(" · ");
}
