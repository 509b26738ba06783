import { useWatched, Watched } from "../watched";
import { en, type Words } from "./en";
import { et } from "./et";
import type { Language } from "./label";

export const languages: Words[] = [en, et];

const storageKey = "chalkade.language";

function rememberedLanguage(): string | null {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

function firstKnown(tags: (string | null)[]): Words {
  const named = (tag: string | null) =>
    languages.filter((words) => words.language === tag?.split("-")[0]);
  return tags.flatMap(named)[0] ?? en;
}

const current = new Watched(firstKnown([rememberedLanguage(), ...navigator.languages]));
current.watch((words) => {
  document.documentElement.lang = words.language;
});

export function chooseLanguage(language: Language): void {
  current.set(firstKnown([language]));
  try {
    localStorage.setItem(storageKey, language);
  } catch {
    // Where the browser refuses storage, the choice lasts until the page is closed.
  }
}

export function useWords(): Words {
  return useWatched(current);
}

/** For a part of the console that keeps its own words. */
export function useWordsOf<T>(catalogue: Record<Language, T>): T {
  return catalogue[useWords().language];
}
