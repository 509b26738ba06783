import { useWords } from "../words/language";

/** Both ways to print a set-up link, since the page can't tell how its server was started. */
export function LinkCommand({ options = "" }: { options?: string }) {
  const words = useWords().account;
  const command = `teacher link ${options}`.trim();
  return (
    <dl class="link-command">
      <dt>{words.asService}</dt>
      <dd>
        <code>sudo chalkade-admin {command}</code>
      </dd>
      <dt>{words.byHand}</dt>
      <dd>
        <code>chalkade-server {command}</code>
      </dd>
    </dl>
  );
}
