import { useEffect, useState } from "preact/hooks";

import { LinkNeededPage, SetupPage } from "./account/setup_page";
import { SignInPage } from "./account/sign_in_page";
import { reachable, signInRefusals } from "./api/request";
import { api } from "./api/routes";
import type { Session, Teacher } from "./api/types";
import { useLoaded } from "./api/use_loaded";
import { CardsPage } from "./classes/cards_page";
import { ClassPage } from "./classes/class_page";
import { ClassesPage } from "./classes/classes_page";
import { EditorPage } from "./editor/editor_page";
import { forgetChoices, HomePage } from "./home/home_page";
import { LessonPage } from "./lessons/lesson_page";
import { LessonsPage } from "./lessons/lessons_page";
import { DiplomasPage } from "./reports/diplomas_page";
import { ReportPage } from "./reports/report_page";
import { ReportsPage } from "./reports/reports_page";
import { RoomPage } from "./room/room_page";
import { homeAddress, parseRoute, type Route } from "./route";
import { SchoolPage } from "./school/school_page";
import { TopBar } from "./top_bar";
import { useWatched } from "./watched";
import { Pending } from "./widgets/notice";

const reconnectEveryMs = 2000;

function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}

function TeacherPage({ route }: { route: Exclude<Route, { page: "setup" }> }) {
  switch (route.page) {
    case "home":
      return <HomePage bank={route.bank} classId={route.class} />;
    case "bank":
      return <EditorPage id={route.id} />;
    case "room":
      return <RoomPage id={route.id} />;
    case "lessons":
      return <LessonsPage />;
    case "plan":
      return <LessonPage id={route.id} />;
    case "classes":
      return <ClassesPage />;
    case "class":
      return <ClassPage id={route.id} />;
    case "cards":
      return <CardsPage classId={route.id} roomId={route.room} />;
    case "reports":
      return <ReportsPage />;
    case "report":
      return <ReportPage scope={route.scope} id={route.id} />;
    case "diplomas":
      return <DiplomasPage scope={route.scope} id={route.id} />;
    case "school":
      return <SchoolPage />;
  }
}

interface CurrentPageProps {
  route: Route;
  session: Session;
  onSignedIn: (teacher: Teacher) => void;
}

function CurrentPage({ route, session, onSignedIn }: CurrentPageProps) {
  if (route.page === "setup") {
    const finish = (teacher: Teacher) => {
      onSignedIn(teacher);
      location.replace(homeAddress);
    };
    const { token } = route;
    return <SetupPage key={token} token={token} session={session} onSignedIn={finish} />;
  }
  if (!session.teacher) {
    return session.setup_needed ? <LinkNeededPage /> : <SignInPage onSignedIn={onSignedIn} />;
  }
  return <TeacherPage key={JSON.stringify(route)} route={route} />;
}

export function App() {
  const route = parseRoute(useFragment());
  const online = useWatched(reachable);
  const refusals = useWatched(signInRefusals);
  // Asking for the session is also what notices that a lost server is back.
  const session = useLoaded(api.session, [refusals], online ? undefined : reconnectEveryMs);
  const become = (teacher: Teacher | null) => session.replace({ teacher, setup_needed: false });
  const signedOut = () => {
    forgetChoices();
    become(null);
  };

  return (
    <>
      <TopBar page={route.page} teacher={session.value?.teacher ?? null} onSignedOut={signedOut} />
      {session.value ? (
        <CurrentPage route={route} session={session.value} onSignedIn={become} />
      ) : (
        <main class="page">
          <Pending problem={session.problem} />
        </main>
      )}
    </>
  );
}
