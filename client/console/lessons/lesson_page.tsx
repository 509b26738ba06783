import { Check } from "lucide-preact";
import { useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import { type ListedClass, schoolApi } from "../api/school";
import type { Lesson } from "../api/types";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import { lessonsAddress, newPlan } from "../route";
import { type Catalogue, paceOf } from "../steps/draft";
import { useCatalogue } from "../steps/use_step_form";
import { Button } from "../widgets/button";
import { Field } from "../widgets/field";
import { PageTitle } from "../widgets/layout";
import { Pending, ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { ClassChoice } from "./class_choice";
import { LeaveGuard } from "./leave_guard";
import { AddStep, StepList } from "./step_list";

interface LessonFormProps {
  /** Null for a new one. */
  lesson: Lesson | null;
  catalogue: Catalogue;
  classes: ListedClass[];
}

function LessonForm({ lesson, catalogue, classes }: LessonFormProps) {
  const { lessons: words, problems, cancel } = useWords();
  const saved = {
    title: lesson?.title ?? "",
    class: lesson?.class ?? undefined,
    steps: lesson?.steps ?? [],
  };
  const [draft, setDraft] = useState(saved);
  const [tried, setTried] = useState(draft);
  const save = useAction(async () => {
    setTried(draft);
    const [first] = draft.steps;
    if (draft.title.trim() === "") {
      throw new Problem("bad_title");
    }
    if (!first || paceOf(first) === "retry") {
      throw new Problem(first ? "retry_first" : "no_steps");
    }
    await api.saveLesson(lesson?.id, draft);
    location.assign(lessonsAddress);
  });
  const problem = tried === draft ? save.problem : undefined;
  const badTitle = problem?.code === "bad_title";
  const steps = {
    steps: draft.steps,
    catalogue,
    onChange: (changed: Lesson["steps"]) => setDraft((now) => ({ ...now, steps: changed })),
  };

  return (
    <>
      <div class="page-head">
        <PageTitle>{lesson ? words.editTitle : words.add}</PageTitle>
        <div class="deeds">
          <a class="button plain" href={lessonsAddress}>
            {cancel}
          </a>
          <Button look="primary" icon={Check} busy={save.busy} onClick={save.run}>
            {words.save}
          </Button>
        </div>
      </div>
      <ProblemNotice problem={badTitle ? undefined : problem} />
      <div class="card lesson-names">
        <Field
          label={words.name}
          value={draft.title}
          error={badTitle ? problems.bad_title : undefined}
          onInput={(title) => setDraft((now) => ({ ...now, title }))}
        />
        <ClassChoice
          classes={classes}
          value={draft.class}
          onChoose={(id) => setDraft((now) => ({ ...now, class: id }))}
        />
      </div>
      <div class="start">
        <StepList {...steps} />
        <AddStep {...steps} />
      </div>
      {JSON.stringify(draft) !== JSON.stringify(saved) && <LeaveGuard />}
    </>
  );
}

export function LessonPage({ id }: { id: string }) {
  const lesson = useLoaded(async () => (id === newPlan ? null : await api.lesson(id)), [id]);
  const catalogue = useCatalogue();
  const classes = useLoaded(schoolApi.classes, []);
  return (
    <main class="page">
      {lesson.value !== undefined && catalogue.value && classes.value ? (
        <LessonForm lesson={lesson.value} catalogue={catalogue.value} classes={classes.value} />
      ) : (
        <Pending problem={lesson.problem ?? catalogue.problem ?? classes.problem} />
      )}
    </main>
  );
}
