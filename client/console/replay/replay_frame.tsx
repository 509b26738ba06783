import { useMemo } from "preact/hooks";

import { Notice } from "../widgets/notice";
import { useWords } from "../words/language";
import { useReplayWords } from "../words/replay";

/** The frame gets the file in its address, and browsers allow an address about a megabyte. */
const mostBytes = 750_000;
const bytesAtOnce = 8192;

function base64Of(file: Uint8Array): string {
  let bytes = "";
  for (let start = 0; start < file.length; start += bytesAtOnce) {
    bytes += String.fromCharCode(...file.subarray(start, start + bytesAtOnce));
  }
  return btoa(bytes);
}

/** The pupils' own client in a frame, playing the file. */
export function ReplayFrame({ file }: { file: Uint8Array }) {
  const words = useReplayWords();
  const { language } = useWords();
  const encoded = useMemo(() => (file.length > mostBytes ? null : base64Of(file)), [file]);
  if (encoded === null) {
    return <Notice tone="info">{words.tooLongForPage}</Notice>;
  }
  return (
    <iframe class="replay-frame" title={words.frame} src={`/preview?lang=${language}#${encoded}`} />
  );
}
