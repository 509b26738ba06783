import { CircleAlert } from "lucide-preact";
import { useEffect, useId, useRef } from "preact/hooks";

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  type?: "text" | "password" | "number" | "search";
  autocomplete?: string;
  min?: number;
  max?: number;
  hint?: string;
  /** Takes the hint's place. */
  error?: string;
}

export function Field({ label, onInput, hint, error, type = "text", ...input }: FieldProps) {
  const id = useId();
  const noteId = `${id}-note`;
  const element = useRef<HTMLInputElement>(null);
  // A refused value may be out of sight: bring the keyboard, and so the window, to it.
  useEffect(() => {
    if (error) {
      element.current?.focus();
    }
  }, [error !== undefined]);

  return (
    <div class={`field ${type}`}>
      <label for={id}>{label}</label>
      <input
        {...input}
        ref={element}
        id={id}
        type={type}
        aria-invalid={error !== undefined}
        aria-describedby={(error ?? hint) && noteId}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error && (
        <p id={noteId} class="field-error" role="alert">
          <CircleAlert aria-hidden />
          {error}
        </p>
      )}
      {!error && hint && (
        <p id={noteId} class="aside">
          {hint}
        </p>
      )}
    </div>
  );
}
