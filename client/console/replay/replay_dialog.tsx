import { Clapperboard, Download } from "lucide-preact";
import { useState } from "preact/hooks";

import { download } from "../api/download";
import { fetchReplay, type PlayedStep, playedSteps, replayUrl } from "../api/replay";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { useLoaded } from "../api/use_loaded";
import { gameTitle } from "../steps/describe";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { Dialog } from "../widgets/dialog";
import { Empty, Notice, Pending, ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { useWords } from "../words/language";
import { useReplayWords } from "../words/replay";
import { ReplayFrame } from "./replay_frame";

interface ReplayDialogProps {
  roomId: string;
  pupil: { id: string; name: string };
  onClose: () => void;
}

function Player({ address }: { address: string }) {
  const words = useReplayWords();
  const replay = useLoaded(() => fetchReplay(address), [address]);
  return replay.value ? (
    <>
      {replay.value.partial && <Notice tone="warning">{words.partial}</Notice>}
      <ReplayFrame file={replay.value.file} />
    </>
  ) : (
    <Pending problem={worded(replay.problem, words)} />
  );
}

function Replays({ roomId, pupil, steps }: ReplayDialogProps & { steps: PlayedStep[] }) {
  const words = useReplayWords();
  const common = useWords();
  const games = useLoaded(api.activities, []).value;
  const [chosen, choose] = useState(steps.at(-1)?.step ?? 0);
  const address = replayUrl(roomId, pupil.id, chosen);
  const saving = useAction(() => download(address));
  const choices = steps.map(({ step, game, attempts }) => {
    const title = games ? gameTitle(game, games, common) : "…";
    return { value: String(step), label: `${step + 1}. ${title} · ${words.answers(attempts)}` };
  });
  return (
    <>
      <div class="replay-tools">
        <DropDown
          label={words.step}
          choices={choices}
          value={String(chosen)}
          onChoose={(step) => choose(Number(step))}
        />
        <p>{words.legend}</p>
        <Button icon={Download} busy={saving.busy} onClick={saving.run}>
          {words.download}
        </Button>
      </div>
      <ProblemNotice problem={worded(saving.problem, words)} />
      <Player key={address} address={address} />
    </>
  );
}

export function ReplayDialog(props: ReplayDialogProps) {
  const words = useReplayWords();
  const { roomId, pupil, onClose } = props;
  const steps = useLoaded(() => playedSteps(roomId, pupil.id), [roomId, pupil.id]);
  return (
    <Dialog size="full" title={words.title(pupil.name)} onClose={onClose}>
      <div class="replay">
        {!steps.value && <Pending problem={steps.problem} />}
        {steps.value?.length === 0 && <Empty icon={Clapperboard}>{words.nothing}</Empty>}
        {!!steps.value?.length && <Replays {...props} steps={steps.value} />}
      </div>
    </Dialog>
  );
}
