import type { Game, Pupil } from "../api/types";
import { Table } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { formatProgress, formatShare } from "../words/format";
import { useWords } from "../words/language";
import { columnsInUse, type Place } from "./progress";
import { StatusBadge } from "./status_badge";

type Columns = Game["columns"];

export function FirstTries({ pupil }: { pupil: Pupil }) {
  const words = useWords();
  return (
    <>
      {pupil.questions_tried > 0 && (
        <span class="aside">{words.outOf(pupil.first_tries_right, pupil.questions_tried)}</span>
      )}{" "}
      <strong class="share">{formatShare(pupil.first_tries_right, pupil.questions_tried)}</strong>
    </>
  );
}

export function RunMeter({ pupil: { latest_run: run } }: { pupil: Pupil }) {
  return (
    <Meter part={run.steps_done} whole={run.steps}>
      {formatProgress(run, useWords())}
    </Meter>
  );
}

function Figures({ pupil, columns }: { pupil: Pupil; columns: Columns }) {
  const { locale } = useWords();
  return (
    <>
      <td class="wide-only">
        <RunMeter pupil={pupil} />
      </td>
      <td class="figure">
        <FirstTries pupil={pupil} />
      </td>
      <td class="figure widest-only">{pupil.runs_finished}</td>
      {columns.map(({ stat }) => (
        <td key={stat} class="figure widest-only">
          {pupil.latest_run.stats[stat]?.toLocaleString(locale) ?? "–"}
        </td>
      ))}
    </>
  );
}

/** A pupil's name, which opens what can be done about them once they have come. */
export function PupilName({ place, onOpen }: { place: Place; onOpen: (id: string) => void }) {
  const name = <bdi>{place.name}</bdi>;
  return place.pupil ? (
    <button type="button" class="name-button" onClick={() => onOpen(place.id)}>
      {name}
    </button>
  ) : (
    name
  );
}

interface PupilTableProps {
  places: Place[];
  columns: Columns;
  onOpen: (id: string) => void;
}

export function PupilTable({ places, onOpen, ...props }: PupilTableProps) {
  const { pupils: words, language } = useWords();
  const pupils = places.flatMap(({ pupil }) => pupil ?? []);
  const columns = columnsInUse(props.columns, pupils);
  return (
    <Table label={words.title}>
      <thead>
        <tr>
          <th>{words.name}</th>
          <th class="status-column">{words.status}</th>
          <th class="progress-column wide-only">{words.progress}</th>
          <th class="figure">{words.firstTries}</th>
          <th class="figure widest-only">{words.runsFinished}</th>
          {columns.map(({ stat, label }) => (
            <th key={stat} class="figure widest-only">
              {label[language]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((place) => (
          <tr key={place.id} class={place.status}>
            <th scope="row">
              <PupilName place={place} onOpen={onOpen} />
            </th>
            <td>
              <StatusBadge status={place.status} />
            </td>
            {place.pupil ? (
              <Figures pupil={place.pupil} columns={columns} />
            ) : (
              <td colSpan={3 + columns.length} />
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
