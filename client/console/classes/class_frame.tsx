import { ArrowLeft } from "lucide-preact";

import type { Problem } from "../api/problem";
import { classesAddress } from "../route";
import { PageTitle } from "../widgets/layout";
import { Pending } from "../widgets/notice";
import { useSchoolWords } from "../words/school";

export function BackLink({ href, children }: { href: string; children: string }) {
  return (
    <a class="back" href={href}>
      <ArrowLeft aria-hidden />
      <bdi>{children}</bdi>
    </a>
  );
}

/** The page of a class that hasn't loaded, or isn't there. */
export function AbsentClass({ problem }: { problem?: Problem }) {
  const words = useSchoolWords().classes;
  return (
    <main class="page class-page">
      <BackLink href={classesAddress}>{words.all}</BackLink>
      {problem?.code === "no_such_class" ? (
        <div>
          <PageTitle>{words.missing}</PageTitle>
          <p class="aside">{words.missingAdvice}</p>
        </div>
      ) : (
        <Pending problem={problem} />
      )}
    </main>
  );
}
