import { LogOut, Unplug } from "lucide-preact";

import { reachable } from "./api/request";
import { api } from "./api/routes";
import type { Teacher } from "./api/types";
import { useAction } from "./api/use_action";
import { homeAddress } from "./route";
import { useWatched } from "./watched";
import { Button } from "./widgets/button";
import { Notice, ProblemNotice } from "./widgets/notice";
import { chooseLanguage, languages, useWords } from "./words/language";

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
  teacher: Teacher | null;
  onSignedOut: () => void;
}

export function TopBar({ teacher, onSignedOut }: TopBarProps) {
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
          Chalkade
        </a>
        <LanguageSwitch />
        {teacher && (
          <>
            <bdi class="teacher-name">{teacher.name}</bdi>
            <Button look="on-dark" icon={LogOut} busy={signOut.busy} onClick={signOut.run}>
              {words.signOut}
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
