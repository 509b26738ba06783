import { Card, usePaged } from "../widgets/layout";
import { useWords } from "../words/language";
import { byName } from "./figures";
import { type SectionProps, useReportWords } from "./naming";
import { PupilChips } from "./pupil_link";

export function Misconceptions({ report, naming, onPupil }: SectionProps) {
  const { locale } = useWords();
  const words = useReportWords().slips;
  const { shown, more } = usePaged(report.misconceptions, 5);
  if (shown.length === 0) {
    return null;
  }
  const names = new Map(report.pupils.map(({ id, name }) => [id, name]));
  return (
    <Card title={words.title}>
      <p class="aside">{words.lead}</p>
      <ul class="misconceptions">
        {shown.map(({ id, pupils }) => {
          const named = pupils.map((pupil) => ({ ...pupil, name: names.get(pupil.id) ?? "" }));
          const holders = byName(named, locale)
            .sort((a, b) => b.first_tries - a.first_tries)
            .map(({ first_tries: times, ...pupil }) => ({
              ...pupil,
              note: times > 1 ? `×${times}` : undefined,
              marked: times > 1,
            }));
          return (
            <li key={id}>
              <div>
                <h3 dir="auto">{naming.term(id)}</h3>
                <span class="aside">{words.pupils(pupils.length)}</span>
              </div>
              <PupilChips pupils={holders} onPupil={onPupil} />
            </li>
          );
        })}
      </ul>
      {more}
    </Card>
  );
}
