import { BellRing, Check, X } from "lucide-preact";

import { api } from "../api/routes";
import type { Knock } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import type { Live } from "./live";

function KnockRow({ room, onChanged, knock }: Live & { knock: Knock }) {
  const words = useWords().waiting;
  const answer = useAction(async (allow: boolean) => {
    onChanged(await api.approve(room.id, knock.id, allow));
  });
  return (
    <li>
      <span>
        <strong>
          <bdi>{knock.name}</bdi>
        </strong>
        <span class="aside">{words.reasons[knock.reason]}</span>
      </span>
      <Button icon={Check} label={`${words.allow}: ${knock.name}`} onClick={() => answer.run(true)}>
        {words.allow}
      </Button>
      <Button
        look="quiet"
        icon={X}
        label={`${words.refuse}: ${knock.name}`}
        onClick={() => answer.run(false)}
      >
        {words.refuse}
      </Button>
      <ProblemNotice problem={answer.problem} />
    </li>
  );
}

/** Those at the door. */
export function Waiting({ room, onChanged }: Live) {
  const words = useWords().waiting;
  // Somebody who claims a taken name, or was removed, is always let in one by one.
  const newcomers = room.waiting.filter(({ reason }) => reason === "newcomer");
  const allowAll = useAction(async () => {
    for (const { id } of newcomers) {
      onChanged(await api.approve(room.id, id, true));
    }
  });
  if (room.waiting.length === 0) {
    return null;
  }
  return (
    <section class="knocks" aria-label={words.title}>
      <div class="knocks-head">
        <BellRing aria-hidden />
        <strong role="status">{`${words.title}: ${room.waiting.length}`}</strong>
        {newcomers.length > 1 && (
          <Button busy={allowAll.busy} onClick={allowAll.run}>
            {words.allowAll}
          </Button>
        )}
      </div>
      <ul>
        {room.waiting.map((knock) => (
          <KnockRow key={knock.id} {...{ room, onChanged, knock }} />
        ))}
      </ul>
      <ProblemNotice problem={allowAll.problem} />
    </section>
  );
}
