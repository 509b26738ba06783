import { SlidersHorizontal } from "lucide-preact";

import type { SettingSpec } from "../api/types";
import { Choices } from "../widgets/choices";
import { Field } from "../widgets/field";
import { Fold } from "../widgets/layout";
import { useWords } from "../words/language";
import { describeSettings } from "./describe";
import { LevelFile } from "./level_file";
import { draftText, draftValue } from "./settings";
import type { StepForm } from "./use_step_form";

function Setting({ spec, form }: { spec: SettingSpec; form: StepForm }) {
  const { language, home: words } = useWords();
  const { settings } = form.draft;
  const change = (text: string) =>
    form.change({ ...form.draft, settings: { ...settings, [spec.key]: text } });
  const shared = { label: spec.label[language], value: draftText(spec, settings) };
  if ("choices" in spec) {
    const choices = spec.choices.map(({ value, label }) => ({ value, label: label[language] }));
    return <Choices {...shared} choices={choices} onChoose={change} />;
  }
  const wrong = form.checked && draftValue(spec, settings) === undefined;
  return (
    <Field
      {...shared}
      type="number"
      min={spec.min}
      max={spec.max}
      hint={words.range(spec.min, spec.max)}
      error={wrong ? words.outOfRange(spec.min, spec.max) : undefined}
      onInput={change}
    />
  );
}

export function SettingsFold({ form }: { form: StepForm }) {
  const words = useWords();
  const { draft, game, specs } = form;
  const level = draft.level ? [draft.level.title || words.level.own] : [];
  return (
    <Fold
      title={words.steps.settings}
      icon={SlidersHorizontal}
      value={[...level, ...describeSettings(specs, draft.settings, words)].join(" · ")}
      open={form.unfolded === "settings"}
      onToggle={(open) => form.unfold(open ? "settings" : undefined)}
    >
      {specs.map((spec) => (
        <Setting key={`${draft.game} ${spec.key}`} spec={spec} form={form} />
      ))}
      {game?.takes_level_files && (
        <LevelFile
          key={game.id}
          game={game.id}
          level={draft.level}
          onChange={(chosen) => form.change({ ...draft, level: chosen })}
        />
      )}
    </Fold>
  );
}
