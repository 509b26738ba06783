import { ChevronRight, Plus, Users } from "lucide-preact";
import { useState } from "preact/hooks";

import { type ListedClass, passwordPictures, schoolApi } from "../api/school";
import { useLoaded } from "../api/use_loaded";
import { classAddress } from "../route";
import { Button } from "../widgets/button";
import { PageTitle } from "../widgets/layout";
import { Pending } from "../widgets/notice";
import { byName } from "../words/format";
import { useWords } from "../words/language";
import { useSchoolWords } from "../words/school";
import { Picture } from "./picture";
import { RosterDialog } from "./roster_dialog";

function ClassTile({ listed }: { listed: ListedClass }) {
  const words = useSchoolWords();
  return (
    <a class="card class-tile" href={classAddress(listed.id)}>
      <span class="class-mark">
        <Users aria-hidden />
      </span>
      <span>
        <strong>
          <bdi>{listed.name}</bdi>
        </strong>
        <span class="aside">{words.pupilCount(listed.pupil_count)}</span>
      </span>
      <ChevronRight aria-hidden />
    </a>
  );
}

function FirstClass({ onAdd }: { onAdd: () => void }) {
  const words = useSchoolWords().classes;
  return (
    <div class="card first-class">
      <div aria-hidden>
        {passwordPictures.slice(0, 5).map((picture) => (
          <Picture key={picture} picture={picture} />
        ))}
      </div>
      <h2>{words.noneTitle}</h2>
      <p class="aside">{words.none}</p>
      <Button look="primary" icon={Plus} onClick={onAdd}>
        {words.add}
      </Button>
    </div>
  );
}

export function ClassesPage() {
  const words = useSchoolWords().classes;
  const { locale } = useWords();
  const { value: classes, problem } = useLoaded(schoolApi.classes, []);
  const [adding, setAdding] = useState(false);
  const add = () => setAdding(true);

  return (
    <main class="page">
      <div class="class-head">
        <div>
          <PageTitle>{words.title}</PageTitle>
          <p class="aside">{words.lead}</p>
        </div>
        {classes && classes.length > 0 && (
          <Button look="primary" icon={Plus} onClick={add}>
            {words.add}
          </Button>
        )}
      </div>
      {!classes && <Pending problem={problem} />}
      {classes?.length === 0 && <FirstClass onAdd={add} />}
      <div class="class-tiles">
        {byName(classes ?? [], locale).map((listed) => (
          <ClassTile key={listed.id} listed={listed} />
        ))}
      </div>
      {adding && (
        <RosterDialog
          onSaved={(made) => location.assign(classAddress(made.id))}
          onClose={() => setAdding(false)}
        />
      )}
    </main>
  );
}
