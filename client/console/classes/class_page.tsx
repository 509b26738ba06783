import { ChartColumn, Play, Printer, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";

import type { SchoolClass } from "../api/school";
import { cardsAddress, classesAddress, playAddress, reportAddress } from "../route";
import { Button } from "../widgets/button";
import { PageTitle } from "../widgets/layout";
import { ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { useSchoolWords } from "../words/school";
import { AbsentClass, BackLink } from "./class_frame";
import { ClassSettingsCard } from "./class_settings";
import { PupilTable } from "./pupil_table";
import { RosterDialog } from "./roster_dialog";
import { useClass } from "./use_class";

export function ClassPage({ id }: { id: string }) {
  const words = useSchoolWords();
  const edited = useClass(id);
  const [adding, setAdding] = useState(false);
  const shown = edited.value;
  if (!shown || edited.problem?.code === "no_such_class") {
    return <AbsentClass problem={edited.problem} />;
  }
  const added = (saved: SchoolClass) => {
    edited.replace(saved);
    setAdding(false);
  };

  return (
    <main class="page class-page">
      <BackLink href={classesAddress}>{words.classes.all}</BackLink>
      <div class="class-head">
        <div>
          <PageTitle>{shown.name}</PageTitle>
          <p class="aside">{words.pupilCount(shown.pupils.length)}</p>
        </div>
        <div class="class-buttons">
          <Button icon={UserPlus} onClick={() => setAdding(true)}>
            {words.roster.addPupils}
          </Button>
          <a class="button plain" href={cardsAddress(id)}>
            <Printer aria-hidden />
            {words.cards.title}
          </a>
          <a class="button plain" href={reportAddress("class", id)}>
            <ChartColumn aria-hidden />
            {words.classes.results}
          </a>
          {shown.pupils.length > 0 && (
            <a class="button primary" href={playAddress(id)}>
              <Play aria-hidden />
              {words.classes.play}
            </a>
          )}
        </div>
      </div>
      <ProblemNotice title={words.settings.notSaved} problem={worded(edited.unsaved, words)} />
      <div class="class-columns">
        <ClassSettingsCard shown={shown} edited={edited} />
        <PupilTable shown={shown} edited={edited} />
      </div>
      {adding && <RosterDialog into={shown} onSaved={added} onClose={() => setAdding(false)} />}
    </main>
  );
}
