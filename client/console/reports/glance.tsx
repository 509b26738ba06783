import { CircleCheck, CircleDashed, CircleEllipsis, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";

import type { PupilReport } from "../api/reports";
import { Card } from "../widgets/layout";
import { Notice } from "../widgets/notice";
import { byName, formatShare } from "../words/format";
import { useWords } from "../words/language";
import { compareCounts, homeworkGroups, needsHelp, practiseNext, winnersInNeed } from "./figures";
import { type SectionProps, useReportWords } from "./naming";
import { PupilChips } from "./pupil_link";

const mostNames = 4;

interface FactProps {
  title: string;
  value: string;
  wordy?: boolean;
  children: ComponentChildren;
}

function Fact(props: FactProps) {
  return (
    <div class="card">
      <dt>{props.title}</dt>
      <dd class={props.wordy ? "value wordy" : "value"} dir="auto">
        {props.value}
      </dd>
      <dd class="aside">{props.children}</dd>
    </div>
  );
}

export function Glance({ report, naming }: SectionProps) {
  const { locale, outOf } = useWords();
  const { glance: words, rightOf } = useReportWords();
  const { first_tries: total, retries } = report;
  const pupils = byName(report.pupils, locale);
  const silent = pupils.filter((pupil) => pupil.first_tries.asked + pupil.retries.asked === 0);
  const inNeed = pupils
    .filter(({ first_tries }) => needsHelp(first_tries))
    .sort((a, b) => compareCounts(a.first_tries, b.first_tries, false));
  const weakest = practiseNext(report);
  const weakestName = weakest && ("text" in weakest ? weakest.text : naming.skill(weakest));
  const names = (some: PupilReport[]) => {
    const listed = some.slice(0, mostNames).map(({ name }) => name);
    const rest = some.length > mostNames ? ` ${words.andMore(some.length - mostNames)}` : "";
    return listed.join(", ") + rest;
  };

  return (
    <section aria-label={words.title}>
      <dl class="glance">
        <Fact title={words.right} value={formatShare(total.right, total.asked)}>
          <p>{outOf(total.right.toLocaleString(locale), total.asked.toLocaleString(locale))}</p>
          {retries.asked > 0 && <p>{words.retries(retries.right, retries.asked)}</p>}
        </Fact>
        <Fact title={words.tookPart} value={outOf(pupils.length - silent.length, pupils.length)}>
          {silent.length > 0 ? `${words.without} ${names(silent)}` : words.everybody}
        </Fact>
        <Fact title={words.weakest} value={weakestName ?? words.noWeakest} wordy>
          {weakest && rightOf(weakest.first_tries.right, weakest.first_tries.asked)}
        </Fact>
        <Fact title={words.help} value={String(inNeed.length)}>
          {words.helpLead}
          {inNeed.length > 0 && `: ${names(inNeed)}`}
        </Fact>
      </dl>
    </section>
  );
}

/** A high score can hide that a pupil can't do the questions. One notice covers a game's steps. */
export function WinnerWarnings({ report, naming, onPupil }: SectionProps) {
  const { games: words, rightOf } = useReportWords();
  return (
    <>
      {[...new Set(report.games.map(({ game }) => game))].map((id) => {
        const found = report.games
          .filter(({ game }) => game === id)
          .flatMap((game) => winnersInNeed(report, game));
        const latest = new Map(found.map((entry) => [entry.pupil.id, entry]));
        const pupils = [...latest.values()].map(({ pupil, count }) => ({
          ...pupil,
          note: rightOf(count.right, count.asked),
        }));
        return (
          pupils.length > 0 && (
            <div key={id} class="winner-warning">
              <Notice tone="info" icon={Trophy} title={words.warning(naming.game(id))}>
                <PupilChips pupils={pupils} onPupil={onPupil} />
              </Notice>
            </div>
          )
        );
      })}
    </>
  );
}

const homeworkLooks = [
  { group: "notStarted", icon: CircleDashed, tone: "warning" },
  { group: "unfinished", icon: CircleEllipsis, tone: "info" },
  { group: "finished", icon: CircleCheck, tone: "good" },
] as const;

export function HomeworkProgress({ report, onPupil }: SectionProps) {
  const { locale } = useWords();
  const words = useReportWords().homework;
  const groups = homeworkGroups(byName(report.pupils, locale));
  return (
    <Card title={words.title}>
      <div class="homework-groups">
        {homeworkLooks.map(({ group, icon: Icon, tone }) => (
          <div key={group} class={tone} role="group" aria-label={words[group]}>
            <h3>
              <Icon aria-hidden />
              {words[group]} <span>{groups[group].length}</span>
            </h3>
            {groups[group].length > 0 ? (
              <PupilChips pupils={groups[group]} onPupil={onPupil} />
            ) : (
              <p class="aside">{words.nobody}</p>
            )}
          </div>
        ))}
      </div>
    </Card>
  );
}
