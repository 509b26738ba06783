import { Library } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

import { api } from "../api/routes";
import { type ListedClass, schoolApi } from "../api/school";
import { useLoaded } from "../api/use_loaded";
import { shortLink, usePupilOrigins } from "../pupil_origins";
import { type Catalogue, draftOf, type StepDraft } from "../steps/draft";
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
  const chosen = bank ? bankTitle(bank.id, bank.title, words) : "";
  const hasOwn = form.catalogue.banks.some(({ built_in }) => !built_in);
  return (
    <Fold
      title={words.home.questions}
      icon={Library}
      value={hasOwn ? chosen : `${chosen} · ${words.home.orOwn}`}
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

/** What the teacher came to the page with. */
interface Wishes {
  bank?: string;
  classId?: string;
}

interface StartFormProps extends Wishes {
  catalogue: Catalogue;
  classes: ListedClass[];
  onBanksChanged: () => void;
}

/** Choices outlast a visit to another page, such as to add the class that they are for. */
let leftDraft: StepDraft | undefined;

export function forgetChoices(): void {
  leftDraft = undefined;
}

function firstDraft({ games }: Catalogue, bank?: string): StepDraft {
  const draft = leftDraft ?? draftOf({ game: games[0]?.id ?? "" });
  return bank && bank !== draft.bank ? { ...draft, bank, topics: [] } : draft;
}

function StartForm({ catalogue, classes, bank, classId, onBanksChanged }: StartFormProps) {
  const form = useStepForm(catalogue, firstDraft(catalogue, bank));
  useLayoutEffect(() => {
    leftDraft = form.typed;
  }, [form.typed]);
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
        <WhoPlays form={form} classes={classes} wanted={classId} />
      </div>
    </>
  );
}

export function HomePage(wishes: Wishes) {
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
        {...wishes}
        onBanksChanged={catalogue.reloadBanks}
      />
      <RoomList rooms={rooms.value} games={games} />
      <CheckLink />
    </main>
  );
}
