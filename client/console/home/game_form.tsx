import { DoorOpen } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import type { Bank } from "../api/bank_types";
import type { CheckedLevel, Game, SettingSpec } from "../api/types";
import { useAction } from "../api/use_action";
import { roomAddress } from "../route";
import { Button } from "../widgets/button";
import { Choices } from "../widgets/choices";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { Card } from "../widgets/layout";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { LevelFile } from "./level_file";
import { type Draft, draftText, draftValue, readSettings, settingsFor } from "./settings";

interface SettingProps {
  spec: SettingSpec;
  draft: Draft;
  /** False until the teacher tries to open the room, so that a half-typed number isn't scolded. */
  checked: boolean;
  onChange: (text: string) => void;
}

function Setting({ spec, draft, checked, onChange }: SettingProps) {
  const { language, home: words } = useWords();
  const shared = { label: spec.label[language], value: draftText(spec, draft) };
  if ("choices" in spec) {
    const choices = spec.choices.map(({ value, label }) => ({ value, label: label[language] }));
    return <Choices {...shared} choices={choices} onChoose={onChange} />;
  }
  const wrong = checked && draftValue(spec, draft) === undefined;
  return (
    <Field
      {...shared}
      type="number"
      min={spec.min}
      max={spec.max}
      hint={words.range(spec.min, spec.max)}
      error={wrong ? words.outOfRange(spec.min, spec.max) : undefined}
      onInput={onChange}
    />
  );
}

function SettingsForm({ game, bank }: { game: Game; bank: Bank }) {
  const words = useWords().home;
  const [draft, setDraft] = useState<Draft>({});
  const [checked, setChecked] = useState(false);
  const [level, setLevel] = useState<CheckedLevel>();
  const specs = settingsFor(game, bank).filter(({ key }) => !level || key !== "level");
  const open = useAction(async () => {
    setChecked(true);
    const settings = readSettings(specs, draft);
    if (settings) {
      const room = await api.openRoom(game.id, bank.id, settings, level?.file);
      location.assign(roomAddress(room.id));
    }
  });

  return (
    <Form onSubmit={open.run}>
      {specs.map((spec) => (
        <Setting
          key={spec.key}
          spec={spec}
          draft={draft}
          checked={checked}
          onChange={(text) => setDraft((others) => ({ ...others, [spec.key]: text }))}
        />
      ))}
      {game.takes_level_files && <LevelFile game={game.id} level={level} onChange={setLevel} />}
      <div class="form-foot">
        <ProblemNotice problem={open.problem} />
        <Button look="primary" icon={DoorOpen} busy={open.busy}>
          {words.openRoom}
        </Button>
      </div>
    </Form>
  );
}

export function GameForm({ games, bank }: { games: Game[]; bank: Bank }) {
  const { language, home: words } = useWords();
  const [gameId, setGameId] = useState<string>();
  const game = games.find(({ id }) => id === gameId) ?? games[0];
  if (!game) {
    return null;
  }
  const choices = games.map(({ id, title }) => ({ value: id, label: title[language] }));
  return (
    <Card step={2} title={game.title[language]}>
      {games.length > 1 && (
        <Choices label={words.game} choices={choices} value={game.id} onChoose={setGameId} />
      )}
      <SettingsForm key={game.id} game={game} bank={bank} />
    </Card>
  );
}
