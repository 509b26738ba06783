import { useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import type { Session, Teacher } from "../api/types";
import { useAction } from "../api/use_action";
import { homeAddress } from "../route";
import { Button } from "../widgets/button";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { Notice, ProblemNotice } from "../widgets/notice";
import { describeProblem, lookUp } from "../words/format";
import { useWords } from "../words/language";
import { useSchoolWords } from "../words/school";
import { AccountPage } from "./account_page";
import { LinkCommand } from "./link_command";

/** The field under which each error code is shown. */
const fieldAtFault = {
  bad_name: "name",
  name_taken: "name",
  weak_password: "password",
  passwords_differ: "repeat",
};

function FormProblem({ problem, session }: { problem: Problem; session: Session }) {
  const words = useWords().account;
  const { askForLink } = useSchoolWords().setup;
  if (problem.code === "bad_setup_token") {
    return (
      <Notice tone="error" title={words.linkExpired}>
        {!session.setup_needed && `${askForLink} `}
        {words.newLink}
        <LinkCommand />
      </Notice>
    );
  }
  return lookUp(fieldAtFault, problem.code) ? null : <ProblemNotice problem={problem} />;
}

interface SetupPageProps {
  token: string;
  session: Session;
  onSignedIn: (teacher: Teacher) => void;
}

export function SetupPage({ token, session, onSignedIn }: SetupPageProps) {
  const words = useWords();
  const { setup } = useSchoolWords();
  // An administrator's link names the account, which exists already.
  const invited = new URLSearchParams(location.hash.slice(1)).get("name");
  const [typed, setTyped] = useState({ name: invited ?? "", password: "", repeat: "" });
  const { run, busy, problem } = useAction(async () => {
    if (typed.password !== typed.repeat) {
      throw new Problem("passwords_differ");
    }
    onSignedIn((await api.setUp(token, typed.name.trim(), typed.password)).teacher);
  });
  const field = (key: keyof typeof typed) => ({
    value: typed[key],
    onInput: (value: string) => setTyped((others) => ({ ...others, [key]: value })),
    error:
      problem && lookUp(fieldAtFault, problem.code) === key
        ? describeProblem(problem, words)
        : undefined,
  });
  const secret = { type: "password", autocomplete: "new-password" } as const;
  const { account } = words;

  return (
    <AccountPage title={invited ? setup.title : account.create}>
      <p class="aside">{account.createLead}</p>
      <Form onSubmit={run}>
        <Field label={account.name} autocomplete="username" {...field("name")} />
        <Field
          label={account.password}
          hint={account.passwordRule}
          {...secret}
          {...field("password")}
        />
        <Field label={account.repeatPassword} {...secret} {...field("repeat")} />
        {problem && <FormProblem problem={problem} session={session} />}
        <Button look="primary" busy={busy}>
          {invited ? setup.button : account.createButton}
        </Button>
      </Form>
      {!session.setup_needed && <a href={homeAddress}>{account.haveAccount}</a>}
    </AccountPage>
  );
}

export function LinkNeededPage() {
  const words = useWords().account;
  return (
    <AccountPage title={words.linkNeeded}>
      <p>{words.linkNeededLead}</p>
      <Notice tone="info">
        {words.newLink}
        <LinkCommand />
      </Notice>
    </AccountPage>
  );
}
