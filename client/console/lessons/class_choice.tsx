import type { ListedClass } from "../api/school";
import { DropDown } from "../widgets/choices";
import { useWords } from "../words/language";

interface ClassChoiceProps {
  classes: ListedClass[];
  /** Undefined for an open room. */
  value?: string;
  onChoose: (id?: string) => void;
}

export function ClassChoice({ classes, value, onChoose }: ClassChoiceProps) {
  const words = useWords().lessons;
  const choices = classes.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <DropDown
      label={words.class}
      choices={[{ value: "", label: words.noClass }, ...choices]}
      value={value ?? ""}
      onChoose={(id) => onChoose(id || undefined)}
    />
  );
}
