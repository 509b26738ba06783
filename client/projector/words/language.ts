import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { en, type Words } from "./en";
import { et } from "./et";

export const languages = [en, et];

/** The projector speaks to the class, so it doesn't follow the language of the console. */
export const Spoken = createContext(en);

export function useWords(): Words {
  return useContext(Spoken);
}

export function firstKnown(tags: (string | undefined)[]): Words {
  const named = (tag?: string) =>
    languages.filter((words) => words.language === tag?.split("-")[0]);
  return tags.flatMap(named)[0] ?? en;
}

/** A number, a formula or a point from the server, as that language's schoolbooks write it. */
export function inNotation(text: string, language: string): string {
  return language === "et" ? text.replaceAll(", ", "; ").replaceAll(".", ",") : text;
}
