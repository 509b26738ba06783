import { ArrowLeft, Upload } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { type RosterChoices, schoolApi, type SchoolClass } from "../api/school";
import { useAction } from "../api/use_action";
import { requireReadable } from "../banks/upload";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Field, TextArea } from "../widgets/field";
import { ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { useWords } from "../words/language";
import { meaning, useSchoolWords } from "../words/school";
import { RosterCheck } from "./roster_check";
import { draftOf, faultsOf, type RosterDraft } from "./roster_draft";

const mostFileBytes = 2 * 1024 * 1024;
const asListed: RosterChoices = { surname_first: false, no_heading: false };

interface RosterSourceProps {
  text: string;
  onInput: (text: string) => void;
  onFile: (file: File) => void;
}

function RosterSource({ text, onInput, onFile }: RosterSourceProps) {
  const words = useSchoolWords().roster;
  const picker = useRef<HTMLInputElement>(null);
  const take = (files?: FileList | null) => {
    if (files?.[0]) {
      onFile(files[0]);
    }
  };
  const takePicked = (input: HTMLInputElement) => {
    take(input.files);
    // Otherwise picking the same file again, once corrected, would be no change.
    input.value = "";
  };
  const follow = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      take(event.type === "drop" ? event.dataTransfer.files : null);
    }
  };

  return (
    <div class="roster-source" onDragOver={follow} onDrop={follow}>
      <TextArea label={words.names} rows={8} value={text} onInput={onInput} />
      <p class="aside">{words.hint}</p>
      <p class="class-buttons">
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {words.upload}
        </Button>
        <span class="aside">{words.formats}</span>
      </p>
      <input ref={picker} type="file" hidden onChange={(e) => takePicked(e.currentTarget)} />
    </div>
  );
}

function useRosterDraft(classId?: string) {
  const [draft, setDraft] = useState<RosterDraft>();
  const read = useAction(async (list: Blob, choices: RosterChoices) => {
    if (list.size === 0 || list.size > mostFileBytes) {
      throw new Problem(list.size === 0 ? "no_names" : "too_large");
    }
    if (list instanceof File) {
      await requireReadable(list);
    }
    const read = draftOf(list, choices, await schoolApi.previewRoster(list, choices, classId));
    // The choice must stay on show once the heading counts as a pupil.
    setDraft({ ...read, headings: choices.no_heading ? (draft?.headings ?? []) : read.headings });
  });
  return { draft, setDraft, read };
}

interface RosterDialogProps {
  /** Without it, the dialog makes a new class. */
  into?: SchoolClass;
  onSaved: (saved: SchoolClass) => void;
  onClose: () => void;
}

export function RosterDialog({ into, onSaved, onClose }: RosterDialogProps) {
  const words = useSchoolWords();
  const { language, cancel } = useWords();
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const { draft, setDraft, read } = useRosterDraft(into?.id);
  const body = useRef<HTMLDivElement>(null);
  const focus = (selector: string) => body.current?.querySelector<HTMLElement>(selector)?.focus();
  // After the dialog has opened, which would give the keyboard to its close button.
  useLayoutEffect(() => focus("input, textarea"), [draft === undefined]);

  const faults = faultsOf(draft?.pupils ?? [], into?.pupils.map((pupil) => pupil.name) ?? []);
  const names = draft?.pupils.filter((pupil) => pupil.ticked).map((pupil) => pupil.name) ?? [];
  const save = useAction(async () => {
    if (faults.some(Boolean)) {
      focus(".roster-check [aria-invalid=true]");
      return;
    }
    if (into && names.length === 0) {
      throw new Problem("nobody_ticked");
    }
    const saving = into
      ? schoolApi.addPupils(into.id, names)
      : schoolApi.makeClass({ name, language }, names);
    onSaved(await saving.catch(meaning("name_taken", "pupil_name_taken")));
  });
  const badName = save.problem?.code === "bad_title";
  const mended = read.problem?.code === "no_names" && text !== "";
  const problem =
    (mended ? undefined : read.problem) ?? (draft && !badName ? save.problem : undefined);

  const { roster } = words;
  const buttons = (
    <>
      <ProblemNotice problem={worded(problem, words)} />
      <Button icon={draft && ArrowLeft} onClick={draft ? () => setDraft(undefined) : onClose}>
        {draft ? roster.back : cancel}
      </Button>
      <Button
        look="primary"
        busy={read.busy || save.busy}
        onClick={draft ? save.run : () => read.run(new Blob([text]), asListed)}
      >
        {draft ? (into ? roster.savePupils : roster.saveClass)(names.length) : roster.next}
      </Button>
    </>
  );
  const title = into ? roster.addPupils : words.classes.add;
  return (
    <Dialog title={title} size="wide" buttons={buttons} onClose={onClose}>
      <div ref={body} class="roster">
        {!into && (
          <Field
            label={roster.className}
            autocomplete="off"
            value={name}
            onInput={setName}
            error={badName ? words.problems.bad_title : undefined}
          />
        )}
        {draft ? (
          <RosterCheck
            draft={draft}
            faults={faults}
            onEdit={(pupils) => setDraft({ ...draft, pupils })}
            onChoose={(choices) => read.run(draft.list, choices)}
          />
        ) : (
          <RosterSource text={text} onInput={setText} onFile={(file) => read.run(file, asListed)} />
        )}
      </div>
    </Dialog>
  );
}
