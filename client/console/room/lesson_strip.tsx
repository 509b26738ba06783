import { Check, SkipForward } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { api } from "../api/routes";
import type { Step } from "../api/types";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import { chiefSetting, stepDetails, stepTitle } from "../steps/describe";
import type { Catalogue } from "../steps/draft";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import type { Live } from "./live";

type LessonStripProps = Live & { lessonId: string; catalogue: Catalogue };

/** The steps of the room's lesson. A room whose lesson has been deleted goes on without them. */
export function LessonStrip({ room, onChanged, lessonId, catalogue }: LessonStripProps) {
  const words = useWords();
  const lesson = useLoaded(() => api.lesson(lessonId), [lessonId]).value;
  const [jump, setJump] = useState<{ step: Step; at: number }>();
  const list = useRef<HTMLOListElement>(null);
  const begin = async (step: Step, at: number) => onChanged(await api.beginStep(room.id, step, at));
  const advance = useAction(begin);
  const present = room.lesson_step ?? -1;
  useLayoutEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ left: (shown?.offsetLeft ?? 0) - list.current.clientWidth / 4 });
  }, [lesson, present]);
  if (!lesson) {
    return null;
  }

  const next = lesson.steps[present + 1];
  const titleOf = (step: Step) => stepTitle(step, catalogue.games, words);
  const labelOf = (step: Step) => {
    const repeated = lesson.steps.filter((other) => titleOf(other) === titleOf(step)).length > 1;
    const detail = repeated && chiefSetting(step, catalogue.games, words);
    return detail ? `${titleOf(step)} · ${detail}` : titleOf(step);
  };
  return (
    <section class="lesson-strip" aria-label={words.lessons.stepsOf(lesson.title)}>
      <ol ref={list}>
        {lesson.steps.map((step, at) => (
          <li key={at} aria-current={at === present ? "step" : undefined}>
            <button type="button" onClick={() => setJump({ step, at })}>
              <span class="step">{at < present ? <Check aria-hidden /> : at + 1}</span>{" "}
              {labelOf(step)}
            </button>
          </li>
        ))}
      </ol>
      {next && (
        <Button
          icon={SkipForward}
          busy={advance.busy}
          onClick={() => advance.run(next, present + 1)}
        >
          {words.lessons.next}
        </Button>
      )}
      <ProblemNotice problem={advance.problem} />
      {jump && (
        <ConfirmDialog
          harmless
          title={words.lessons.jumpTitle(jump.at + 1)}
          confirmLabel={words.tools.switchNow}
          onConfirm={() => begin(jump.step, jump.at)}
          onClose={() => setJump(undefined)}
        >
          <strong>{stepTitle(jump.step, catalogue.games, words)}</strong>
          <p>{stepDetails(jump.step, catalogue, words)}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
