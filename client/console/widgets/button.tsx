import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface ButtonProps {
  look?: "primary" | "plain" | "quiet" | "danger" | "on-dark";
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses, but keeps the keyboard's focus. */
  busy?: boolean;
  /** What a screen reader says, where the visible text alone is ambiguous. */
  label?: string;
  /** Makes it a switch, which is on or off. */
  pressed?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { look = "plain", icon, busy, label, pressed, onClick, children } = props;
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      aria-label={label}
      title={children ? undefined : label}
      aria-disabled={busy}
      aria-pressed={pressed}
      onClick={(event) => {
        // The second half of a double click would land on whatever the first one put here.
        if (!busy && event.detail <= 1) {
          onClick?.();
        }
      }}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
