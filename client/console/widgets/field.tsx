import { CircleAlert } from "lucide-preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  type?: "text" | "password" | "number" | "search" | "datetime-local";
  autocomplete?: string;
  min?: number;
  max?: number;
  autofocus?: boolean;
  suggestions?: string[];
  hint?: string;
  /** Takes the hint's place. */
  error?: string;
}

export function Field(props: FieldProps) {
  const { label, onInput, hint, error, suggestions, type = "text", ...input } = props;
  const id = useId();
  const noteId = `${id}-note`;
  const element = useRef<HTMLInputElement>(null);
  // A refused value may be out of sight: bring the keyboard, and so the window, to it.
  useLayoutEffect(() => {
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
        list={suggestions && `${id}-list`}
        aria-invalid={error !== undefined}
        aria-describedby={(error ?? hint) && noteId}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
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

type TextAreaProps = Pick<FieldProps, "label" | "value" | "onInput" | "autofocus">;

export function TextArea({ label, onInput, ...area }: TextAreaProps & { rows: number }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea {...area} id={id} dir="auto" onInput={(e) => onInput(e.currentTarget.value)} />
    </div>
  );
}
