import { ArrowRight, Ban, Eye, Flag, Play, Timer, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";

import { projectorApi } from "../api/projector";
import type { Quiz, Room } from "../api/types";
import { useAction } from "../api/use_action";
import type { Live } from "../room/live";
import { Badge } from "../widgets/badge";
import { Button } from "../widgets/button";
import { Card } from "../widgets/layout";
import { Meter } from "../widgets/meter";
import { ProblemNotice } from "../widgets/notice";
import { QuestionPicture } from "../widgets/question_picture";
import { useProjectorWords } from "./words";

/** The teacher's screen may be mirrored to the wall, so the answer waits to be asked for. */
function Asked({ quiz }: { quiz: Quiz }) {
  const words = useProjectorWords().quiz;
  const [peeked, setPeeked] = useState(false);
  if (!quiz.question) {
    return null;
  }
  const { text, picture, expected } = quiz.question;
  const answer = expected === "true" ? words.true : expected === "false" ? words.false : expected;
  return (
    <div class="quiz-question">
      <div>
        <p class="quiz-text">{text}</p>
        {quiz.own_numbers && <p class="aside">{words.example}</p>}
        <div class="quiz-answer">
          {quiz.phase === "asking" && (
            <Button look="quiet" icon={Eye} pressed={peeked} onClick={() => setPeeked(!peeked)}>
              {words.peek}
            </Button>
          )}
          <p aria-live="polite">
            {(peeked || quiz.phase === "revealed") && (
              <>
                {words.answer} <bdi>{answer}</bdi>
              </>
            )}
          </p>
        </div>
      </div>
      <QuestionPicture picture={picture} />
    </div>
  );
}

function Answered({ room, quiz }: { room: Room; quiz: Quiz }) {
  const words = useProjectorWords().quiz;
  const present = room.pupils.filter(({ connected, status }) => connected && status !== "removed");
  const pupils = Math.max(present.length, quiz.answered);
  return (
    <div class="quiz-answered">
      <Meter part={quiz.answered} whole={pupils}>
        {words.answered(quiz.answered, pupils)}
      </Meter>
      {quiz.phase === "asking" && quiz.seconds > 0 && (
        <Badge tone={quiz.seconds_left > 0 ? "info" : "warning"} icon={Timer}>
          {quiz.seconds_left > 0 ? words.secondsLeft(quiz.seconds_left) : words.timeUp}
        </Badge>
      )}
    </div>
  );
}

/** It comes first, so that it stays under the pointer whatever the size of the question. */
function CueButton({ room, quiz, onChanged }: Live & { quiz: Quiz }) {
  const words = useProjectorWords().quiz;
  const { question, number, phase } = quiz;
  const voided = question !== null && room.voided.includes(question.id);
  const goOn = useAction(async () => {
    // A reveal is meant to be seen. Going on turns the projector to the question by itself.
    if (phase === "asking" && room.showing.view !== "play") {
      await projectorApi.show(room.id, { view: "play" });
    }
    if (phase === "asking") {
      onChanged(await projectorApi.cue(room.id, "reveal", number));
    }
    if (phase !== "asking" || voided) {
      onChanged(await projectorApi.cue(room.id, "next", number));
    }
  });
  const last = number >= quiz.questions;
  const onward = last ? { icon: Flag, text: words.finish } : { icon: ArrowRight, text: words.next };
  const reveal = phase === "asking" && !voided ? { icon: Eye, text: words.reveal } : onward;
  const big = phase === "waiting" ? { icon: Play, text: words.ask } : reveal;
  return (
    <>
      <Button look="primary" icon={big.icon} busy={goOn.busy} onClick={goOn.run}>
        {big.text}
      </Button>
      <ProblemNotice problem={goOn.problem} />
    </>
  );
}

function VoidButton({ room, id, onChanged }: Live & { id: string }) {
  const words = useProjectorWords().quiz;
  const voided = room.voided.includes(id);
  const toggle = useAction(async () => {
    onChanged(await projectorApi.setVoid(room.id, id, !voided));
  });
  return (
    <>
      {voided && <p class="aside">{words.voided}</p>}
      <Button look="quiet" icon={voided ? Undo2 : Ban} busy={toggle.busy} onClick={toggle.run}>
        {voided ? words.unvoid : words.void}
      </Button>
      <ProblemNotice problem={toggle.problem} />
    </>
  );
}

export function QuizControls({ room, onChanged }: Live) {
  const words = useProjectorWords().quiz;
  const { quiz } = room;
  if (!quiz || room.state === "lobby" || room.state === "ended") {
    return null;
  }
  const open = quiz.phase === "asking" || quiz.phase === "revealed";
  return (
    <Card title={open ? words.number(quiz.number, quiz.questions) : words.title}>
      <div class="quiz-controls">
        {quiz.phase !== "finished" && <CueButton room={room} quiz={quiz} onChanged={onChanged} />}
        {quiz.phase === "waiting" && <p>{words.ready(quiz.questions)}</p>}
        {quiz.phase === "finished" && <p role="status">{words.finished}</p>}
        {open && <Asked key={`${room.step} ${quiz.number}`} quiz={quiz} />}
        {open && <Answered room={room} quiz={quiz} />}
        {quiz.question && <VoidButton room={room} id={quiz.question.id} onChanged={onChanged} />}
      </div>
    </Card>
  );
}
