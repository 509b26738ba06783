import { Upload, X } from "lucide-preact";
import { useRef, useState } from "preact/hooks";

import { api } from "../api/routes";
import type { CheckedLevel } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Notice, ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { requireReadable } from "../banks/upload";

interface LevelFileProps {
  game: string;
  level?: CheckedLevel;
  onChange: (level?: CheckedLevel) => void;
}

/** A file that fails its check leaves the earlier choice as it was. */
export function LevelFile({ game, level, onChange }: LevelFileProps) {
  const words = useWords().level;
  const picker = useRef<HTMLInputElement>(null);
  const [fileName, setFileName] = useState("");
  const check = useAction(async (file: File) => {
    setFileName(file.name);
    await requireReadable(file);
    const checked = await api.checkLevel(game, file);
    onChange({ ...checked, title: checked.title || file.name });
  });
  const takePicked = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) {
      check.run(file);
    }
    input.value = "";
  };

  return (
    <div class="level-file">
      {level && (
        <Notice tone="good" title={level.title || words.own}>
          {words.ready}
        </Notice>
      )}
      <ProblemNotice title={words.failed(fileName)} problem={check.problem} />
      <div class="deeds">
        <Button icon={Upload} busy={check.busy} onClick={() => picker.current?.click()}>
          {words.upload}
        </Button>
        {level && (
          <Button look="quiet" icon={X} onClick={() => onChange(undefined)}>
            {words.remove}
          </Button>
        )}
      </div>
      {!level && <span class="aside">{words.advice}</span>}
      <input ref={picker} type="file" hidden onChange={(e) => takePicked(e.currentTarget)} />
    </div>
  );
}
