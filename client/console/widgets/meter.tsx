interface MeterProps {
  part: number;
  whole: number;
  tone?: "good" | "warning";
  /** Says the same in words, which is all that a screen reader gets. */
  children: string;
}

export function Meter({ part, whole, tone = "good", children }: MeterProps) {
  const percent = whole > 0 ? Math.min(100, (100 * part) / whole) : 0;
  return (
    <span class={`meter ${tone}`}>
      <span class="meter-track">
        <span style={{ width: `${percent}%` }} />
      </span>
      <span class="meter-text">{children}</span>
    </span>
  );
}
