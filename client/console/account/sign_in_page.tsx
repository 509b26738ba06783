import { useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import type { Teacher } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Field } from "../widgets/field";
import { Form } from "../widgets/form";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";
import { useSchoolWords } from "../words/school";
import { AccountPage } from "./account_page";
import { LinkCommand } from "./link_command";

export function SignInPage({ onSignedIn }: { onSignedIn: (teacher: Teacher) => void }) {
  const words = useWords().account;
  const { askForReset } = useSchoolWords().setup;
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const signIn = useAction(async () => {
    if (password === "") {
      throw new Problem("password_missing");
    }
    onSignedIn((await api.signIn(name.trim(), password)).teacher);
  });

  return (
    <AccountPage title={words.signIn}>
      <Form onSubmit={signIn.run}>
        <Field label={words.name} autocomplete="username" value={name} onInput={setName} />
        <Field
          label={words.password}
          type="password"
          autocomplete="current-password"
          value={password}
          onInput={setPassword}
        />
        <ProblemNotice problem={signIn.problem} />
        <Button look="primary" busy={signIn.busy}>
          {words.signIn}
        </Button>
      </Form>
      <details>
        <summary>{words.forgotten}</summary>
        <p>{askForReset}</p>
        {words.forgottenAdvice}
        <LinkCommand options="--teacher NAME" />
      </details>
    </AccountPage>
  );
}
