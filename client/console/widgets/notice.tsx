import {
  CircleAlert,
  CircleCheck,
  Info,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
} from "lucide-preact";
import type { ComponentChildren } from "preact";

import type { Problem } from "../api/problem";
import { describeProblem } from "../words/format";
import { useWords } from "../words/language";

const icons = { good: CircleCheck, info: Info, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  tone: keyof typeof icons;
  icon?: LucideIcon;
  title?: string;
  children?: ComponentChildren;
}

export function Notice({ tone, icon: Icon = icons[tone], title, children }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

/** A message of the server's. Screen readers are told when it has stayed in English. */
export function ServerSays({ message }: { message: string }) {
  const text = useWords().fromServer(message);
  return <span lang={text === message ? "en" : undefined}>{text}</span>;
}

export function ProblemNotice({ problem, title }: { problem?: Problem; title?: string }) {
  const words = useWords();
  if (!problem) {
    return null;
  }
  return (
    <Notice tone="error" title={title}>
      {describeProblem(problem, words)}
    </Notice>
  );
}

/** Why a load fails, unless the top bar's banner already says so. */
export function LoadProblem({ problem }: { problem?: Problem }) {
  return problem?.code === "unreachable" ? null : <ProblemNotice problem={problem} />;
}

/** Stands in for something that hasn't loaded. */
export function Pending({ problem }: { problem?: Problem }) {
  const words = useWords();
  if (problem && problem.code !== "unreachable") {
    return <ProblemNotice problem={problem} />;
  }
  return (
    <p class="empty" role="status">
      <LoaderCircle aria-hidden />
      {words.loading}
    </p>
  );
}

export function Empty({ icon: Icon, children }: { icon: LucideIcon; children: string }) {
  return (
    <p class="empty">
      <Icon aria-hidden />
      {children}
    </p>
  );
}
