import { Link, Lock } from "lucide-preact";

import { shortLink, worksOnlyHere } from "../../console/pupil_origins";
import { QrCode } from "../../console/widgets/qr_code";
import { formatCode } from "../../console/words/format";
import { Portrait } from "../parts/figures";
import { Fitted } from "../parts/fitted";
import { Message } from "../parts/message";
import type { Seated } from "../view";
import { useWords } from "../words/language";

const mostNames = 48;

export interface Way {
  origin: string;
  code: string;
}

function Board({ way: { origin, code } }: { way: Way }) {
  const words = useWords().invitation;
  const address = shortLink(origin);
  return (
    <div class="chalkboard way-in">
      <QrCode text={`${origin}/join/${code}`} label={words.qrCode} />
      <div>
        <p>{words.scan}</p>
        <Fitted class="address" most={3} content={address}>
          {address}
        </Fitted>
        <p>{words.code}</p>
        <p class="code">{formatCode(code)}</p>
        {worksOnlyHere(origin) && <small>{words.localOnly}</small>}
      </div>
    </div>
  );
}

/** In a crowd, it is the latest who look for their names. */
function Arrivals({ pupils }: { pupils: Seated[] }) {
  const words = useWords();
  const shown = pupils.slice(-mostNames);
  const unseen = pupils.length - shown.length;
  const { here, nobody } = words.invitation;
  const content = [words.language, ...shown.map(({ name }) => name)].join();
  return (
    <Fitted class="arrivals" most={1.9} content={content}>
      <ul>
        <li class="here">{pupils.length > 0 ? here(pupils.length) : nobody}</li>
        {shown.map(({ seat, name }) => (
          <li key={seat}>
            <Portrait seat={seat} />
            <bdi>{name}</bdi>
          </li>
        ))}
        {unseen > 0 && <li class="here">{words.more(unseen)}</li>}
      </ul>
    </Fitted>
  );
}

interface InvitationProps {
  way?: Way;
  locked: boolean;
  pupils: Seated[];
}

export function Invitation({ way, locked, pupils }: InvitationProps) {
  const words = useWords().invitation;
  const closed = locked ? (
    <Message title={words.locked} advice={words.lockedAdvice}>
      <Lock aria-hidden />
    </Message>
  ) : (
    <Message title={words.byLink} advice={words.byLinkAdvice}>
      <Link aria-hidden />
    </Message>
  );
  return (
    <div class="invitation">
      {way ? <Board way={way} /> : closed}
      <Arrivals pupils={pupils} />
    </div>
  );
}
