import { Link, Printer } from "lucide-preact";

import type { Room } from "../api/types";
import { useAction } from "../api/use_action";
import { shortLink } from "../pupil_origins";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { CopyButton } from "../widgets/copy_button";
import { Card } from "../widgets/layout";
import { ProblemNotice } from "../widgets/notice";
import { QrCode } from "../widgets/qr_code";
import { formatTime } from "../words/format";
import { useWords } from "../words/language";
import { type Handout, handoutLines, makeLinks } from "./links";
import { ReachNotice } from "./reach_notice";

/** Seen only on paper, where they take the place of the whole page. */
export function PrintedLinks({ handouts, deadline }: { handouts: Handout[]; deadline: string }) {
  const words = useWords();
  return (
    <ul class="printed-links">
      {handouts.map(({ name, link }) => (
        <li key={link}>
          <QrCode text={link} label={words.room.qrCode} />
          <div>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <p>{words.homework.cardAdvice}</p>
            <p>{`${words.homework.deadline}: ${formatTime(deadline, words)}`}</p>
          </div>
          <samp>{shortLink(link)}</samp>
        </li>
      ))}
    </ul>
  );
}

interface LinksCardProps {
  room: Room;
  handouts: Handout[];
  /** Whether some of the class have no link on this page. */
  lacking: boolean;
  origins: string[];
  origin: string;
  onOrigin: (origin: string) => void;
}

export function LinksCard({ room, handouts, lacking, origins, origin, onOrigin }: LinksCardProps) {
  const words = useWords().homework;
  const make = useAction(() => makeLinks(room.id));
  return (
    <Card title={words.links}>
      <p>{lacking ? words.makeAdvice : words.linksAdvice}</p>
      <ReachNotice origin={origin} />
      {origins.length > 1 && (
        <DropDown
          label={words.address}
          choices={origins.map((value) => ({ value, label: shortLink(value) }))}
          value={origin}
          onChoose={onOrigin}
        />
      )}
      <ProblemNotice problem={make.problem} />
      <div class="deeds">
        {lacking ? (
          <Button look="primary" icon={Link} busy={make.busy} onClick={make.run}>
            {words.make}
          </Button>
        ) : (
          <>
            <Button look="primary" icon={Printer} onClick={() => print()}>
              {words.print}
            </Button>
            <CopyButton look="plain" text={handoutLines(handouts)}>
              {words.copyAll}
            </CopyButton>
          </>
        )}
      </div>
    </Card>
  );
}
