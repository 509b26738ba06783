interface Named {
  id: string;
  name: string;
}

interface LinkProps {
  pupil: Named;
  onPupil: (id: string) => void;
}

export function PupilLink({ pupil, onPupil }: LinkProps) {
  return (
    <button type="button" class="pupil-link" onClick={() => onPupil(pupil.id)}>
      <bdi>{pupil.name}</bdi>
    </button>
  );
}

interface ChipsProps {
  /** A `note` follows its name, and a `marked` one stands out. */
  pupils: (Named & { note?: string; marked?: boolean })[];
  onPupil: (id: string) => void;
}

export function PupilChips({ pupils, onPupil }: ChipsProps) {
  return (
    <ul class="pupil-chips">
      {pupils.map(({ id, name, note, marked }) => (
        <li key={id}>
          <button type="button" class={marked ? "marked" : ""} onClick={() => onPupil(id)}>
            <bdi>{name}</bdi> {note && <strong>{note}</strong>}
          </button>
        </li>
      ))}
    </ul>
  );
}
