import { Award, Printer } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Scope, View } from "../api/reports";
import { reportAddress } from "../route";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { PageTitle } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { byName } from "../words/format";
import { useWords } from "../words/language";
import { Diploma } from "./diploma";
import { useReportWords } from "./naming";
import { type Period, PeriodChoice } from "./period";
import { type LoadedReport, ReportFrame } from "./report_frame";

function Diplomas(props: LoadedReport & { onPeriod: (period: Period) => void }) {
  const { report, naming } = props;
  const { locale } = useWords();
  const { diplomas: words, print: printWord } = useReportWords();
  const [who, setWho] = useState("present");
  const everybody = byName(report.pupils, locale);
  const pupils = everybody.filter(({ id, rooms_joined }) =>
    who === "present" ? rooms_joined > 0 : who === "all" || who === id,
  );
  const choices = [
    { value: "present", label: words.tookPart },
    ...(report.class ? [{ value: "all", label: words.everybody }] : []),
    ...everybody.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <>
      <div class="report-head unprinted">
        <div>
          <PageTitle>{words.title}</PageTitle>
          <p class="aside">{words.lead}</p>
        </div>
        {pupils.length > 0 && (
          <Button look="primary" icon={Printer} onClick={() => print()}>
            {printWord}
          </Button>
        )}
      </div>
      <div class="view-choice unprinted">
        <DropDown label={words.who} choices={choices} value={who} onChoose={setWho} />
        {!report.room && <PeriodChoice onChoose={props.onPeriod} />}
      </div>
      {pupils.length === 0 && <Empty icon={Award}>{words.none}</Empty>}
      <ul class="diploma-sheets">
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            <Diploma report={report} pupil={pupil} naming={naming} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function DiplomasPage({ scope, id }: { scope: Scope; id: string }) {
  const words = useReportWords().diplomas;
  const [period, setPeriod] = useState<Period>({});
  const view: View = { scope, id, ...period };
  const back = { address: reportAddress(scope, id), label: words.back };
  return (
    <ReportFrame view={view} look="diplomas" back={back}>
      {(loaded) => <Diplomas {...loaded} onPeriod={setPeriod} />}
    </ReportFrame>
  );
}
