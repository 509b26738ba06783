import type { Game, SettingSpec, Step } from "../api/types";
import type { Words } from "../words/en";
import { bankTitle, lookUp } from "../words/format";
import { type Catalogue, draftOf, paceOf, specsOf } from "./draft";
import { type Draft, draftText } from "./settings";

export function stepTitle(step: Step, games: Game[], words: Words): string {
  const game = games.find(({ id }) => id === step.game);
  const paced = lookUp(words.steps.paces, paceOf(step) ?? "");
  return paced ?? game?.title[words.language] ?? step.game;
}

export function describeSettings(specs: SettingSpec[], draft: Draft, words: Words): string[] {
  return specs.map((spec) => {
    const text = draftText(spec, draft);
    const choice = "choices" in spec ? spec.choices.find(({ value }) => value === text) : undefined;
    const label = spec.label[words.language];
    const value = choice?.label[words.language] ?? text;
    return value.toLowerCase().includes(label.toLowerCase()) ? value : `${label}: ${value}`;
  });
}

/** Its questions, and those of its settings that aren't the usual ones. */
export function stepDetails(step: Step, { games, banks }: Catalogue, words: Words): string {
  if (paceOf(step) === "retry") {
    return words.steps.retryLead;
  }
  const draft = draftOf(step);
  const game = games.find(({ id }) => id === step.game);
  const bank = banks.find(({ id }) => id === step.bank);
  const unusual = (game ? specsOf(draft, game, bank) : []).filter(
    (spec) => draftText(spec, draft.settings) !== String(spec.default),
  );
  const noBank = step.bank ? words.steps.bankGone : words.steps.sameQuestions;
  return [
    bank ? bankTitle(bank.id, bank.title, words) : noBank,
    ...(draft.topics.length > 0 ? [words.steps.topicCount(draft.topics.length)] : []),
    ...(draft.level ? [words.level.own] : []),
    ...describeSettings(unusual, draft.settings, words),
  ].join(" · ");
}
