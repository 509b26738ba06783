import { Eye, ListChecks } from "lucide-preact";
import { useState } from "preact/hooks";

import type { Bank } from "../api/bank_types";
import { api } from "../api/routes";
import type { Topic } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { QuestionList } from "../banks/question_list";
import { Button } from "../widgets/button";
import { Checkbox } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { Fold } from "../widgets/layout";
import { Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { byGradeAndSubject, questionsOn, type Subject, withTicks } from "./topics";
import type { StepForm } from "./use_step_form";

interface Ticks {
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

function SubjectTicks({ subject, ticked, onChange }: Ticks & { subject: Subject }) {
  const { steps: words, language } = useWords();
  const label = subject.topics[0]?.category_label[language] ?? "";
  const name = label || words.noSubject;
  const count = subject.topics.filter(({ id }) => ticked.includes(id)).length;
  const all = count === subject.topics.length;
  const skills = subject.topics.some(({ skill }) => skill) ? subject.topics : [];
  return (
    <fieldset class="subject" aria-label={name}>
      <label class="checkbox">
        <input
          type="checkbox"
          checked={all}
          indeterminate={count > 0 && !all}
          onChange={() => onChange(withTicks(ticked, subject.topics, !all))}
        />
        <strong>{name}</strong>
      </label>
      {skills.map((topic) => (
        <Checkbox
          key={topic.id}
          label={topic.skill_label[language] || words.noSkill}
          checked={ticked.includes(topic.id)}
          onChange={(on) => onChange(withTicks(ticked, [topic], on))}
        />
      ))}
    </fieldset>
  );
}

function Preview(props: { bank: string; topics: Topic[]; onClose: () => void }) {
  const { bank, topics, onClose } = props;
  const words = useWords().steps;
  const source = useLoaded(() => api.bankSource(bank), [bank]);
  return (
    <Dialog size="wide" title={words.previewTitle} onClose={onClose}>
      {source.value ? (
        <QuestionList questions={questionsOn(topics, source.value.questions)} />
      ) : (
        <Pending problem={source.problem} />
      )}
    </Dialog>
  );
}

function TopicTicks({ bank, topics, ...ticks }: Ticks & { bank: string; topics: Topic[] }) {
  const { steps: words, banks } = useWords();
  const grades = byGradeAndSubject(topics);
  const chosen = topics.filter(({ id }) => ticks.ticked.includes(id));
  const asked = chosen.length > 0 ? chosen : topics;
  const [grade, setGrade] = useState(asked[0]?.grade);
  const [previewing, setPreviewing] = useState(false);
  const tabOf = (shown: number) => {
    const count = chosen.filter((topic) => topic.grade === shown).length;
    const name = shown > 0 ? banks.grade(shown) : words.noGrade;
    return count > 0 ? `${name} (${count})` : name;
  };
  return (
    <>
      <p class="aside">{words.topicsLead}</p>
      {grades.length > 1 && (
        <div class="deeds">
          {grades.map(({ grade: each }) => (
            <Button key={each} pressed={each === grade} onClick={() => setGrade(each)}>
              {tabOf(each)}
            </Button>
          ))}
        </div>
      )}
      <div class="subjects">
        {grades
          .find((each) => each.grade === grade)
          ?.subjects.map((subject) => (
            <SubjectTicks key={subject.name} subject={subject} {...ticks} />
          ))}
      </div>
      <div class="deeds">
        <Button icon={Eye} onClick={() => setPreviewing(true)}>
          {words.preview(asked.reduce((sum, { questions }) => sum + questions, 0))}
        </Button>
        {ticks.ticked.length > 0 && (
          <Button look="quiet" onClick={() => ticks.onChange([])}>
            {words.untick}
          </Button>
        )}
      </div>
      {previewing && <Preview bank={bank} topics={asked} onClose={() => setPreviewing(false)} />}
    </>
  );
}

function BankTopics({ bank, ...ticks }: Ticks & { bank: Bank }) {
  const topics = useLoaded(() => api.topics(bank.id), [bank.id]);
  return topics.value ? (
    <TopicTicks bank={bank.id} topics={topics.value} {...ticks} />
  ) : (
    <Pending problem={topics.problem} />
  );
}

export function TopicsFold({ form }: { form: StepForm }) {
  const words = useWords().steps;
  const { draft, bank } = form;
  const open = form.unfolded === "topics";
  if (!bank || (draft.bank === undefined && draft.topics.length === 0)) {
    return null;
  }
  return (
    <Fold
      title={words.topics}
      icon={ListChecks}
      value={draft.topics.length > 0 ? words.topicCount(draft.topics.length) : words.allTopics}
      open={open}
      onToggle={(opened) => form.unfold(opened ? "topics" : undefined)}
    >
      {open && (
        <BankTopics key={bank.id} bank={bank} ticked={draft.topics} onChange={form.tickTopics} />
      )}
    </Fold>
  );
}
