import { useRef, useState } from "preact/hooks";

import { asProblem, type Problem } from "../api/problem";
import {
  type ClassPupil,
  type ClassSettings,
  type PupilChanges,
  schoolApi,
  type SchoolClass,
} from "../api/school";
import { type Loaded, useLoaded } from "../api/use_loaded";

export function withPupil(shown: SchoolClass, pupil: ClassPupil): SchoolClass {
  const pupils = shown.pupils.map((other) => (other.id === pupil.id ? pupil : other));
  return { ...shown, pupils };
}

export interface EditedClass extends Loaded<SchoolClass> {
  /** These two show at once, and are saved in order. */
  setSettings: (changes: Partial<ClassSettings>) => void;
  setPupil: (pupil: ClassPupil, changes: PupilChanges) => void;
  /** Why one of them failed, after which the class is loaded again. */
  unsaved?: Problem;
}

export function useClass(id: string): EditedClass {
  const loaded = useLoaded(() => schoolApi.oneClass(id), [id]);
  const [unsaved, setUnsaved] = useState<Problem>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const change = (edit: (shown: SchoolClass) => SchoolClass, save: () => Promise<unknown>) => {
    if (loaded.value) {
      loaded.replace(edit(loaded.value));
      setUnsaved(undefined);
      queue.current = queue.current.then(save).catch((error: unknown) => {
        setUnsaved(asProblem(error));
        loaded.reload();
      });
    }
  };
  return {
    ...loaded,
    unsaved,
    setSettings: (changes) =>
      change(
        (shown) => ({ ...shown, ...changes }),
        () => schoolApi.changeClass(id, changes),
      ),
    setPupil: (pupil, changes) =>
      change(
        (shown) => withPupil(shown, { ...pupil, ...changes }),
        () => schoolApi.changePupil(pupil.id, changes),
      ),
  };
}
