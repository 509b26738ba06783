import { KeyRound, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";

import { type Invitation, type ListedTeacher, schoolApi } from "../api/school";
import { useAction } from "../api/use_action";
import { TickCell } from "../classes/tick_cell";
import { homeAddress } from "../route";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { Card, Table } from "../widgets/layout";
import { ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { inWords, useSchoolWords } from "../words/school";
import { AddTeacherDialog, LinkDialog } from "./invitation_dialogs";

interface TeacherRowProps {
  teacher: ListedTeacher;
  onRole: (administrator: boolean) => void;
  onLink: () => void;
}

function TeacherRow({ teacher, onRole, onLink }: TeacherRowProps) {
  const words = useSchoolWords().school;
  const note = teacher.you ? words.you : !teacher.has_password && words.noPassword;
  const link = teacher.has_password ? words.reset : words.newLink;
  return (
    <tr>
      <th scope="row">
        <bdi>{teacher.name}</bdi>
        {note && <span class="aside">{note}</span>}
      </th>
      <TickCell
        label={`${words.administrator}: ${teacher.name}`}
        checked={teacher.administrator}
        onChange={onRole}
      />
      <td class="figure">
        <Button look="quiet" icon={KeyRound} label={`${link}: ${teacher.name}`} onClick={onLink}>
          {link}
        </Button>
      </td>
    </tr>
  );
}

function ResignDialog({ teacher, onClose }: { teacher: ListedTeacher; onClose: () => void }) {
  const words = useSchoolWords();
  const resign = async () => {
    await schoolApi.setAdministrator(teacher.id, false).catch(inWords(words));
    // The whole console is drawn by the role, which only a new session tells it.
    location.replace(homeAddress);
    location.reload();
  };
  const { resignTitle, resign: label, resignAdvice } = words.school;
  return (
    <ConfirmDialog title={resignTitle} confirmLabel={label} onConfirm={resign} onClose={onClose}>
      <p>{resignAdvice}</p>
    </ConfirmDialog>
  );
}

interface TeachersCardProps {
  teachers: ListedTeacher[];
  onChanged: (teachers: ListedTeacher[]) => void;
}

export function TeachersCard({ teachers, onChanged }: TeachersCardProps) {
  const words = useSchoolWords();
  const { school } = words;
  const [adding, setAdding] = useState(false);
  const [invitation, setInvitation] = useState<Invitation>();
  const [resigning, setResigning] = useState<ListedTeacher>();
  const link = useAction((id: string) => schoolApi.passwordLink(id).then(setInvitation));
  const role = useAction(async (teacher: ListedTeacher, administrator: boolean) => {
    const changed = await schoolApi.setAdministrator(teacher.id, administrator);
    onChanged(teachers.map((other) => (other.id === changed.id ? changed : other)));
  });
  const added = (made: Invitation) => {
    onChanged([...teachers, made.teacher]);
    setAdding(false);
    setInvitation(made);
  };

  return (
    <Card title={school.teachers}>
      <Table label={school.teachers}>
        <thead>
          <tr>
            <th scope="col">{school.name}</th>
            <th scope="col" class="tick-cell">
              {school.administrator}
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {teachers.map((teacher) => (
            <TeacherRow
              key={teacher.id}
              teacher={teacher}
              onRole={(to) => (teacher.you ? setResigning(teacher) : role.run(teacher, to))}
              onLink={() => link.run(teacher.id)}
            />
          ))}
        </tbody>
      </Table>
      <ProblemNotice problem={worded(role.problem ?? link.problem, words)} />
      <div>
        <Button icon={UserPlus} onClick={() => setAdding(true)}>
          {school.add}
        </Button>
      </div>
      {adding && <AddTeacherDialog onAdded={added} onClose={() => setAdding(false)} />}
      {invitation && (
        <LinkDialog invitation={invitation} onClose={() => setInvitation(undefined)} />
      )}
      {resigning && <ResignDialog teacher={resigning} onClose={() => setResigning(undefined)} />}
    </Card>
  );
}
