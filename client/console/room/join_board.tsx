import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";

import { shortLink, usePupilOrigins, worksOnlyHere } from "../pupil_origins";
import { Button } from "../widgets/button";
import { CopyButton } from "../widgets/copy_button";
import { Pending } from "../widgets/notice";
import { QrCode } from "../widgets/qr_code";
import { formatCode } from "../words/format";
import { useWords } from "../words/language";

function joinLink(origin: string, code: string): string {
  return `${origin}/join/${code}`;
}

function Invitation({ origin, code }: { origin: string; code: string }) {
  const words = useWords().room;
  return (
    <div class="invitation">
      <QrCode text={joinLink(origin, code)} label={words.qrCode} />
      <div>
        <p>{words.join}</p>
        <dl>
          <dt>{words.link}</dt>
          <dd class="join-link">
            <span>{shortLink(origin)}</span>
            <span>{joinLink("", code)}</span>
          </dd>
          <dt>{words.code}</dt>
          <dd class="join-code">{formatCode(code)}</dd>
        </dl>
      </div>
    </div>
  );
}

function OtherOrigins({ others, onChoose }: { others: string[]; onChoose: (to: string) => void }) {
  const words = useWords().room;
  return (
    <p class="join-note">
      {words.otherAddresses}
      {others.map((other, place) => (
        <Button key={place} look="on-dark" onClick={() => onChoose(other)}>
          <u>{shortLink(other)}</u>
        </Button>
      ))}
    </p>
  );
}

export function JoinBoard({ code }: { code: string }) {
  const { room: words, language } = useWords();
  const origins = usePupilOrigins() ?? [];
  const [chosen, setChosen] = useState<string>();
  const origin = origins.find((candidate) => candidate === chosen) ?? origins[0];
  if (!origin) {
    return <Pending />;
  }

  const others = origins.filter((other) => other !== origin);
  return (
    <div class="board join">
      <Invitation origin={origin} code={code} />
      {worksOnlyHere(origin) && <p class="join-note">{words.localOnly}</p>}
      {others.length > 0 && <OtherOrigins others={others} onChoose={setChosen} />}
      <div class="join-buttons">
        <CopyButton text={joinLink(origin, code)}>{words.copyLink}</CopyButton>
        <a class="button on-dark" href={`${origin}/check?lang=${language}`} target="_blank">
          <CircleHelp aria-hidden />
          {words.check}
        </a>
      </div>
    </div>
  );
}
