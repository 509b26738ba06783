import { useId } from "preact/hooks";

import { type PasswordPicture, passwordPictures } from "../api/school";
import { useSchoolWords } from "../words/school";

export function Picture({ picture }: { picture: PasswordPicture }) {
  const label = useSchoolWords().pictures[picture];
  return <span class="password-picture" data-picture={picture} role="img" aria-label={label} />;
}

interface PictureChoiceProps {
  value: PasswordPicture;
  onChoose: (picture: PasswordPicture) => void;
}

export function PictureChoice({ value, onChoose }: PictureChoiceProps) {
  const words = useSchoolWords();
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{words.pupils.picture}</legend>
      <div class="picture-choices">
        {passwordPictures.map((picture) => (
          <label key={picture} class={picture === value ? "choice chosen" : "choice"}>
            <input
              type="radio"
              name={group}
              checked={picture === value}
              onChange={() => onChoose(picture)}
            />
            <Picture picture={picture} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
