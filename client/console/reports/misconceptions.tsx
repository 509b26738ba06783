import type { Misconception } from "../api/reports";
import { Card, usePaged } from "../widgets/layout";
import { byName } from "../words/format";
import { useWords } from "../words/language";
import { type SectionProps, useReportWords } from "./naming";
import { PupilChips } from "./pupil_link";

/** Over a year nearly everybody makes every slip, so those who made it most often come first. */
const namedInAClass = 10;

function Holders({ report, naming, onPupil, slip }: SectionProps & { slip: Misconception }) {
  const { locale } = useWords();
  const words = useReportWords().slips;
  const names = new Map(report.pupils.map(({ id, name }) => [id, name]));
  const named = slip.pupils.map((pupil) => ({ ...pupil, name: names.get(pupil.id) ?? "" }));
  const holders = byName(named, locale)
    .sort((a, b) => b.first_tries - a.first_tries)
    .map(({ first_tries: times, ...pupil }) => ({
      ...pupil,
      note: times > 1 ? `×${times}` : undefined,
      marked: times > 1,
    }));
  const { shown, more } = usePaged(holders, report.room ? Infinity : namedInAClass);
  return (
    <li>
      <div>
        <h3 dir="auto">{naming.term(slip.id)}</h3>
        <span class="aside">{words.pupils(holders.length)}</span>
      </div>
      <div>
        <PupilChips pupils={shown} onPupil={onPupil} />
        {more}
      </div>
    </li>
  );
}

export function Misconceptions(props: SectionProps) {
  const words = useReportWords().slips;
  const { shown, more } = usePaged(props.report.misconceptions, 5);
  if (shown.length === 0) {
    return null;
  }
  return (
    <Card title={words.title}>
      <p class="aside">{words.lead}</p>
      <ul class="misconceptions">
        {shown.map((slip) => (
          <Holders key={slip.id} {...props} slip={slip} />
        ))}
      </ul>
      {more}
    </Card>
  );
}
