import { useId } from "preact/hooks";

import type { Game, Step } from "../api/types";
import { lookUp } from "../words/format";
import { useWords } from "../words/language";
import { Cover, taglineOf } from "./cover";
import { stepTitle } from "./describe";
import { paceOf, quiz, withActivity } from "./draft";
import type { StepForm } from "./use_step_form";

/** Questions with no game have a card for each pace. */
function cardsOf(games: Game[], paces: string[]): Step[] {
  return games.flatMap(({ id }): Step[] =>
    id === quiz ? paces.map((pace) => ({ game: id, settings: { pace } })) : [{ game: id }],
  );
}

export function GameCards({ form, atHome }: { form: StepForm; atHome?: boolean }) {
  const words = useWords();
  const group = useId();
  const { draft, catalogue } = form;
  const cards = cardsOf(catalogue.games, atHome ? ["own"] : ["together", "own"]);
  return (
    <fieldset class="game-cards" aria-label={words.home.game}>
      {cards.map((card, place) => {
        const pace = paceOf(card);
        const chosen = card.game === draft.game && pace === paceOf(draft);
        const id = `${group}-${place}`;
        return (
          <label key={id} class={chosen ? "game-card chosen" : "game-card"}>
            <Cover step={card} />
            <input
              type="radio"
              name={group}
              checked={chosen}
              aria-labelledby={id}
              aria-describedby={`${id}-tagline`}
              onChange={() => form.change(withActivity(draft, card, catalogue.games))}
            />
            <strong id={id}>{stepTitle(card, catalogue.games, words)}</strong>
            <span id={`${id}-tagline`} class="aside">
              {pace ? lookUp(words.steps.paceLeads, pace) : taglineOf(card.game)?.[words.language]}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
