import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { useWords } from "../words/language";
import { Button } from "./button";

/** Names the tab, and starts the keyboard and screen readers at the top of a new page. */
export function PageTitle({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${children} · Chalkade`;
  }, [children]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const titleId = useId();
  return (
    <section class="card" aria-labelledby={titleId}>
      <div class="card-head">
        <h2 id={titleId}>{title}</h2>
      </div>
      {children}
    </section>
  );
}

interface FoldProps {
  title: string;
  icon: LucideIcon;
  /** What is chosen inside, in a line. */
  value: string;
  open: boolean;
  onToggle: (open: boolean) => void;
  children: ComponentChildren;
}

/** Choices that stay out of the way until they are wanted. */
export function Fold({ title, icon: Icon, value, open, onToggle, children }: FoldProps) {
  const toggle = (event: Event) => {
    event.preventDefault();
    onToggle(!open);
  };
  return (
    <details class="more fold" open={open} aria-label={title}>
      <summary onClick={toggle}>
        <Icon aria-hidden />
        <span>{title}</span>
        <bdi class="aside">{value}</bdi>
      </summary>
      <div class="fold-body">{children}</div>
    </details>
  );
}

/** On a narrow screen it scrolls sideways, by keyboard too. */
export function Table({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

/** The first `pageSize` items, and a button that shows more while any are left. */
export function usePaged<T>(items: T[], pageSize: number) {
  const words = useWords();
  const [limit, setLimit] = useState(pageSize);
  const more = items.length > limit && (
    <Button look="quiet" onClick={() => setLimit(limit + pageSize)}>
      {words.showMore(items.length - limit)}
    </Button>
  );
  return { shown: items.slice(0, limit), more };
}
