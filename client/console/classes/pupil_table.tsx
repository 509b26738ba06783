import { Pencil, Users } from "lucide-preact";
import { useState } from "preact/hooks";

import type { ClassPupil, PupilChanges, SchoolClass } from "../api/school";
import { Button } from "../widgets/button";
import { Card, Table } from "../widgets/layout";
import { Empty } from "../widgets/notice";
import { byName } from "../words/format";
import { useWords } from "../words/language";
import { useSchoolWords } from "../words/school";
import { Picture } from "./picture";
import { PupilDialog } from "./pupil_dialog";
import { TickCell } from "./tick_cell";
import { type EditedClass, withPupil } from "./use_class";

const supports = ["read_aloud", "no_clock", "large_text"] as const;

interface PupilRowProps {
  pupil: ClassPupil;
  of: SchoolClass;
  onChange: (changes: PupilChanges) => void;
  onEdit: () => void;
}

function PupilRow({ pupil, of, onChange, onEdit }: PupilRowProps) {
  const words = useSchoolWords().pupils;
  return (
    <tr>
      <th scope="row">
        <span class="pupil-name">
          {of.pictures && <Picture picture={pupil.picture} />}
          <bdi>{pupil.name}</bdi>
        </span>
      </th>
      {supports.map((support) => {
        const forAll = support === "read_aloud" && of.read_aloud;
        return (
          <TickCell
            key={support}
            label={`${words.supports[support]}: ${pupil.name}`}
            checked={forAll || pupil[support]}
            disabled={forAll}
            onChange={(checked) => onChange({ [support]: checked })}
          />
        );
      })}
      <td class="figure">
        <Button look="quiet" icon={Pencil} label={words.edit(pupil.name)} onClick={onEdit} />
      </td>
    </tr>
  );
}

export function PupilTable({ shown, edited }: { shown: SchoolClass; edited: EditedClass }) {
  const words = useSchoolWords().pupils;
  const { locale } = useWords();
  const [open, setOpen] = useState<ClassPupil>();
  const finish = (changed: SchoolClass) => {
    edited.replace(changed);
    setOpen(undefined);
  };

  return (
    <Card title={words.title}>
      {shown.pupils.length === 0 ? (
        <Empty icon={Users}>{words.none}</Empty>
      ) : (
        <Table label={words.title}>
          <thead>
            <tr>
              <th scope="col">{words.name}</th>
              {supports.map((support) => (
                <th key={support} scope="col" class="tick-cell">
                  {words.supports[support]}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {byName(shown.pupils, locale).map((pupil) => (
              <PupilRow
                key={pupil.id}
                pupil={pupil}
                of={shown}
                onChange={(changes) => edited.setPupil(pupil, changes)}
                onEdit={() => setOpen(pupil)}
              />
            ))}
          </tbody>
        </Table>
      )}
      {open && (
        <PupilDialog
          pupil={open}
          withPicture={shown.pictures}
          onSaved={(pupil) => finish(withPupil(shown, pupil))}
          onErased={() =>
            finish({ ...shown, pupils: shown.pupils.filter(({ id }) => id !== open.id) })
          }
          onClose={() => setOpen(undefined)}
        />
      )}
    </Card>
  );
}
