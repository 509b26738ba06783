import { ClipboardPaste, FileText, NotebookPen, Upload as UploadIcon } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Notice, ProblemNotice, ServerSays } from "../widgets/notice";
import { lookUp } from "../words/format";
import { useWords } from "../words/language";
import { NewBankDialog } from "./bank_dialogs";
import { type Candidate, ImportDialog } from "./import_dialog";
import { PasteDialog } from "./paste_dialog";

/**
 * Takes files dropped anywhere in the window, since a near miss would otherwise replace the page
 * with the file. Returns whether files are being dragged over it.
 */
function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;

  useEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) {
        return;
      }
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") {
        latest.current([...event.dataTransfer.files]);
      }
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}

/** Sending a folder or a deleted file fails in a way that looks like a lost server. */
export async function requireReadable(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new Problem("unopenable_file");
  }
}

function UploadProblem({ fileName, problem }: { fileName: string; problem: Problem }) {
  const words = useWords().banks;
  const cause = lookUp(words.fileProblems, problem.code);
  if (!cause) {
    return <ProblemNotice title={words.uploadFailed(fileName)} problem={problem} />;
  }
  return (
    <Notice tone="error" title={`${words.uploadFailed(fileName)}: ${cause}`}>
      <ServerSays message={problem.message} />
    </Notice>
  );
}

/** A file that no choice could mend is refused here. Any other goes on to the preview. */
async function candidateOf(file: File): Promise<Candidate> {
  await requireReadable(file);
  const preview = await api.previewImport(file, {});
  const { problem, layout } = preview;
  if (problem && !layout.samples.length && !["table", "flashcards"].includes(layout.format)) {
    throw new Problem(problem.code, problem.message);
  }
  return { file, preview };
}

export function Upload({ onSaved }: { onSaved: (id: string) => void }) {
  const { banks: words, importing, language } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [fileName, setFileName] = useState("");
  const [pasted, setPasted] = useState("");
  const [dialog, setDialog] = useState<"paste" | "new" | (Candidate & { pasted?: true })>();
  const close = () => setDialog(undefined);
  const upload = useAction(async ([file, ...others]: File[]) => {
    if (!file || dialog) {
      return;
    }
    setFileName(file.name);
    if (others.length > 0) {
      throw new Problem("several_files");
    }
    setDialog(await candidateOf(file));
  });
  const readPasted = async () => {
    const file = new File([pasted], importing.pasted);
    setDialog({ file, preview: await api.previewImport(file, {}), pasted: true });
  };
  const dragging = useDroppedFiles(upload.run);
  const takePicked = (input: HTMLInputElement) => {
    upload.run([...(input.files ?? [])]);
    // Otherwise picking the same file again, once corrected, would be no change.
    input.value = "";
  };

  return (
    <>
      <div class={dragging ? "drop-zone dragging" : "drop-zone"}>
        <FileText aria-hidden />
        <span>
          <strong>{words.drop}</strong>
          <span class="aside">
            {words.formats} <a href={api.templateUrl(language)}>{words.template}</a>
          </span>
        </span>
        <div class="deeds">
          <Button icon={UploadIcon} busy={upload.busy} onClick={() => picker.current?.click()}>
            {upload.busy ? words.uploading : words.upload}
          </Button>
          <Button icon={ClipboardPaste} onClick={() => setDialog("paste")}>
            {words.paste}
          </Button>
          <Button icon={NotebookPen} onClick={() => setDialog("new")}>
            {words.write}
          </Button>
        </div>
        <input ref={picker} type="file" hidden onChange={(e) => takePicked(e.currentTarget)} />
      </div>
      {upload.problem && <UploadProblem fileName={fileName} problem={upload.problem} />}
      {dialog === "new" && <NewBankDialog onClose={close} />}
      {dialog === "paste" && (
        <PasteDialog text={pasted} onInput={setPasted} onDone={readPasted} onClose={close} />
      )}
      {typeof dialog === "object" && (
        <ImportDialog
          {...dialog}
          onBack={dialog.pasted && (() => setDialog("paste"))}
          onSaved={(id) => {
            setPasted(dialog.pasted ? "" : pasted);
            close();
            onSaved(id);
          }}
          onClose={close}
        />
      )}
    </>
  );
}
