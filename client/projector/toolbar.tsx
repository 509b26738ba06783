import { Maximize, Minimize, Network, Sigma, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

import { Button } from "../console/widgets/button";
import type { Language } from "../console/words/label";
import { languages, useWords } from "./words/language";

const hideAfterMs = 4000;

/** True until the pointer and the keyboard have rested a while. */
function useInUse(): boolean {
  const [inUse, setInUse] = useState(true);
  useEffect(() => {
    let timer: number | undefined;
    const wake = () => {
      setInUse(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setInUse(false), hideAfterMs);
    };
    const events = ["pointermove", "pointerdown", "keydown"];
    events.forEach((event) => addEventListener(event, wake));
    wake();
    return () => {
      clearTimeout(timer);
      events.forEach((event) => removeEventListener(event, wake));
    };
  }, []);
  return inUse;
}

function FullScreenButton() {
  const words = useWords().tools;
  const [full, setFull] = useState(false);
  useEffect(() => {
    const follow = () => setFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const toggle = () =>
    void (full ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return document.fullscreenEnabled ? (
    <Button
      icon={full ? Minimize : Maximize}
      label={full ? words.leaveFullScreen : words.fullScreen}
      onClick={toggle}
    />
  ) : null;
}

interface ToolbarProps {
  onLanguage: (language: Language) => void;
  /** Undefined where there is no such choice. */
  total?: boolean;
  onTotal: (total: boolean) => void;
  onOtherAddress?: () => void;
}

export function Toolbar({ onLanguage, total, onTotal, onOtherAddress }: ToolbarProps) {
  const words = useWords();
  const inUse = useInUse();
  const other = languages.find((language) => language !== words) ?? words;
  return (
    <div class={inUse ? "toolbar" : "toolbar idle"} role="group" aria-label={words.tools.label}>
      {total !== undefined && (
        <Button
          icon={total ? Users : Sigma}
          label={total ? words.tools.corridor : words.tools.total}
          onClick={() => onTotal(!total)}
        />
      )}
      {onOtherAddress && (
        <Button icon={Network} label={words.tools.otherAddress} onClick={onOtherAddress} />
      )}
      <Button onClick={() => onLanguage(other.language)}>
        <span lang={other.language}>{other.languageName}</span>
      </Button>
      <FullScreenButton />
    </div>
  );
}
