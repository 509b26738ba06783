import { ArrowLeft, DatabaseZap, Download } from "lucide-preact";

import { api } from "../api/routes";
import type { Game, Room } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { homeAddress } from "../route";
import { PageTitle } from "../widgets/layout";
import { LoadProblem, Notice, Pending } from "../widgets/notice";
import { bankTitle, formatTime } from "../words/format";
import { useWords } from "../words/language";
import { Controls } from "./controls";
import { JoinBoard } from "./join_board";
import { Missed } from "./missed";
import { Pupils } from "./pupils";
import { RaceBoard } from "./race_board";
import { SquadBoard } from "./squad_board";

const pollEveryMs = 1000;

function RoomHead({ room, game }: { room: Room; game?: Game }) {
  const words = useWords();
  return (
    <div class="room-head">
      <div>
        <PageTitle>{game?.title[words.language] ?? room.game}</PageTitle>
        <p class="aside">
          {room.level_title && <bdi>{room.level_title} · </bdi>}
          <bdi>{bankTitle(room.bank, room.bank_title, words)}</bdi>
          {" · "}
          {formatTime(room.created_at, words)}
        </p>
      </div>
      {room.state !== "lobby" && (
        <a class="button plain" href={api.attemptsCsvUrl(room.id, words.csvSeparator)} download>
          <Download aria-hidden />
          {words.room.download}
        </a>
      )}
    </div>
  );
}

function StorageBanner({ cause }: { cause: string }) {
  const words = useWords().room;
  return (
    <Notice tone="error" icon={DatabaseZap} title={words.storageFailing}>
      {words.storageAdvice} <samp lang="en">{cause}</samp>
    </Notice>
  );
}

function RoomContents({ id }: { id: string }) {
  const words = useWords().room;
  const games = useLoaded(api.games, []);
  const loaded = useLoaded(() => api.room(id), [id], pollEveryMs);
  const room = loaded.value;
  if (loaded.problem?.status === 404) {
    return (
      <>
        <PageTitle>{words.missing}</PageTitle>
        <p>{words.missingAdvice}</p>
      </>
    );
  }
  if (!room || !games.value) {
    return <Pending problem={loaded.problem ?? games.problem} />;
  }

  const game = games.value.find((candidate) => candidate.id === room.game);
  return (
    <>
      <RoomHead room={room} game={game} />
      <div class="banners">
        {room.storage_problem ? (
          <StorageBanner cause={room.storage_problem} />
        ) : (
          <LoadProblem problem={loaded.problem} />
        )}
      </div>
      <div class={`stage ${room.state}`}>
        {room.state !== "ended" && <JoinBoard code={room.code} />}
        <Controls room={room} onChanged={loaded.replace} />
      </div>
      <SquadBoard room={room} columns={game?.columns ?? []} />
      <RaceBoard room={room} columns={game?.columns ?? []} />
      <Pupils room={room} columns={game?.columns ?? []} />
      {room.state !== "lobby" && <Missed room={room} terms={game?.terms ?? {}} />}
    </>
  );
}

export function RoomPage({ id }: { id: string }) {
  const words = useWords().room;
  return (
    <main class="page room">
      <a class="back" href={homeAddress}>
        <ArrowLeft aria-hidden />
        {words.home}
      </a>
      <RoomContents id={id} />
    </main>
  );
}
