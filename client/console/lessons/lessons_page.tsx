import { Bot, Copy, DoorOpen, ListOrdered, Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import { type ListedClass, schoolApi } from "../api/school";
import type { Lesson, Opening } from "../api/types";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import { newPlan, planAddress } from "../route";
import { Cover } from "../steps/cover";
import { chiefSetting, stepTitle } from "../steps/describe";
import { enterNewRoom, rehearsal } from "../steps/opening";
import { Button } from "../widgets/button";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { PageTitle } from "../widgets/layout";
import { Empty, LoadProblem, Pending, ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { ClassChoice } from "./class_choice";

interface LessonProps {
  lesson: Lesson;
  classes: ListedClass[];
  /** A lesson was added or deleted. */
  onChanged: () => void;
}

function CopyDialog(props: LessonProps & { onClose: () => void }) {
  const { lesson, classes, onChanged, onClose } = props;
  const words = useWords().lessons;
  const [title, setTitle] = useState(lesson.title);
  const [classId, setClassId] = useState(classes.find(({ id }) => id !== lesson.class)?.id);
  const copy = useAction(async () => {
    await api.copyLesson(lesson.id, title, classId);
    onChanged();
    onClose();
  });
  return (
    <Dialog title={words.copy} onClose={onClose}>
      <Form onSubmit={copy.run}>
        <Field label={words.name} value={title} onInput={setTitle} />
        <ClassChoice classes={classes} value={classId} onChoose={setClassId} />
        <ProblemNotice problem={copy.problem} />
        <Button look="primary" busy={copy.busy}>
          {words.makeCopy}
        </Button>
      </Form>
    </Dialog>
  );
}

function LessonButtons(props: LessonProps) {
  const { lessons: words, home } = useWords();
  const { lesson } = props;
  const [dialog, setDialog] = useState<"copy" | "remove">();
  const close = () => setDialog(undefined);
  const enter = async (opening: Opening) => {
    const [first] = lesson.steps;
    if (first) {
      await enterNewRoom(first, { ...opening, lesson: lesson.id, lesson_step: 0 });
    }
  };
  const run = useAction(() => enter({ class: lesson.class ?? undefined }));
  const rehearse = useAction(() => enter(rehearsal));
  return (
    <>
      <ProblemNotice problem={run.problem ?? rehearse.problem} />
      <div class="deeds">
        <Button look="primary" icon={DoorOpen} busy={run.busy} onClick={run.run}>
          {words.run}
        </Button>
        <Button icon={Bot} busy={rehearse.busy} onClick={rehearse.run}>
          {home.rehearse}
        </Button>
        <a class="button quiet" href={planAddress(lesson.id)}>
          <Pencil aria-hidden />
          {words.edit}
        </a>
        <Button look="quiet" icon={Copy} onClick={() => setDialog("copy")}>
          {words.copy}
        </Button>
        <Button look="quiet" icon={Trash2} onClick={() => setDialog("remove")}>
          {words.remove}
        </Button>
      </div>
      {dialog === "copy" && <CopyDialog {...props} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={words.removeTitle}
          confirmLabel={words.remove}
          onConfirm={() => api.removeLesson(lesson.id).then(props.onChanged)}
          onClose={close}
        >
          <strong>{lesson.title}</strong>
          <p>{words.removeAdvice}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function LessonsPage() {
  const words = useWords();
  const lessons = useLoaded(api.lessons, []);
  const { value: classes, ...classesLoad } = useLoaded(schoolApi.classes, []);
  const { value: games, ...gamesLoad } = useLoaded(api.activities, []);
  const problem = lessons.problem ?? classesLoad.problem ?? gamesLoad.problem;
  if (!lessons.value || !classes || !games) {
    return (
      <main class="page">
        <Pending problem={problem} />
      </main>
    );
  }

  const classOf = (lesson: Lesson) =>
    classes.find(({ id }) => id === lesson.class)?.name ?? words.lessons.noClass;
  return (
    <main class="page">
      <div class="page-head">
        <div>
          <PageTitle>{words.bar.sections.lessons}</PageTitle>
          <p class="aside">{words.lessons.lead}</p>
        </div>
        <a class="button primary" href={planAddress(newPlan)}>
          <Plus aria-hidden />
          {words.lessons.add}
        </a>
      </div>
      <LoadProblem problem={problem} />
      {lessons.value.length === 0 && (
        <div class="card">
          <Empty icon={ListOrdered}>{words.lessons.none}</Empty>
        </div>
      )}
      {lessons.value.map((lesson) => (
        <section
          key={lesson.id}
          class="card saved-lesson"
          aria-label={`${lesson.title}, ${classOf(lesson)}`}
        >
          <div>
            <h2 dir="auto">{lesson.title}</h2>
            <bdi class="aside">{classOf(lesson)}</bdi>
          </div>
          <ol class="step-covers">
            {lesson.steps.map((step, at) => (
              <li key={at}>
                <Cover step={step} />
                {`${at + 1}. ${stepTitle(step, games, words)}`}
                <p class="aside">{chiefSetting(step, games, words)}</p>
              </li>
            ))}
          </ol>
          <LessonButtons lesson={lesson} classes={classes} onChanged={lessons.reload} />
        </section>
      ))}
    </main>
  );
}
