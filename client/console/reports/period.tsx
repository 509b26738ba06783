import { CircleAlert } from "lucide-preact";
import { useId, useState } from "preact/hooks";

import type { View } from "../api/reports";
import { choicesOf, DropDown } from "../widgets/choices";
import { useReportWords } from "./naming";

export type Period = Pick<View, "from" | "to">;

/** August: no school year has begun before it. */
const firstMonth = 7;

function presetPeriod(preset: string, now: Date): Period {
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const starts: Record<string, Date> = {
    week: new Date(year, month, day - 6),
    month: new Date(year, month, day - 29),
    year: new Date(month < firstMonth ? year - 1 : year, firstMonth),
  };
  return { from: starts[preset]?.toISOString() };
}

/** The teacher's own midnight, `later` days on. Undefined while a day is being typed. */
function midnight(day: string, later: number): string | undefined {
  if (!/^[12]\d{3}-/.test(day)) {
    return undefined;
  }
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + later);
  return time.toISOString();
}

function Day(props: { label: string; value: string; onInput: (day: string) => void }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        type="date"
        max="2999-12-31"
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </div>
  );
}

function periodOf(days: { first: string; last: string }): Period | "backwards" {
  const [from, to] = [midnight(days.first, 0), midnight(days.last, 1)];
  return from && to && to <= from ? "backwards" : { from, to };
}

export function PeriodChoice({ onChoose }: { onChoose: (period: Period) => void }) {
  const words = useReportWords().view;
  const [preset, setPreset] = useState("all");
  const [days, setDays] = useState({ first: "", last: "" });
  const choose = (newPreset: string, newDays: typeof days) => {
    setPreset(newPreset);
    setDays(newDays);
    const period = newPreset === "custom" ? periodOf(newDays) : presetPeriod(newPreset, new Date());
    if (period !== "backwards") {
      onChoose(period);
    }
  };
  return (
    <>
      <DropDown
        label={words.period}
        choices={choicesOf(words.periods)}
        value={preset}
        onChoose={(chosen) => choose(chosen, days)}
      />
      {preset === "custom" && (
        <>
          <Day
            label={words.from}
            value={days.first}
            onInput={(first) => choose(preset, { ...days, first })}
          />
          <Day
            label={words.to}
            value={days.last}
            onInput={(last) => choose(preset, { ...days, last })}
          />
          {periodOf(days) === "backwards" && (
            <p class="field-error" role="alert">
              <CircleAlert aria-hidden />
              {words.backwards}
            </p>
          )}
        </>
      )}
    </>
  );
}
