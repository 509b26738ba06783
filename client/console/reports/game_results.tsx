import { LifeBuoy } from "lucide-preact";

import type { GameResults } from "../api/reports";
import type { Game } from "../api/types";
import { Badge } from "../widgets/badge";
import { Card, Table, usePaged } from "../widgets/layout";
import { formatProgress } from "../words/format";
import { useWords } from "../words/language";
import { countOf, partsAround, winnersInNeed } from "./figures";
import { HeatCell } from "./heat_table";
import { type SectionProps, useReportWords } from "./naming";
import { PupilLink } from "./pupil_link";

type Columns = Game["columns"];

/** The highest score first. */
function rowsOf(report: SectionProps["report"], game: GameResults) {
  return [...game.pupils]
    .sort((a, b) => b.best.score - a.best.score || b.won - a.won)
    .flatMap((play) =>
      report.pupils.filter(({ id }) => id === play.id).map((pupil) => ({ pupil, play })),
    );
}

/** The steps whose first tries stand beside the scores. */
function useComparisons(report: SectionProps["report"], game: GameResults) {
  const words = useReportWords().games;
  const { during, after } = partsAround(report, game);
  return [
    { title: words.during, part: during },
    { title: words.after, part: after },
  ].flatMap(({ title, part }) =>
    part !== undefined && report.parts[part]?.first_tries.asked ? [{ title, part }] : [],
  );
}

function GameTable(props: SectionProps & { game: GameResults; columns: Columns }) {
  const { report, naming, onPupil, game, columns } = props;
  const common = useWords();
  const { games: words, pupil: pupilWord } = useReportWords();
  const rows = rowsOf(report, game);
  const { shown, more } = usePaged(rows, report.room ? 12 : 5);
  const comparisons = useComparisons(report, game);
  const inNeed = winnersInNeed(report, game).map(({ pupil }) => pupil);
  const stats = columns.filter(({ stat }) => rows.some(({ play }) => stat in play.best.stats));
  const numbered = game.step !== null && report.parts.length > 1;
  const title = `${numbered ? `${(game.step ?? 0) + 1}. ` : ""}${naming.game(game.game)}`;
  const figure = (amount?: number) => amount?.toLocaleString(common.locale) ?? "–";

  return (
    <div class="game-results">
      <h3>{title}</h3>
      <Table label={title}>
        <thead>
          <tr>
            <th>{pupilWord}</th>
            <th class="figure">{words.score}</th>
            {stats.map(({ stat, label }) => (
              <th key={stat} class="figure minor">
                {label[common.language]}
              </th>
            ))}
            {report.room && <th class="figure">{words.progress}</th>}
            <th class="figure minor">{words.runs}</th>
            <th class="figure">{words.won}</th>
            <th class="figure">{words.cutShort}</th>
            {comparisons.map(({ title, part }) => (
              <th key={part} class="compared">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, play }, place) => (
            <tr key={pupil.id} class={place < shown.length ? "" : "print-only"}>
              <th scope="row">
                <PupilLink pupil={pupil} onPupil={onPupil} />
                {inNeed.includes(pupil) && (
                  <Badge tone="warning" icon={LifeBuoy}>
                    {words.needsHelp}
                  </Badge>
                )}
              </th>
              <td class="figure">{figure(play.best.score)}</td>
              {stats.map(({ stat }) => (
                <td key={stat} class="figure minor">
                  {figure(play.best.stats[stat])}
                </td>
              ))}
              {report.room && <td class="figure">{formatProgress(play.best, common)}</td>}
              <td class="figure minor">{figure(play.runs)}</td>
              <td class="figure">{figure(play.won)}</td>
              <td class="figure">{figure(play.cut_short)}</td>
              {comparisons.map(({ part }) => (
                <HeatCell key={part} count={countOf(pupil.parts[part])} />
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {more}
    </div>
  );
}

export function GamesPlayed({ games, ...props }: SectionProps & { games: Game[] }) {
  const words = useReportWords().games;
  if (props.report.games.length === 0) {
    return null;
  }
  return (
    <Card title={words.title}>
      <p class="aside">{words.lead}</p>
      {props.report.games.map((game) => (
        <GameTable
          key={`${game.step ?? ""} ${game.game}`}
          {...props}
          game={game}
          columns={games.find(({ id }) => id === game.game)?.columns ?? []}
        />
      ))}
    </Card>
  );
}
