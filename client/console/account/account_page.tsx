import type { ComponentChildren } from "preact";

import { PageTitle } from "../widgets/layout";
import { useWords } from "../words/language";

/** Three classroom doors in chalk, the last of them open. */
function ChalkDoors() {
  return (
    <svg class="chalk-doors" viewBox="0 0 300 130" aria-hidden>
      <path d="M4 122q70-3 146 0t146-1" />
      <path d="M22 120V44q0-22 30-22t30 22v76M120 120V44q0-22 30-22t30 22v76" />
      <path d="M218 120V44q0-22 30-22t30 22v76M218 120l26-12V40q0-11-7-16" />
      <path d="M71 82v2M169 82v2M236 78v2" />
      <path d="m47 49 7-6v24M142 49q2-7 9-6 10 3 2 13l-10 11h16" />
      <path class="star" d="m262 56 3 8 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z" />
      <path d="m283 18 7-8M269 10l2-7M291 32l6-2" />
    </svg>
  );
}

/** The frame around every page that is shown before signing in. */
export function AccountPage({ title, children }: { title: string; children: ComponentChildren }) {
  const words = useWords().account;
  return (
    <main class="page account">
      <div class="board">
        <ChalkDoors />
        <p class="slogan">{words.slogan}</p>
        <p>{words.promise}</p>
      </div>
      <div class="card">
        <PageTitle>{title}</PageTitle>
        {children}
      </div>
    </main>
  );
}
