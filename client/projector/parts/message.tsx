import type { ComponentChildren } from "preact";

import { Owl } from "./figures";

interface MessageProps {
  title: string;
  advice?: string;
  /** Stands in the owl's place. */
  children?: ComponentChildren;
}

/** A screen that has one thing to say. */
export function Message({ title, advice, children }: MessageProps) {
  return (
    <div class="message chalkboard" role="status">
      {children ?? <Owl />}
      <h2>{title}</h2>
      {advice && <p>{advice}</p>}
    </div>
  );
}
