import { CircleCheck, CircleDashed, Play, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";

import { usePupilOrigins } from "../pupil_origins";
import type { Live } from "../room/live";
import { type Place, placesOf } from "../room/progress";
import { PupilDialog } from "../room/pupil_dialog";
import { FirstTries, PupilName, RunMeter } from "../room/pupil_table";
import { useWatched } from "../watched";
import { Badge, type BadgeLook } from "../widgets/badge";
import { Button } from "../widgets/button";
import { CopyButton } from "../widgets/copy_button";
import { ConfirmDialog } from "../widgets/dialog";
import { Card, Table } from "../widgets/layout";
import { Pending } from "../widgets/notice";
import { useWords } from "../words/language";
import { madeLinks, makeLinks } from "./links";
import { LinksCard, PrintedLinks } from "./links_card";

const standingLooks = {
  untouched: { tone: "plain", icon: CircleDashed },
  started: { tone: "info", icon: Play },
  finished: { tone: "good", icon: CircleCheck },
} satisfies Record<string, BadgeLook>;

function standingOf({ pupil }: Place): keyof typeof standingLooks {
  if (!pupil) {
    return "untouched";
  }
  return pupil.runs_finished > 0 ? "finished" : "started";
}

function LinkButtons({ roomId, place, link }: { roomId: string; place: Place; link?: string }) {
  const words = useWords().homework;
  const [replacing, setReplacing] = useState(false);
  return (
    <div class="link-buttons">
      {link && (
        <CopyButton look="quiet" text={link} label={`${words.copy}: ${place.name}`}>
          {words.copy}
        </CopyButton>
      )}
      <Button
        look="quiet"
        icon={RefreshCw}
        label={`${words.replace}: ${place.name}`}
        onClick={() => setReplacing(true)}
      />
      {replacing && (
        <ConfirmDialog
          title={`${words.replace}: ${place.name}`}
          confirmLabel={words.replace}
          onConfirm={() => makeLinks(roomId, { pupil: place.id, replace: true })}
          onClose={() => setReplacing(false)}
        >
          <p>{words.replaceAdvice}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

type ProgressProps = Live & { places: Place[]; linkOf: (place: Place) => string | undefined };

function Progress({ places, linkOf, ...live }: ProgressProps) {
  const { homework: words, pupils } = useWords();
  const [openId, setOpenId] = useState<string>();
  const { room } = live;
  const open = room.state !== "ended";
  const opened = room.pupils.find(({ id }) => id === openId);
  // A phone has room for the links or the shares, and the report has the shares.
  const shareClass = open ? "figure wide-only" : "figure";
  const finished = places.filter((place) => standingOf(place) === "finished").length;
  return (
    <Card title={pupils.title}>
      <p>{words.tally(room.pupils.length, finished, places.length)}</p>
      <Table label={pupils.title}>
        <thead>
          <tr>
            <th>{pupils.name}</th>
            <th>{pupils.status}</th>
            <th class="progress-column wide-only">{pupils.progress}</th>
            <th class={shareClass}>{pupils.firstTries}</th>
            {open && <th class="figure">{words.link}</th>}
          </tr>
        </thead>
        <tbody>
          {places.map((place) => (
            <tr key={place.id}>
              <th scope="row">
                <PupilName place={place} onOpen={setOpenId} />
              </th>
              <td>
                <Badge {...standingLooks[standingOf(place)]}>
                  {words.standings[standingOf(place)]}
                </Badge>
              </td>
              <td class="wide-only">{place.pupil && <RunMeter pupil={place.pupil} />}</td>
              <td class={shareClass}>{place.pupil && <FirstTries pupil={place.pupil} />}</td>
              {open && (
                <td>
                  <LinkButtons roomId={room.id} place={place} link={linkOf(place)} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {opened && <PupilDialog {...live} pupil={opened} onClose={() => setOpenId(undefined)} />}
    </Card>
  );
}

/** Each pupil's link, and how far they have come. */
export function HomeworkPupils(live: Live) {
  const { room } = live;
  const places = placesOf(room, useWords().locale);
  const links = useWatched(madeLinks)[room.id] ?? [];
  const origins = usePupilOrigins() ?? [];
  const [chosen, setChosen] = useState<string>();
  const origin = origins.find((candidate) => candidate === chosen) ?? origins[0];
  if (!origin) {
    return <Pending />;
  }

  const linkOf = (place: Place) => {
    const made = links.find(({ pupil_id }) => pupil_id === place.id);
    return made && origin + made.path;
  };
  const handouts = places.flatMap((place) => {
    const link = linkOf(place);
    return link ? { name: place.name, link } : [];
  });
  const lacking = handouts.length < places.length;
  const deadline = room.state === "ended" ? null : room.deadline;
  return (
    <>
      {deadline && (
        <LinksCard {...{ room, handouts, lacking, origins, origin }} onOrigin={setChosen} />
      )}
      <Progress {...live} places={places} linkOf={linkOf} />
      {deadline && !lacking && <PrintedLinks handouts={handouts} deadline={deadline} />}
    </>
  );
}
