import { useState } from "preact/hooks";

import type { Bank } from "../api/bank_types";
import { Problem } from "../api/problem";
import { api } from "../api/routes";
import type { Game, SettingSpec, Step } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { useWords } from "../words/language";
import { type Catalogue, specsOf, type StepDraft, stepOf, usualBank } from "./draft";

type FoldName = "questions" | "topics" | "settings";

export interface StepForm {
  catalogue: Catalogue;
  draft: StepDraft;
  /** `draft` without the bank that stands in for a choice. */
  typed: StepDraft;
  game?: Game;
  bank?: Bank;
  specs: SettingSpec[];
  /** False until the teacher tries to go on, so that a half-typed number isn't scolded. */
  checked: boolean;
  unfolded?: FoldName;
  unfold: (name?: FoldName) => void;
  change: (draft: StepDraft) => void;
  chooseBank: (id?: string) => void;
  tickTopics: (topics: string[]) => void;
  /** Undefined when a setting is wrong, which is then shown. Throws for an empty bank. */
  read: () => Step | undefined;
}

export function useCatalogue() {
  const games = useLoaded(api.activities, []);
  const banks = useLoaded(api.banks, []);
  return {
    value: games.value && banks.value && { games: games.value, banks: banks.value },
    problem: games.problem ?? banks.problem,
    reloadBanks: banks.reload,
  };
}

/**
 * Until the teacher picks a bank that exists, it is the pack in the page's language. In a room,
 * whose bank is `presentBank`, picking none keeps the questions as they are.
 */
export function useStepForm(
  catalogue: Catalogue,
  first: StepDraft,
  presentBank?: string,
): StepForm {
  const { language } = useWords();
  const [typed, change] = useState(first);
  const [checked, setChecked] = useState(false);
  const [unfolded, unfold] = useState<FoldName>();

  const keeps = presentBank !== undefined && typed.bank === undefined;
  const named = catalogue.banks.find(({ id }) => id === (typed.bank ?? presentBank));
  const bank = keeps ? named : (named ?? usualBank(catalogue.banks, language));
  const draft = keeps || named ? typed : { ...typed, bank: bank?.id, topics: [] };
  const game = catalogue.games.find(({ id }) => id === draft.game);
  const specs = game ? specsOf(draft, game, bank) : [];

  const read = () => {
    if (!keeps && bank?.questions === 0) {
      throw new Problem("empty_bank");
    }
    const step = stepOf(draft, specs);
    setChecked(!step);
    if (!step) {
      unfold("settings");
    }
    return step;
  };
  return {
    ...{ catalogue, draft, typed, game, bank, specs, checked, unfolded, unfold, read },
    // The pack goes on following the page's language until something ties the draft to it.
    change: (next) => change(next.topics.length > 0 ? next : { ...next, bank: typed.bank }),
    chooseBank: (id) => {
      const topics = id === undefined && first.bank === undefined ? first.topics : [];
      change((now) => ({ ...now, bank: id, topics }));
    },
    tickTopics: (topics) =>
      change({ ...draft, topics, bank: keeps || topics.length > 0 ? bank?.id : typed.bank }),
  };
}
