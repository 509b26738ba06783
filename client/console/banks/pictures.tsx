import { Shapes } from "lucide-preact";

import { QuestionPicture } from "../widgets/question_picture";
import { useWords } from "../words/language";

/** A teacher's own picture: the item `file:ID:WIDTH:HEIGHT:DESCRIPTION` of the notation. */
interface PictureFile {
  /** The item without its description. */
  bare: string;
  id: string;
  description: string;
}

export function itemsOf(notation: string | undefined): string[] {
  return notation ? notation.split(" ") : [];
}

export function fileOf(item: string): PictureFile | undefined {
  const [, bare, id, description = ""] =
    /^(file:([0-9a-f]{32}):\d+:\d+)(?::(.*))?$/.exec(item) ?? [];
  const plain = description.replaceAll(/%2[05]/g, decodeURIComponent);
  return bare && id ? { bare, id, description: plain } : undefined;
}

export function described({ bare }: PictureFile, description: string): string {
  return description ? `${bare}:${description.replaceAll(/[% ]/g, encodeURIComponent)}` : bare;
}

/** A generated figure has no numbers yet, so it is only named. */
export function Thumbnail({ item }: { item: string }) {
  const words = useWords().banks;
  const file = fileOf(item);
  if (file) {
    const alt = file.description || words.picture;
    return <img class="thumbnail" src={`/pictures/${file.id}`} alt={alt} loading="lazy" />;
  }
  const blanked = item.replaceAll(/\{\w+\}/g, "n");
  if (!/[:*=,]-?n\b|^n\b/.test(blanked)) {
    return <QuestionPicture picture={item} />;
  }
  return (
    <span class="badge neutral figure-name">
      <Shapes role="img" aria-label={words.picture} />
      {blanked.replaceAll("-", " ").replaceAll("*", " × ")}
    </span>
  );
}

export function Thumbnails({ notation }: { notation?: string }) {
  const items = itemsOf(notation);
  return items.length === 0 ? null : (
    <span class="thumbnails">
      {items.map((item, at) => (
        <Thumbnail key={at} item={item} />
      ))}
    </span>
  );
}
