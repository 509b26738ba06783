import { Printer, Users } from "lucide-preact";
import { useState } from "preact/hooks";

import { api } from "../api/routes";
import { type ClassPupil, schoolApi, type SchoolClass } from "../api/school";
import type { Room } from "../api/types";
import { useLoaded } from "../api/use_loaded";
import { shortLink, usePupilOrigins, worksOnlyHere } from "../pupil_origins";
import { classAddress, roomAddress } from "../route";
import { Button } from "../widgets/button";
import { DropDown } from "../widgets/choices";
import { PageTitle } from "../widgets/layout";
import { Empty, Notice } from "../widgets/notice";
import { QrCode } from "../widgets/qr_code";
import { byName, formatCode } from "../words/format";
import { useWords } from "../words/language";
import { schoolWords, useSchoolWords } from "../words/school";
import { AbsentClass, BackLink } from "./class_frame";
import { Picture } from "./picture";

const longNameCharacters = 12;

interface JoinCardProps {
  pupil: ClassPupil;
  of: SchoolClass;
  origin: string;
  code?: string;
}

/** It speaks the class's language, whichever the teacher's page is in. */
function JoinCard({ pupil, of, origin, code }: JoinCardProps) {
  const pageLanguage = useWords().language;
  const language = of.language || pageLanguage;
  const words = schoolWords[language].cards;
  const link = code ? `${origin}/join/${code}?name=${encodeURIComponent(pupil.name)}` : origin;
  return (
    <li class="pupil-card" lang={language}>
      <div class="pupil-card-who">
        <bdi class="pupil-card-class">{of.name}</bdi>
        <strong class={pupil.name.length > longNameCharacters ? "long" : undefined}>
          <bdi>{pupil.name}</bdi>
        </strong>
        {of.pictures && (
          <span class="pupil-name">
            <Picture picture={pupil.picture} />
            {words.myPicture}
          </span>
        )}
      </div>
      <QrCode text={link} label={words.qrCode(pupil.name)} />
      <p>
        <b>{shortLink(origin)}</b>
        {code ? <b>{`${words.code} ${formatCode(code)}`}</b> : <span>{words.askCode}</span>}
      </p>
    </li>
  );
}

/** Homework is entered by personal links, and an ended room's code is free for another. */
function codeFor(room: Room | null | undefined, classId: string): string | undefined {
  const joinable = room?.class?.id === classId && room.kind === "lesson" && room.state !== "ended";
  return joinable ? room.code : undefined;
}

export function CardsPage({ classId, roomId }: { classId: string; roomId?: string }) {
  const { cards: words, pupils } = useSchoolWords();
  const { locale } = useWords();
  const { value: shown, problem } = useLoaded(() => schoolApi.oneClass(classId), [classId]);
  const room = useLoaded(async () => (roomId ? api.room(roomId) : null), [roomId]);
  const origins = usePupilOrigins() ?? [];
  const [chosen, setChosen] = useState<string>();
  const origin = origins.find((candidate) => candidate === chosen) ?? origins[0];
  if (!shown || !origin || (room.value === undefined && !room.problem)) {
    return <AbsentClass problem={problem} />;
  }
  const code = codeFor(room.value, classId);
  const choices = origins.map((value) => ({ value, label: shortLink(value) }));

  return (
    <main class="page class-page cards-page">
      <BackLink href={roomId ? roomAddress(roomId) : classAddress(classId)}>
        {roomId ? words.toRoom : shown.name}
      </BackLink>
      <div class="class-head">
        <div>
          <PageTitle>{words.title}</PageTitle>
          <p class="aside">{words.lead}</p>
        </div>
        <Button look="primary" icon={Printer} onClick={() => print()}>
          {words.print}
        </Button>
      </div>
      {origins.length > 1 && (
        <DropDown label={words.address} choices={choices} value={origin} onChoose={setChosen} />
      )}
      {worksOnlyHere(origin) && <Notice tone="info">{words.localOnly}</Notice>}
      {roomId && !code && <Notice tone="info">{words.notForRoom}</Notice>}
      {shown.pupils.length === 0 && <Empty icon={Users}>{pupils.none}</Empty>}
      <ul class="pupil-cards">
        {byName(shown.pupils, locale).map((pupil) => (
          <JoinCard key={pupil.id} pupil={pupil} of={shown} origin={origin} code={code} />
        ))}
      </ul>
    </main>
  );
}
