import { Unlink } from "lucide-preact";

import { projectorApi } from "../api/projector";
import { useAction } from "../api/use_action";
import { usePupilOrigins, worksOnlyHere } from "../pupil_origins";
import { Button } from "../widgets/button";
import { CopyButton } from "../widgets/copy_button";
import { Dialog } from "../widgets/dialog";
import { Notice, Pending, ProblemNotice } from "../widgets/notice";
import { useProjectorWords } from "./words";

export interface ProjectorLink {
  path: string;
  /** It was meant for a new window, which the browser refused. */
  blocked: boolean;
}

interface LinkDialogProps {
  roomId: string;
  link: ProjectorLink;
  onWithdrawn: () => void;
  onClose: () => void;
}

export function LinkDialog({ roomId, link, onWithdrawn, onClose }: LinkDialogProps) {
  const words = useProjectorWords().link;
  const origin = usePupilOrigins()?.[0];
  const address = `${origin ?? ""}${link.path}`;
  const withdraw = useAction(() => projectorApi.withdrawLinks(roomId).then(onWithdrawn));
  const buttons = (
    <>
      <Button look="quiet" icon={Unlink} busy={withdraw.busy} onClick={withdraw.run}>
        {words.withdraw}
      </Button>
      {origin && (
        <CopyButton look="plain" text={address}>
          {words.copy}
        </CopyButton>
      )}
    </>
  );
  return (
    <Dialog title={words.title} buttons={buttons} onClose={onClose}>
      {link.blocked && <Notice tone="info">{words.blocked}</Notice>}
      <p>{words.advice}</p>
      {origin ? (
        <a class="projector-link" href={address} target="_blank" rel="noreferrer">
          {address}
        </a>
      ) : (
        <Pending />
      )}
      {origin && worksOnlyHere(origin) && <p class="aside">{words.localOnly}</p>}
      <ProblemNotice problem={withdraw.problem} />
    </Dialog>
  );
}
