import { Snowflake, Unlink, WifiOff } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { pupilOrigins, shortLink } from "../console/pupil_origins";
import { formatCode } from "../console/words/format";
import type { Language } from "../console/words/label";
import { Message } from "./parts/message";
import type { Way } from "./screens/invitation";
import { hasRoomForEach, isFrozenOver, screenOf, Stage } from "./stage";
import { Toolbar } from "./toolbar";
import { useView } from "./use_view";
import type { View } from "./view";
import { firstKnown, Spoken, useWords } from "./words/language";

const totalKey = "chalkade.projector.total";

/** A teacher who prefers the class total shouldn't have to flash every name first each time. */
function useTotal(): [boolean, (total: boolean) => void] {
  const [total, setTotal] = useState(() => {
    try {
      return localStorage.getItem(totalKey) === "true";
    } catch {
      return false;
    }
  });
  const choose = (chosen: boolean) => {
    setTotal(chosen);
    try {
      localStorage.setItem(totalKey, String(chosen));
    } catch {
      // Where the browser refuses storage, the choice lasts until the page is closed.
    }
  };
  return [total, choose];
}

function sceneryOf(view: View): string {
  const { type } = screenOf(view);
  return isFrozenOver(view) ? "frost" : type === "race" || type === "squads" ? "night" : "day";
}

function Corner({ way }: { way: Way }) {
  return (
    <p class="corner">
      <span>{shortLink(way.origin)}</span>
      <strong>{formatCode(way.code)}</strong>
    </p>
  );
}

/** Questions with no game go by their pace, as in the console, where the screen tells it. */
function Title({ view: { game, screen } }: { view: View }) {
  const { noGame, language } = useWords();
  const pace = screen.type === "quiz" ? "together" : screen.type === "progress" ? "own" : "any";
  return <h1>{game.id === "quiz" ? noGame[pace] : game.title[language]}</h1>;
}

function Room({ view, onLanguage }: { view: View; onLanguage: (language: Language) => void }) {
  const words = useWords();
  const [total, setTotal] = useTotal();
  const [addressesPassed, setAddressesPassed] = useState(0);
  const origins = view.joining ? pupilOrigins(view.joining.addresses) : [];
  const origin = origins[addressesPassed % origins.length];
  const way = view.joining && origin ? { origin, code: view.joining.code } : undefined;
  const { type } = screenOf(view);
  const hasOthers = type === "invitation" && origins.length > 1;
  return (
    <div class={`wall ${sceneryOf(view)}`}>
      <header>
        <Title view={view} />
        {view.state === "paused" && type === "quiz" && (
          <span class="frozen">
            <Snowflake aria-hidden />
            {words.frozenBadge}
          </span>
        )}
        <Toolbar
          onLanguage={onLanguage}
          total={hasRoomForEach(view.screen) ? total : undefined}
          onTotal={setTotal}
          onOtherAddress={hasOthers ? () => setAddressesPassed(addressesPassed + 1) : undefined}
        />
        {way && type !== "invitation" && <Corner way={way} />}
      </header>
      <main key={`${view.step} ${type} ${String(isFrozenOver(view))}`}>
        <Stage view={view} way={way} total={total} />
      </main>
    </div>
  );
}

function NoRoom({ refused }: { refused: boolean }) {
  const words = useWords();
  return (
    <div class="wall day">
      <header>
        <h1>Chalkade</h1>
      </header>
      <main>
        {refused ? (
          <Message title={words.refused} advice={words.refusedAdvice}>
            <Unlink aria-hidden />
          </Message>
        ) : (
          <Message title={words.loading} />
        )}
      </main>
    </div>
  );
}

export function App({ token }: { token: string }) {
  const { value: view, problem } = useView(token);
  const [chosen, setChosen] = useState<Language>();
  const words = firstKnown([chosen, view?.language, ...navigator.languages]);
  const refused = problem?.code === "bad_projector_token";
  useEffect(() => {
    document.documentElement.lang = words.language;
    document.title = `${words.title} · Chalkade`;
  }, [words]);
  const room = useMemo(() => view && <Room view={view} onLanguage={setChosen} />, [view]);
  return (
    <Spoken.Provider value={words}>
      {room && !refused ? room : <NoRoom refused={refused} />}
      {problem && !refused && (
        <p class="lost" role="alert">
          <WifiOff aria-hidden />
          {words.reconnecting}
        </p>
      )}
    </Spoken.Provider>
  );
}
