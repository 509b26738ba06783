import { ChartColumn, ListOrdered, LogOut, Play, School, Unplug, Users } from "lucide-preact";

import { reachable } from "./api/request";
import { api } from "./api/routes";
import type { Teacher } from "./api/types";
import { useAction } from "./api/use_action";
import {
  classesAddress,
  homeAddress,
  lessonsAddress,
  reportsAddress,
  type Route,
  schoolAddress,
} from "./route";
import { useWatched } from "./watched";
import { Button } from "./widgets/button";
import { Notice, ProblemNotice } from "./widgets/notice";
import { chooseLanguage, languages, useWords } from "./words/language";

const sections = [
  { name: "start", address: homeAddress, icon: Play, pages: ["home", "bank", "room"] },
  { name: "lessons", address: lessonsAddress, icon: ListOrdered, pages: ["lessons", "plan"] },
  { name: "classes", address: classesAddress, icon: Users, pages: ["classes", "class", "cards"] },
  {
    name: "reports",
    address: reportsAddress,
    icon: ChartColumn,
    pages: ["reports", "report", "diplomas"],
  },
  { name: "school", address: schoolAddress, icon: School, pages: ["school"] },
] as const;

function Navigation({ page, teacher }: { page: Route["page"]; teacher: Teacher }) {
  const words = useWords().bar;
  const offered = sections.filter(({ name }) => name !== "school" || teacher.administrator);
  return (
    <nav class="sections" aria-label={words.navigation}>
      {offered.map(({ name, address, icon: Icon, pages }) => (
        <a key={name} href={address} aria-current={pages.some((own) => own === page)}>
          <Icon aria-hidden />
          {words.sections[name]}
        </a>
      ))}
    </nav>
  );
}

function LanguageSwitch() {
  const words = useWords();
  return (
    <div class="language-switch" role="group" aria-label={words.bar.language}>
      {languages.map(({ language, languageName }) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === words.language}
          onClick={() => chooseLanguage(language)}
        >
          {languageName}
        </button>
      ))}
    </div>
  );
}

interface TopBarProps {
  page: Route["page"];
  teacher: Teacher | null;
  onSignedOut: () => void;
}

export function TopBar({ page, teacher, onSignedOut }: TopBarProps) {
  const words = useWords().bar;
  const online = useWatched(reachable);
  const signOut = useAction(async () => {
    await api.signOut();
    location.replace(homeAddress);
    onSignedOut();
  });

  return (
    <header class="top">
      <div class="top-bar">
        <a class="brand" href={teacher ? homeAddress : undefined}>
          <img src="/teacher/icon.svg" alt="" width="36" height="36" />
          <span>Chalkade</span>
        </a>
        {teacher && <Navigation page={page} teacher={teacher} />}
        <LanguageSwitch />
        {teacher && (
          <>
            <bdi class="teacher-name">{teacher.name}</bdi>
            <Button look="on-dark" icon={LogOut} busy={signOut.busy} onClick={signOut.run}>
              <span>{words.signOut}</span>
            </Button>
          </>
        )}
      </div>
      {online ? (
        <ProblemNotice problem={signOut.problem} />
      ) : (
        <Notice tone="error" icon={Unplug} title={words.unreachable}>
          {words.unreachableAdvice}
        </Notice>
      )}
    </header>
  );
}
