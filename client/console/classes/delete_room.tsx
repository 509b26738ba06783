import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";

import { schoolApi } from "../api/school";
import { Button } from "../widgets/button";
import { ConfirmDialog } from "../widgets/dialog";
import { inWords, meaning, useSchoolWords } from "../words/school";

export function DeleteRoomButton({ roomId, onDeleted }: { roomId: string; onDeleted: () => void }) {
  const words = useSchoolWords();
  const { privacy } = words;
  const [asking, setAsking] = useState(false);
  const remove = () =>
    schoolApi
      .deleteRoom(roomId)
      .catch(meaning("wrong_state", "room_open"))
      .then(onDeleted, inWords(words));
  return (
    <>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {privacy.deleteRoom}
      </Button>
      {asking && (
        <ConfirmDialog
          title={privacy.deleteRoomTitle}
          confirmLabel={privacy.deleteButton}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{privacy.deleteRoomAdvice}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
