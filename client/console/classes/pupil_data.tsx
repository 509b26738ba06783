import { Download, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";

import { download } from "../api/download";
import { schoolApi } from "../api/school";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { ProblemNotice } from "../widgets/notice";
import { worded } from "../words/format";
import { inWords, useSchoolWords } from "../words/school";

interface PupilDataButtonsProps {
  /** Of a roster or of an open room. */
  pupil: { id: string; name: string };
  onErased: () => void;
}

export function PupilDataButtons({ pupil, onErased }: PupilDataButtonsProps) {
  const words = useSchoolWords();
  const { privacy } = words;
  const [asking, setAsking] = useState(false);
  const exporting = useAction(() => download(schoolApi.pupilExportUrl(pupil.id)));
  return (
    <div class="class-buttons">
      <Button icon={Download} busy={exporting.busy} onClick={exporting.run}>
        {privacy.export}
      </Button>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {privacy.erase}
      </Button>
      <ProblemNotice problem={worded(exporting.problem, words)} />
      {asking && (
        <ConfirmDialog
          title={privacy.eraseTitle(pupil.name)}
          confirmLabel={privacy.eraseButton}
          onConfirm={() => schoolApi.erasePupil(pupil.id).then(onErased, inWords(words))}
          onClose={() => setAsking(false)}
        >
          <p>{privacy.eraseAdvice}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
