import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { useAction } from "../api/use_action";
import { useWords } from "../words/language";
import { Button } from "./button";
import { ProblemNotice } from "./notice";

interface DialogProps {
  title: string;
  /** A `full` one hides the whole page. */
  size?: "medium" | "wide" | "full";
  buttons?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back after. */
export function Dialog({ title, size, buttons, onClose, children }: DialogProps) {
  const words = useWords();
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // Escape only asks, since the owner may want to know first that nothing is lost.
  const ask = (event: Event) => {
    if (event.target === element.current && event.cancelable) {
      event.preventDefault();
      onClose();
    }
  };
  // A browser can close it without asking. One that was taken off the page has nothing to tell.
  const reopen = () => {
    if (element.current?.isConnected) {
      element.current.showModal();
      onClose();
    }
  };

  return (
    <dialog ref={element} class={size} aria-labelledby={titleId} onCancel={ask} onClose={reopen}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon={X} label={words.close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      {buttons && <div class="dialog-buttons">{buttons}</div>}
    </dialog>
  );
}

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  /** For a deed that destroys nothing. */
  harmless?: boolean;
  /** The dialog closes when this succeeds, and otherwise shows why it failed. */
  onConfirm: () => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const words = useWords();
  const confirm = useAction(() => props.onConfirm().then(props.onClose));
  const look = props.harmless ? "primary" : "danger";
  const buttons = (
    <>
      <Button onClick={props.onClose}>{words.cancel}</Button>
      <Button look={look} busy={confirm.busy} onClick={confirm.run}>
        {props.confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={props.title} buttons={buttons} onClose={props.onClose}>
      {props.children}
      <ProblemNotice problem={confirm.problem} />
    </Dialog>
  );
}
