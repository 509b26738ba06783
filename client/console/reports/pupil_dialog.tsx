import type { Count, PupilReport, Report, View } from "../api/reports";
import { PupilDataButtons } from "../classes/pupil_data";
import { ReplayButton } from "../replay/replay_button";
import { Dialog } from "../widgets/dialog";
import { usePaged } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { formatShare } from "../words/format";
import { TrendChart } from "./charts";
import { Slips } from "./class_graphs";
import { bandOf, compareCounts, countOf } from "./figures";
import { type Naming, useReportWords } from "./naming";
import { PupilAnswers } from "./pupil_answers";
import { countsAlong, timelineOf } from "./timeline";

interface PupilProps {
  report: Report;
  pupil: PupilReport;
  naming: Naming;
}

function Shares({ title, rows }: { title: string; rows: { title: string; count: Count }[] }) {
  const { rightOf } = useReportWords();
  const { shown, more } = usePaged(rows, 6);
  return (
    <div>
      <h3>{title}</h3>
      <ul class="shares">
        {shown.map(({ title, count }, place) => (
          <li key={place}>
            <bdi>{title}</bdi>
            <Meter
              tone={bandOf(count) === "low" ? "warning" : "good"}
              part={count.right}
              whole={count.asked}
            >
              {rightOf(count.right, count.asked)}
            </Meter>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

function Course({ report, pupil, naming }: PupilProps) {
  const words = useReportWords().time;
  const steps = report.parts
    .map((part, place) => ({ title: naming.part(part), count: countOf(pupil.parts[place]) }))
    .filter(({ count }) => count.asked > 0);
  if (steps.length < 2) {
    return null;
  }
  if (report.room) {
    return <Shares title={words.steps} rows={steps} />;
  }
  const timeline = timelineOf(report.parts);
  return (
    <div>
      <h3>{words.title}</h3>
      <TrendChart timeline={timeline} counts={countsAlong(timeline, pupil.parts)} width={720} />
    </div>
  );
}

function Understanding(props: PupilProps) {
  const { report, pupil, naming } = props;
  const words = useReportWords();
  const skills = report.skills
    .map((skill, place) => ({ title: naming.skill(skill), count: countOf(pupil.skills[place]) }))
    .filter(({ count }) => count.asked > 0)
    .sort((a, b) => compareCounts(a.count, b.count, false));
  const slips = report.misconceptions
    .flatMap(({ id: misconception, pupils }) =>
      pupils
        .filter(({ id }) => id === pupil.id)
        .map(({ first_tries }) => ({ misconception, first_tries })),
    )
    .sort((a, b) => b.first_tries - a.first_tries);
  const { shown, more } = usePaged(slips, 5);
  return (
    <>
      <Course {...props} />
      {skills.length > 0 && <Shares title={words.detail.skills} rows={skills} />}
      {slips.length > 0 && (
        <div>
          <h3>{words.slips.title}</h3>
          <Slips tallies={shown} term={naming.term} />
          {more}
        </div>
      )}
    </>
  );
}

interface PupilDialogProps extends PupilProps {
  view: View;
  onErased: () => void;
  onClose: () => void;
}

export function PupilDialog({ view, onErased, onClose, ...props }: PupilDialogProps) {
  const { report, pupil, naming } = props;
  const { detail: words, rightOf } = useReportWords();
  const totals = [
    { title: words.firstTries, count: pupil.first_tries },
    ...(pupil.retries.asked > 0 ? [{ title: words.retries, count: pupil.retries }] : []),
  ];
  const buttons = <PupilDataButtons pupil={pupil} onErased={onErased} />;
  return (
    <Dialog title={pupil.name} size="wide" buttons={buttons} onClose={onClose}>
      <div class="pupil-totals">
        {totals.map(({ title, count }) => (
          <p key={title}>
            <strong>{formatShare(count.right, count.asked)}</strong>
            <span>
              {title}
              <span class="aside">{rightOf(count.right, count.asked)}</span>
            </span>
          </p>
        ))}
        {report.room && pupil.rooms_joined > 0 && (
          <ReplayButton roomId={report.room.id} pupil={pupil} />
        )}
      </div>
      <Understanding {...props} />
      <h3>{words.answers}</h3>
      <PupilAnswers view={view} report={report} pupilId={pupil.id} naming={naming} />
    </Dialog>
  );
}
