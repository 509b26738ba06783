import {
  Award,
  Download,
  FileSpreadsheet,
  FileText,
  type LucideIcon,
  Printer,
} from "lucide-preact";
import { useState } from "preact/hooks";

import { download } from "../api/download";
import { type Report, reportsApi, type View } from "../api/reports";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { diplomasAddress, reportAddress, roomAddress } from "../route";
import { StateBadge } from "../widgets/badge";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { PageTitle } from "../widgets/layout";
import { ProblemNotice } from "../widgets/notice";
import { formatTime } from "../words/format";
import { useWords } from "../words/language";
import { type Naming, useReportWords } from "./naming";

function FileChoice(props: { icon: LucideIcon; title: string; lead: string; url: string }) {
  const save = useAction(() => download(props.url));
  return (
    <div class="report-file">
      <Button icon={props.icon} busy={save.busy} onClick={save.run}>
        {props.title}
      </Button>
      <p class="aside">{props.lead}</p>
      <ProblemNotice problem={save.problem} />
    </div>
  );
}

function FilesDialog({ view, onClose }: { view: View; onClose: () => void }) {
  const { language, csvSeparator } = useWords();
  const words = useReportWords().files;
  return (
    <Dialog title={words.download} onClose={onClose}>
      <FileChoice
        icon={FileSpreadsheet}
        title={words.workbook}
        lead={words.workbookLead}
        url={reportsApi.workbookUrl(view, language)}
      />
      <FileChoice
        icon={FileText}
        title={words.table}
        lead={words.tableLead}
        url={reportsApi.tableUrl(view, language, csvSeparator)}
      />
      {view.scope === "room" && (
        <FileChoice
          icon={FileText}
          title={words.attempts}
          lead={words.attemptsLead}
          url={api.attemptsCsvUrl(view.id, csvSeparator)}
        />
      )}
    </Dialog>
  );
}

function Particulars({ report, naming }: { report: Report; naming: Naming }) {
  const common = useWords();
  const words = useReportWords();
  const { room, parts } = report;
  if (!room) {
    const days = [parts[0], parts.at(-1)].flatMap((part) =>
      part ? [new Date(part.at).toLocaleDateString(common.locale, { dateStyle: "medium" })] : [],
    );
    const span = [...new Set(days)].join(" – ");
    return <span>{[words.roomCount(parts.length), span].filter(Boolean).join(" · ")}</span>;
  }
  const step = parts.find((part) => part.step === report.step);
  const facts = [
    words.kinds[room.kind],
    formatTime(room.created_at, common),
    room.deadline && words.homework.due(formatTime(room.deadline, common)),
    step && naming.part(step),
  ];
  return (
    <>
      <span>{facts.filter(Boolean).join(" · ")}</span>
      {room.state !== "ended" && <StateBadge state={room.state} />}
      <a class="unprinted" href={roomAddress(room.id)}>
        {words.toRoom}
      </a>
      {report.class && (
        <a class="unprinted" href={reportAddress("class", report.class.id)}>
          {words.toClass}
        </a>
      )}
    </>
  );
}

/** A game that sets its own tasks has a bank too, but never asks from it. */
function subjectOf({ parts: [first, second], questions }: Report, naming: Naming): string {
  if (!first) {
    return "";
  }
  const onlyTasks = questions.length > 0 && questions.every(({ kind }) => kind === "task");
  return onlyTasks && !second ? naming.game(first.games.join()) : naming.bank(first);
}

interface ReportHeadProps {
  view: View;
  report: Report;
  naming: Naming;
}

export function ReportHead({ view, report, naming }: ReportHeadProps) {
  const words = useReportWords();
  const [choosingFile, setChoosingFile] = useState(false);
  const subject = report.room ? subjectOf(report, naming) : words.title;
  return (
    <div class="report-head">
      <div>
        <PageTitle>{report.class ? `${report.class.name} · ${subject}` : subject}</PageTitle>
        <p class="aside particulars">
          <Particulars report={report} naming={naming} />
        </p>
      </div>
      <div class="report-actions unprinted">
        <Button icon={Printer} onClick={() => print()}>
          {words.print}
        </Button>
        <Button icon={Download} onClick={() => setChoosingFile(true)}>
          {words.files.download}
        </Button>
        <a class="button plain" href={diplomasAddress(view.scope, view.id)}>
          <Award aria-hidden />
          {words.diplomas.title}
        </a>
      </div>
      {choosingFile && <FilesDialog view={view} onClose={() => setChoosingFile(false)} />}
    </div>
  );
}
