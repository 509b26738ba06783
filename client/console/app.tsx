import { useEffect, useState } from "preact/hooks";

import { LinkNeededPage, SetupPage } from "./account/setup_page";
import { SignInPage } from "./account/sign_in_page";
import { reachable, signInRefusals } from "./api/request";
import { api } from "./api/routes";
import type { Session, Teacher } from "./api/types";
import { useLoaded } from "./api/use_loaded";
import { EditorPage } from "./editor/editor_page";
import { HomePage } from "./home/home_page";
import { RoomPage } from "./room/room_page";
import { homeAddress, parseRoute, type Route } from "./route";
import { TopBar } from "./top_bar";
import { useWatched } from "./watched";
import { Pending } from "./widgets/notice";

const reconnectEveryMs = 2000;

function useRoute(): Route {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return parseRoute(fragment);
}

interface CurrentPageProps {
  session: Session;
  onSignedIn: (teacher: Teacher) => void;
}

function CurrentPage({ session, onSignedIn }: CurrentPageProps) {
  const route = useRoute();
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
  if (route.page === "home") {
    return <HomePage bank={route.bank} />;
  }
  const Page = route.page === "room" ? RoomPage : EditorPage;
  return <Page key={route.id} id={route.id} />;
}

export function App() {
  const online = useWatched(reachable);
  const refusals = useWatched(signInRefusals);
  // Asking for the session is also what notices that a lost server is back.
  const session = useLoaded(api.session, [refusals], online ? undefined : reconnectEveryMs);
  const become = (teacher: Teacher | null) => session.replace({ teacher, setup_needed: false });

  return (
    <>
      <TopBar teacher={session.value?.teacher ?? null} onSignedOut={() => become(null)} />
      {session.value ? (
        <CurrentPage session={session.value} onSignedIn={become} />
      ) : (
        <main class="page">
          <Pending problem={session.problem} />
        </main>
      )}
    </>
  );
}
