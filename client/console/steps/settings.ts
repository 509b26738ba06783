import type { Bank } from "../api/bank_types";
import type { Game, SettingSpec, Settings, SettingValue } from "../api/types";

/** What the teacher has picked or typed, by the setting's key. The rest keep their defaults. */
export type Draft = Record<string, string>;

export function settingsFor(game: Game, bank: Pick<Bank, "graded">): SettingSpec[] {
  const kind = bank.graded ? "graded_banks" : "own_banks";
  return game.settings.filter((spec) => spec.applies === "always" || spec.applies === kind);
}

export function draftText(spec: SettingSpec, draft: Draft): string {
  return draft[spec.key] ?? String(spec.default);
}

/** Undefined when the draft holds something that the setting doesn't allow. */
export function draftValue(spec: SettingSpec, draft: Draft): SettingValue | undefined {
  const text = draftText(spec, draft);
  if ("choices" in spec) {
    return text;
  }
  const number = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
  return number >= spec.min && number <= spec.max ? number : undefined;
}

/** Undefined unless every one of `specs` has an allowed value. */
export function readSettings(specs: SettingSpec[], draft: Draft): Settings | undefined {
  const settings: Settings = {};
  for (const spec of specs) {
    const value = draftValue(spec, draft);
    if (value === undefined) {
      return undefined;
    }
    settings[spec.key] = value;
  }
  return settings;
}
