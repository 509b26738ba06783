import { FileText, Upload as UploadIcon } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import type { ImportReport } from "../api/types";
import { useAction } from "../api/use_action";
import { Button } from "../widgets/button";
import { Notice, ProblemNotice } from "../widgets/notice";
import { lookUp } from "../words/format";
import { useWords } from "../words/language";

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
      <span lang="en">{problem.message}</span>
    </Notice>
  );
}

export interface Imported {
  fileName: string;
  report: ImportReport;
}

export function Upload({ onImported }: { onImported: (imported: Imported) => void }) {
  const words = useWords().banks;
  const picker = useRef<HTMLInputElement>(null);
  const [fileName, setFileName] = useState("");
  const upload = useAction(async ([file, ...others]: File[]) => {
    if (!file) {
      return;
    }
    setFileName(file.name);
    if (others.length > 0) {
      throw new Problem("several_files");
    }
    await requireReadable(file);
    onImported({ fileName: file.name, report: await api.uploadBank(file) });
  });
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
          <span class="aside">{words.formats}</span>
        </span>
        <Button icon={UploadIcon} busy={upload.busy} onClick={() => picker.current?.click()}>
          {upload.busy ? words.uploading : words.upload}
        </Button>
        <input ref={picker} type="file" hidden onChange={(e) => takePicked(e.currentTarget)} />
      </div>
      {upload.problem && <UploadProblem fileName={fileName} problem={upload.problem} />}
    </>
  );
}
