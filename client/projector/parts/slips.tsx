import type { Slip } from "../view";
import { useWords } from "../words/language";

/** The items of a list, such as "11 swapped a and b". */
export function Slips({ slips }: { slips: Slip[] }) {
  const { question: words, language } = useWords();
  const midSentence = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
  return (
    <>
      {slips.map(({ label, count }) => (
        <li key={label.en}>{words.slip(count, midSentence(label[language]))}</li>
      ))}
    </>
  );
}
