import { useWords } from "../words/language";
import { useReplayWords } from "../words/replay";

/** The pupils' own client in a frame, from which it takes the file to play. */
export function ReplayFrame({ file }: { file: Uint8Array }) {
  const words = useReplayWords();
  const { language } = useWords();
  const handOver = (frame: HTMLIFrameElement | null) => {
    if (frame) {
      Object.assign(frame, { replay: file });
    }
  };
  const address = `/preview?lang=${language}`;
  return <iframe class="replay-frame" title={words.frame} src={address} ref={handOver} />;
}
