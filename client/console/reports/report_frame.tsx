import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";

import { type Report, reportsApi, type View } from "../api/reports";
import { api } from "../api/routes";
import type { Game } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { PageTitle } from "../widgets/layout";
import { LoadProblem, Pending } from "../widgets/notice";
import { type Naming, useNaming, useReportWords } from "./naming";

export interface LoadedReport {
  report: Report;
  games: Game[];
  naming: Naming;
  reload: () => void;
}

interface ReportFrameProps {
  view: View;
  look: string;
  back: { address: string; label: string };
  children: (loaded: LoadedReport) => ComponentChildren;
}

/** A page that loads a report. The last one stays on show while a narrower view loads. */
export function ReportFrame({ view, look, back, children }: ReportFrameProps) {
  const words = useReportWords();
  const games = useLoaded(api.games, []);
  const loaded = useLoaded(() => reportsApi.report(view), [JSON.stringify(view)]);
  const report = loaded.value;
  const naming = useNaming(report?.terms ?? {}, games.value);
  const missing = loaded.problem?.status === 404;
  return (
    <main class={`page ${look}`}>
      <a class="back" href={back.address}>
        <ArrowLeft aria-hidden />
        {back.label}
      </a>
      {missing && <PageTitle>{words.missing}</PageTitle>}
      {missing && <p>{words.missingAdvice}</p>}
      {!missing &&
        (report && games.value ? (
          <>
            <LoadProblem problem={loaded.problem} />
            {children({ report, games: games.value, naming, reload: loaded.reload })}
          </>
        ) : (
          <Pending problem={loaded.problem ?? games.problem} />
        ))}
    </main>
  );
}
