import { ImagePlus, X } from "lucide-preact";
import { useRef } from "preact/hooks";

import { Problem } from "../api/problem";
import { api } from "../api/routes";
import { useAction } from "../api/use_action";
import { described, fileOf, itemsOf, Thumbnail } from "../banks/pictures";
import { Button } from "../widgets/button";
import { ProblemNotice } from "../widgets/notice";
import { useWords } from "../words/language";

const takenAsItIs = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const mostBytes = 5 * 1024 * 1024;
const mostPixels = 4096;
const scaledPixels = 2048;

/** A phone's photographs pass the server's limits, so the browser scales those down first. */
async function fitForUpload(file: File): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Problem("bad_picture");
  });
  const side = Math.max(bitmap.width, bitmap.height);
  if (takenAsItIs.includes(file.type) && file.size <= mostBytes && side <= mostPixels) {
    return file;
  }
  const scale = Math.min(1, scaledPixels / side);
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const size = { width: scaled(bitmap.width), height: scaled(bitmap.height) };
  const sheet = Object.assign(document.createElement("canvas"), size);
  const context = sheet.getContext("2d");
  if (context) {
    context.fillStyle = "#fff";
    context.fillRect(0, 0, size.width, size.height);
    context.drawImage(bitmap, 0, 0, size.width, size.height);
  }
  return new Promise((resolve) => sheet.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.9));
}

/** Uploads a picture, and hands on its item of the notation. */
export function usePictureUpload(onAdded: (item: string) => void) {
  const latest = useRef(onAdded);
  latest.current = onAdded;
  return useAction(async (file: File) => {
    const { picture } = await api.uploadPicture(await fitForUpload(file));
    latest.current(picture);
  });
}

interface PictureButtonProps {
  upload: ReturnType<typeof usePictureUpload>;
  /** With it, the button is an icon alone. */
  label?: string;
}

export function PictureButton({ upload, label }: PictureButtonProps) {
  const words = useWords().editor;
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    [...(input.files ?? [])].forEach((file) => upload.run(file));
    input.value = "";
  };
  const look = label ? "quiet" : "plain";
  const open = () => picker.current?.click();
  return (
    <>
      <Button look={look} icon={ImagePlus} label={label} busy={upload.busy} onClick={open}>
        {!label && words.addPicture}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

interface PictureListProps {
  notation?: string;
  problem?: Problem;
  onChange: (notation: string) => void;
}

export function PictureList({ notation, problem, onChange }: PictureListProps) {
  const words = useWords().editor;
  const items = itemsOf(notation);
  const set = (at: number, item: string) =>
    onChange(items.map((old, place) => (place === at ? item : old)).filter(Boolean).join(" "));
  return (
    <>
      {items.map((item, at) => {
        const file = fileOf(item);
        return (
          <div key={at} class="picture-row field">
            <Thumbnail item={item} />
            {file && (
              <input
                aria-label={words.describePicture}
                placeholder={words.describePicture}
                value={file.description}
                onInput={(event) => set(at, described(file, event.currentTarget.value))}
              />
            )}
            <Button look="quiet" icon={X} label={words.removePicture} onClick={() => set(at, "")} />
          </div>
        );
      })}
      <ProblemNotice problem={problem} />
    </>
  );
}
