import { Clapperboard } from "lucide-preact";
import { useState } from "preact/hooks";

import { Button } from "../widgets/button";
import { useReplayWords } from "../words/replay";
import { ReplayDialog } from "./replay_dialog";

export function ReplayButton(props: { roomId: string; pupil: { id: string; name: string } }) {
  const words = useReplayWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Clapperboard} onClick={() => setOpen(true)}>
        {words.watch}
      </Button>
      {open && <ReplayDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
