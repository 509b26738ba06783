import { Refusal } from "./protocol";

const patienceMs = 30_000;

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha, with the colours multiplied by alpha. */
  pixels: Uint8Array;
}

/** A teacher's own picture, which is no part of the build. */
export async function fetchQuestionPicture(path: string): Promise<Uint8Array> {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(), patienceMs);
  try {
    const response = await fetch(`/${path}`, { signal: stall.signal });
    if (!response.ok) {
      const code = response.status === 404 ? "file_missing" : "fetch_failed";
      throw new Refusal(code, `The server answered ${response.status} for a picture.`);
    }
    return new Uint8Array(await response.arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

export async function decodePicture(file: Uint8Array): Promise<Picture> {
  const type = file[0] === 0xff ? "image/jpeg" : "image/png";
  const bitmap = await createImageBitmap(new Blob([file], { type }));
  const { width, height } = bitmap;
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  const context = sheet.getContext("2d", { willReadFrequently: true });
  if (!context) {
    throw new Error("There is no memory left for a picture.");
  }
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  // iOS limits canvas memory, and is slow to collect it.
  bitmap.close();
  sheet.width = 0;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    for (let part = at; alpha !== 0 && alpha !== 255 && part < at + 3; part++) {
      data[part] = ((data[part] ?? 0) * alpha) / 255;
    }
  }
  return { width, height, pixels: new Uint8Array(data.buffer) };
}
