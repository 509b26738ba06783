import type { RosterChoices, RosterEntry, RosterPreview } from "../api/school";

const mostNameCharacters = 24;

export interface DraftPupil extends RosterEntry {
  ticked: boolean;
}

/** A list that has been read, with the teacher's changes. Nothing of it is stored yet. */
export interface RosterDraft extends RosterPreview {
  list: Blob;
  choices: RosterChoices;
  pupils: DraftPupil[];
}

export type NameFault = "bad_name" | "pupil_name_taken";

export function draftOf(list: Blob, choices: RosterChoices, preview: RosterPreview): RosterDraft {
  const pupils = preview.pupils.map((entry) => ({ ...entry, ticked: entry.doubt !== "in_class" }));
  return { ...preview, list, choices, pupils };
}

function folded(name: string): string {
  return name.trim().replace(/\s+/g, " ").toLowerCase();
}

/** One for each pupil. The server checks again, but can name only the first that it meets. */
export function faultsOf(pupils: DraftPupil[], inClass: string[]): (NameFault | undefined)[] {
  const names = [...inClass, ...pupils.filter((one) => one.ticked).map((one) => one.name)];
  const keys = names.map(folded);
  return pupils.map(({ name, ticked }) => {
    const key = folded(name);
    if (!ticked) {
      return undefined;
    }
    if (key === "" || Array.from(name.trim()).length > mostNameCharacters) {
      return "bad_name";
    }
    return keys.indexOf(key) === keys.lastIndexOf(key) ? undefined : "pupil_name_taken";
  });
}
