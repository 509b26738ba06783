import { Library } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

import { api } from "../api/routes";
import { type ListedClass, schoolApi } from "../api/school";
import { useLoaded } from "../api/use_loaded";
import { shortLink, usePupilOrigins } from "../pupil_origins";
import { type Catalogue, draftOf } from "../steps/draft";
import { GameCards } from "../steps/game_cards";
import { SettingsFold } from "../steps/settings_fold";
import { TopicsFold } from "../steps/topics_fold";
import { type StepForm, useCatalogue, useStepForm } from "../steps/use_step_form";
import { Fold, PageTitle } from "../widgets/layout";
import { LoadProblem, Pending } from "../widgets/notice";
import { bankTitle } from "../words/format";
import { useWords } from "../words/language";
import { BankPicker } from "./bank_picker";
import { OpenRoom, RoomList, SetAsideRooms } from "./room_list";
import { WhoPlays } from "./who_plays";

const refreshRoomsEveryMs = 10_000;

function CheckLink() {
  const words = useWords();
  const origin = usePupilOrigins()?.[0];
  return origin ? (
    <p class="aside">
      {words.home.checkAdvice}{" "}
      <a href={`${origin}/check?lang=${words.language}`}>{shortLink(`${origin}/check`)}</a>
    </p>
  ) : null;
}

function QuestionsFold({ form, onChanged }: { form: StepForm; onChanged: () => void }) {
  const words = useWords();
  const { bank, unfold } = form;
  // A file can be dropped anywhere on the page, and what comes of it shows in here.
  useEffect(() => {
    const show = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes("Files")) {
        unfold("questions");
      }
    };
    addEventListener("drop", show);
    return () => removeEventListener("drop", show);
  }, []);
  return (
    <Fold
      title={words.home.questions}
      icon={Library}
      value={bank ? bankTitle(bank.id, bank.title, words) : ""}
      open={form.unfolded === "questions"}
      onToggle={(open) => unfold(open ? "questions" : undefined)}
    >
      <BankPicker
        banks={form.catalogue.banks}
        chosenId={bank?.id}
        onChoose={form.chooseBank}
        onChanged={onChanged}
      />
    </Fold>
  );
}

interface StartFormProps {
  catalogue: Catalogue;
  classes: ListedClass[];
  bank?: string;
  onBanksChanged: () => void;
}

function StartForm({ catalogue, classes, bank, onBanksChanged }: StartFormProps) {
  const form = useStepForm(catalogue, draftOf({ game: catalogue.games[0]?.id ?? "", bank }));
  useLayoutEffect(() => form.unfold(bank ? "questions" : undefined), []);
  return (
    <>
      <GameCards form={form} />
      <div class="start">
        <div class="card folds">
          <QuestionsFold form={form} onChanged={onBanksChanged} />
          <TopicsFold form={form} />
          <SettingsFold form={form} />
        </div>
        <WhoPlays form={form} classes={classes} />
      </div>
    </>
  );
}

export function HomePage({ bank }: { bank?: string }) {
  const words = useWords().home;
  const catalogue = useCatalogue();
  const classes = useLoaded(schoolApi.classes, []);
  const rooms = useLoaded(api.rooms, [], refreshRoomsEveryMs);
  const problem = catalogue.problem ?? classes.problem ?? rooms.problem;
  if (!catalogue.value || !classes.value || !rooms.value) {
    return (
      <main class="page">
        <Pending problem={problem} />
      </main>
    );
  }

  const { games } = catalogue.value;
  const openRoom = rooms.value.find(
    ({ state, kind, set_aside }) => state !== "ended" && kind === "lesson" && !set_aside,
  );
  return (
    <main class="page">
      <div class="page-head">
        <div>
          <PageTitle>{words.title}</PageTitle>
          <p class="aside">{words.lead}</p>
        </div>
        {openRoom && <OpenRoom room={openRoom} />}
      </div>
      <LoadProblem problem={problem} />
      <SetAsideRooms rooms={rooms.value} />
      <StartForm
        catalogue={catalogue.value}
        classes={classes.value}
        bank={bank}
        onBanksChanged={catalogue.reloadBanks}
      />
      <RoomList rooms={rooms.value} games={games} />
      <CheckLink />
    </main>
  );
}
