import { Check, Eye, EyeOff, Presentation, X } from "lucide-preact";
import { useState } from "preact/hooks";

import type { ClassGraph, MisconceptionTally } from "../api/types";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Card, usePaged } from "../widgets/layout";
import { useWords } from "../words/language";
import { Graph } from "../room/graph";

const pageSize = 4;

/** Puts a skill's or a misconception's id into the teacher's language. */
type Term = (id: string) => string;

export function Slips({ tallies, term }: { tallies: MisconceptionTally[]; term: Term }) {
  return (
    <ul class="slips">
      {tallies.map(({ misconception, first_tries }) => (
        <li key={misconception}>
          <strong class="count">{first_tries} ×</strong>
          <bdi>{term(misconception)}</bdi>
        </li>
      ))}
    </ul>
  );
}

interface ProjectionProps {
  graph: ClassGraph;
  term: Term;
  onClose: () => void;
}

/** It hides the rest of the page, and with it every name. */
function Projection({ graph, term, onClose }: ProjectionProps) {
  const words = useWords().graphs;
  const [revealed, setRevealed] = useState(false);
  const [picked, setPicked] = useState<string>();
  return (
    <Dialog title={graph.question} size="full" onClose={onClose}>
      <div class="projection">
        <Graph graph={graph} revealed={revealed} picked={picked} />
        <div class="legend">
          <h3>{words.firstTries(graph.pupils)}</h3>
          <div class="answers">
            {graph.answers.map(({ answer, correct, pupils }) => (
              <button
                key={answer}
                type="button"
                aria-pressed={picked === answer}
                onClick={() => setPicked(picked === answer ? undefined : answer)}
              >
                <strong class="count">{pupils} ×</strong>
                <span>{answer}</span>
                {revealed && correct && <Check class="right" aria-label={words.right} />}
                {revealed && !correct && <X class="wrong" aria-label={words.wrong} />}
              </button>
            ))}
          </div>
          <Button
            look={revealed ? "plain" : "primary"}
            icon={revealed ? EyeOff : Eye}
            onClick={() => setRevealed(!revealed)}
          >
            {revealed ? words.hide : words.reveal}
          </Button>
          {revealed && <p class="expected">{graph.expected}</p>}
          {revealed && <Slips tallies={graph.misconceptions} term={term} />}
        </div>
      </div>
    </Dialog>
  );
}

export function ClassGraphs({ graphs, term }: { graphs: ClassGraph[]; term: Term }) {
  const words = useWords().graphs;
  const { shown, more } = usePaged(graphs, pageSize);
  // Newer tasks can push the projected one off the list.
  const [opened, setOpened] = useState<ClassGraph>();
  const projected = graphs.find(({ id }) => id === opened?.id) ?? opened;
  return (
    <Card title={words.title}>
      <ul class="class-graphs">
        {shown.map((graph) => (
          <li key={graph.id}>
            <Graph graph={graph} revealed={false} />
            <p>{graph.question}</p>
            <span class="aside">{words.firstTries(graph.pupils)}</span>
            <Button icon={Presentation} onClick={() => setOpened(graph)}>
              {words.project}
            </Button>
          </li>
        ))}
      </ul>
      {more}
      {projected && (
        <Projection graph={projected} term={term} onClose={() => setOpened(undefined)} />
      )}
    </Card>
  );
}
