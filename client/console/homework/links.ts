import { api } from "../api/routes";
import type { PersonalLink } from "../api/types";
import { Watched } from "../watched";

/**
 * The links made since the page was loaded, by room. The server keeps only their digests, and a
 * pupil can have only so many, so they aren't made again at each visit.
 */
export const madeLinks = new Watched<Record<string, PersonalLink[]>>({});

/** For the whole class, or with `only` for one pupil. */
export async function makeLinks(room: string, only?: { pupil: string; replace: boolean }) {
  const made = await api.makeLinks(room, only);
  const kept = (madeLinks.get()[room] ?? []).filter((old) =>
    made.every((link) => link.pupil_id !== old.pupil_id),
  );
  madeLinks.set({ ...madeLinks.get(), [room]: [...kept, ...made] });
}

/** A pupil's name and whole link. */
export interface Handout {
  name: string;
  link: string;
}

/** For pasting into two columns of a spreadsheet, where no name may be taken for a formula. */
export function handoutLines(handouts: Handout[]): string {
  const inert = (name: string) => (/^[=+\-@"]/.test(name) ? `'${name}` : name);
  return handouts.map(({ name, link }) => `${inert(name)}\t${link}`).join("\n");
}
