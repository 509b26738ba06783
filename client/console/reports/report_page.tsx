import { useEffect, useState } from "preact/hooks";

import type { Scope, View } from "../api/reports";
import { DeleteRoomButton } from "../classes/delete_room";
import { reportsAddress } from "../route";
import { Choices } from "../widgets/choices";
import { Notice } from "../widgets/notice";
import { GamesPlayed } from "./game_results";
import { Glance, HomeworkProgress, WinnerWarnings } from "./glance";
import { Misconceptions } from "./misconceptions";
import { type SectionProps, useReportWords } from "./naming";
import { OverTime, StepByStep } from "./over_time";
import { PeriodChoice } from "./period";
import { PupilDialog } from "./pupil_dialog";
import { Questions } from "./questions";
import { type LoadedReport, ReportFrame } from "./report_frame";
import { ReportHead } from "./report_head";
import { SkillsMap } from "./skills_map";

const refreshOpenRoomMs = 10_000;

interface ContentsProps extends LoadedReport {
  view: View;
  onView: (view: View) => void;
}

function ViewChoice({ report, naming, view, onView }: ContentsProps) {
  const words = useReportWords().view;
  const { scope, id } = view;
  if (scope === "room" && report.parts.length < 2) {
    return null;
  }
  const steps = report.parts.map((part) => ({
    value: String(part.step),
    label: naming.part(part),
  }));
  return (
    <div class="view-choice unprinted">
      {scope === "class" ? (
        <PeriodChoice onChoose={(period) => onView({ scope, id, ...period })} />
      ) : (
        <Choices
          label={words.show}
          choices={[{ value: "", label: words.everyStep }, ...steps]}
          value={String(view.step ?? "")}
          onChoose={(step) => onView({ scope, id, step: step === "" ? undefined : Number(step) })}
        />
      )}
    </div>
  );
}

function Contents(props: ContentsProps) {
  const { report, naming, games, view, reload } = props;
  const words = useReportWords();
  const [pupilId, setPupilId] = useState<string>();
  const { room } = report;
  const isOpen = room !== null && room.state !== "ended";
  useEffect(() => {
    const timer = isOpen ? window.setInterval(reload, refreshOpenRoomMs) : undefined;
    return () => clearInterval(timer);
  }, [isOpen]);

  const section: SectionProps = { report, naming, onPupil: setPupilId };
  const pupil = report.pupils.find(({ id }) => id === pupilId);
  const answered = report.first_tries.asked + report.retries.asked > 0;
  // Until somebody answers, homework's own list says all that the map would.
  const hasMap = room?.kind === "homework" ? answered : report.pupils.length > 0;
  const close = () => setPupilId(undefined);
  const forget = () => {
    close();
    reload();
  };
  return (
    <>
      <ReportHead view={view} report={report} naming={naming} />
      {room?.kind === "rehearsal" && <Notice tone="info">{words.rehearsal}</Notice>}
      <ViewChoice {...props} />
      {answered ? <Glance {...section} /> : <Notice tone="info">{words.nothingYet}</Notice>}
      <WinnerWarnings {...section} />
      {room?.kind === "homework" && <HomeworkProgress {...section} />}
      {hasMap && <SkillsMap {...section} />}
      {!room && answered && <OverTime {...section} />}
      <Misconceptions {...section} />
      <Questions {...section} voiding={room ? { roomId: room.id, onChanged: reload } : undefined} />
      {room && <StepByStep {...section} />}
      <GamesPlayed {...section} games={games} />
      {room?.state === "ended" && (
        <div class="report-foot unprinted">
          <DeleteRoomButton roomId={room.id} onDeleted={() => location.replace(reportsAddress)} />
        </div>
      )}
      {pupil && (
        <PupilDialog {...section} view={view} pupil={pupil} onErased={forget} onClose={close} />
      )}
    </>
  );
}

function OneReport({ scope, id }: { scope: Scope; id: string }) {
  const words = useReportWords();
  const [view, setView] = useState<View>({ scope, id });
  return (
    <ReportFrame view={view} look="report" back={{ address: reportsAddress, label: words.all }}>
      {(loaded) => <Contents {...loaded} view={view} onView={setView} />}
    </ReportFrame>
  );
}

export function ReportPage({ scope, id }: { scope: Scope; id: string }) {
  return <OneReport key={`${scope} ${id}`} scope={scope} id={id} />;
}
