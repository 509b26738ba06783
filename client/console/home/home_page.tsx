import { useState } from "preact/hooks";

import type { Bank } from "../api/bank_types";
import { api } from "../api/routes";
import { useLoaded } from "../api/use_loaded";
import { shortLink, usePupilOrigins } from "../pupil_origins";
import { PageTitle } from "../widgets/layout";
import { LoadProblem, Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { BankPicker } from "./bank_picker";
import { GameForm } from "./game_form";
import { OpenRoom, RoomList } from "./room_list";

const refreshRoomsEveryMs = 10_000;

/** Until the teacher picks one, it is the built-in pack in the page's language. */
function chosenBank(banks: Bank[], id: string | undefined, language: string): Bank | undefined {
  return (
    banks.find((bank) => bank.id === id) ??
    banks.find((bank) => bank.built_in && bank.language === language) ??
    banks[0]
  );
}

function CheckLink() {
  const words = useWords();
  const origin = usePupilOrigins()?.[0];
  return origin ? (
    <p class="aside">
      {words.home.checkAdvice}{" "}
      <a href={`${origin}/check?lang=${words.language}`}>{shortLink(`${origin}/check`)}</a>
    </p>
  ) : null;
}

export function HomePage(props: { bank?: string }) {
  const words = useWords();
  const [bankId, setBankId] = useState(props.bank);
  const games = useLoaded(api.games, []);
  const banks = useLoaded(api.banks, []);
  const rooms = useLoaded(api.rooms, [], refreshRoomsEveryMs);
  if (!games.value || !banks.value || !rooms.value) {
    return (
      <main class="page">
        <Pending problem={games.problem ?? banks.problem ?? rooms.problem} />
      </main>
    );
  }

  const bank = chosenBank(banks.value, bankId, words.language);
  const openRoom = rooms.value.find((room) => room.state !== "ended");
  return (
    <main class="page">
      <div>
        <PageTitle>{words.home.title}</PageTitle>
        <p class="aside">{words.home.lead}</p>
      </div>
      <LoadProblem problem={banks.problem ?? rooms.problem} />
      {openRoom && <OpenRoom room={openRoom} />}
      <div class="columns lesson">
        <BankPicker
          banks={banks.value}
          chosenId={bank?.id}
          onChoose={setBankId}
          onChanged={banks.reload}
        />
        {bank && <GameForm games={games.value} bank={bank} />}
      </div>
      <RoomList rooms={rooms.value} games={games.value} />
      <CheckLink />
    </main>
  );
}
