import { useId } from "preact/hooks";

/** Any more go into a drop-down list. */
const mostRadioButtons = 5;

interface ChoicesProps {
  label: string;
  choices: { value: string; label: string }[];
  value: string;
  onChoose: (value: string) => void;
}

export function choicesOf(labels: Record<string, string>): ChoicesProps["choices"] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function DropDown({ label, choices, value, onChoose }: ChoicesProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

function RadioButtons({ label, choices, value, onChoose }: ChoicesProps) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {choices.map((choice) => (
          <label key={choice.value} class={choice.value === value ? "choice chosen" : "choice"}>
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => onChoose(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Choices(props: ChoicesProps) {
  const many = props.choices.length > mostRadioButtons;
  return many ? <DropDown {...props} /> : <RadioButtons {...props} />;
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
