import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";

import { useWords } from "../words/language";
import { Button } from "./button";

const showOutcomeMs = 2500;

/** Over plain HTTP a page has no `navigator.clipboard`, and only this older way. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

interface CopyButtonProps {
  text: string;
  look?: "on-dark" | "plain" | "quiet";
  label?: string;
  children: string;
}

export function CopyButton({ text, look = "on-dark", label, children }: CopyButtonProps) {
  const words = useWords();
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const timer = useRef<number>();
  const press = () =>
    void copy(text).then((copied) => {
      // Not in an effect, which runs after the next paint: the old timer could fire before that.
      clearTimeout(timer.current);
      timer.current = window.setTimeout(() => setLast(undefined), showOutcomeMs);
      setLast({ text, copied });
    });

  // A link that has been replaced since is not the one on the clipboard.
  const copied = last?.text === text ? last.copied : undefined;
  const outcome = copied ? words.copied : words.notCopied;
  return (
    <Button look={look} icon={copied ? Check : Copy} label={label} onClick={press}>
      <span class={copied === false ? "not-copied" : undefined} aria-live="polite">
        {copied === undefined ? children : outcome}
      </span>
    </Button>
  );
}
