import { Bot } from "lucide-preact";

import type { Problem } from "../api/problem";
import { api } from "../api/routes";
import { useLoaded } from "../api/use_loaded";
import { Deadline } from "../homework/deadline";
import { HomeworkPupils } from "../homework/homework_pupils";
import { ProjectorPanel } from "../projector/projector_panel";
import { QuizControls } from "../projector/quiz_controls";
import { LiveResults } from "../reports/live_results";
import type { Catalogue } from "../steps/draft";
import { useCatalogue } from "../steps/use_step_form";
import { PageTitle } from "../widgets/layout";
import { LoadProblem, Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { Commands } from "./commands";
import { JoinBoard } from "./join_board";
import { LessonStrip } from "./lesson_strip";
import type { Live } from "./live";
import { RegroupingNotice, SetAsideRoom, StorageNotice } from "./mishaps";
import { Pupils } from "./pupils";
import { RoomHead } from "./room_head";
import { RoomLinks } from "./room_links";
import { Tools } from "./tools";
import { Waiting } from "./waiting";

const pollEveryMs = 1000;

function Banners({ problem, ...live }: Live & { problem?: Problem }) {
  const { room } = live;
  const words = useWords().room;
  // While PostgreSQL is away the room can't even be asked for, since signing in needs it too.
  const away = problem?.code === "storage_failed" && room.state !== "ended";
  const storage = away ? problem.message : room.storage_problem;
  return (
    <>
      {storage ? <StorageNotice problem={storage} /> : <LoadProblem problem={problem} />}
      {room.hold === "players" && room.kind !== "homework" && <RegroupingNotice {...live} />}
      {room.kind === "rehearsal" && (
        <p class="rehearsal" role="note">
          <Bot aria-hidden />
          <span>
            <strong>{words.rehearsal}</strong> {words.rehearsalAdvice}
          </span>
        </p>
      )}
    </>
  );
}

function Classroom({ catalogue, ...live }: Live & { catalogue: Catalogue }) {
  const { room } = live;
  if (room.state === "ended") {
    return (
      <>
        <Pupils {...live} games={catalogue.games} />
        <ProjectorPanel {...live} />
      </>
    );
  }
  const lobby = room.state === "lobby";
  return (
    <>
      <Tools {...live} catalogue={catalogue} />
      {room.lesson && <LessonStrip {...live} lessonId={room.lesson} catalogue={catalogue} />}
      <Waiting {...live} />
      <div class={`stage ${room.state}`}>
        <div class="stage-front">
          {lobby ? <JoinBoard code={room.code} /> : room.quiz && <QuizControls {...live} />}
        </div>
        <Pupils {...live} games={catalogue.games} />
        <div class="stage-side">
          <ProjectorPanel {...live} />
        </div>
      </div>
    </>
  );
}

function RoomContents({ id }: { id: string }) {
  const words = useWords().room;
  const { value: catalogue, problem } = useCatalogue();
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
  if (loaded.problem?.code === "room_damaged") {
    return <SetAsideRoom id={id} reason={loaded.problem.message} />;
  }
  if (!room || !catalogue) {
    return <Pending problem={loaded.problem ?? problem} />;
  }

  const live = { room, onChanged: loaded.replace };
  const homework = room.kind === "homework";
  const links = <RoomLinks room={room} catalogue={catalogue} />;
  return (
    <>
      <div class={`room-top ${room.state}`}>
        <RoomHead room={room} games={catalogue.games} problem={loaded.problem}>
          {homework ? <Deadline {...live} /> : <Commands {...live} />}
        </RoomHead>
        <Banners {...live} problem={loaded.problem} />
      </div>
      {room.state === "ended" && links}
      {homework ? <HomeworkPupils {...live} /> : <Classroom {...live} catalogue={catalogue} />}
      {room.state !== "ended" && links}
      {room.state !== "lobby" && <LiveResults {...live} />}
    </>
  );
}

export function RoomPage({ id }: { id: string }) {
  return (
    <main class="page room">
      <RoomContents id={id} />
    </main>
  );
}
