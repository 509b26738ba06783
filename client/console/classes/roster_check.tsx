import { CircleAlert, TriangleAlert } from "lucide-preact";
import { useId } from "preact/hooks";

import type { RosterChoices } from "../api/school";
import { Checkbox } from "../widgets/choices";
import { Notice } from "../widgets/notice";
import { useWords } from "../words/language";
import { useSchoolWords } from "../words/school";
import type { DraftPupil, NameFault, RosterDraft } from "./roster_draft";

interface RowProps {
  pupil: DraftPupil;
  fault?: NameFault;
  onChange: (pupil: DraftPupil) => void;
}

function Row({ pupil, fault, onChange }: RowProps) {
  const { roster, problems } = useSchoolWords();
  const faults = { bad_name: useWords().problems.bad_name, ...problems };
  const noteId = useId();
  const note = fault ? faults[fault] : pupil.doubt && roster.doubts[pupil.doubt];
  const Icon = fault ? CircleAlert : TriangleAlert;
  return (
    <li class={fault ? "error" : note ? "warning" : undefined}>
      <Checkbox
        label={pupil.listed}
        checked={pupil.ticked}
        onChange={(ticked) => onChange({ ...pupil, ticked })}
      />
      <div class="field">
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          value={pupil.name}
          disabled={!pupil.ticked}
          aria-label={roster.shownFor(pupil.listed)}
          aria-invalid={fault !== undefined}
          aria-describedby={note ? noteId : undefined}
          onInput={(event) => onChange({ ...pupil, name: event.currentTarget.value })}
        />
      </div>
      {note && (
        <p id={noteId} role={fault && "alert"}>
          <Icon aria-hidden />
          {note}
        </p>
      )}
    </li>
  );
}

interface RosterCheckProps {
  draft: RosterDraft;
  faults: (NameFault | undefined)[];
  onEdit: (pupils: DraftPupil[]) => void;
  onChoose: (choices: RosterChoices) => void;
}

function ReadingChoices({ draft, onChoose }: RosterCheckProps) {
  const words = useSchoolWords().roster;
  const { choices } = draft;
  return (
    <div class="check-row">
      {(draft.order_unknown || choices.surname_first) && (
        <Checkbox
          label={words.surnameFirst}
          checked={choices.surname_first}
          onChange={(checked) => onChoose({ ...choices, surname_first: checked })}
        />
      )}
      {draft.headings.length > 0 && (
        <Checkbox
          label={words.heading(draft.headings.join(" / "))}
          checked={!choices.no_heading}
          onChange={(checked) => onChoose({ ...choices, no_heading: !checked })}
        />
      )}
    </div>
  );
}

/** The names that need a look come first, so that none hides at the end of a long list. */
export function RosterCheck(props: RosterCheckProps) {
  const words = useSchoolWords().roster;
  const { draft, faults, onEdit } = props;
  const rows = draft.pupils.map((pupil, place) => ({ pupil, place }));
  const doubtful = rows.filter(({ pupil }) => pupil.doubt);
  const edit = (place: number, edited: DraftPupil) =>
    onEdit(draft.pupils.map((pupil, at) => (at === place ? edited : pupil)));

  return (
    <div class="roster-check">
      <p>{words.checkLead}</p>
      <ReadingChoices {...props} />
      {draft.encoding_guessed && <Notice tone="info">{words.encoding}</Notice>}
      {doubtful.length > 0 && <Notice tone="info" title={words.toCheck(doubtful.length)} />}
      <ul>
        <li class="aside" aria-hidden>
          <span>{words.listed}</span>
          <span>{words.shown}</span>
        </li>
        {[...doubtful, ...rows.filter(({ pupil }) => !pupil.doubt)].map(({ pupil, place }) => (
          <Row key={place} pupil={pupil} fault={faults[place]} onChange={(to) => edit(place, to)} />
        ))}
      </ul>
    </div>
  );
}
