export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha, with the colours multiplied by alpha. */
  pixels: Uint8Array;
}

export async function decodePicture(file: Uint8Array): Promise<Picture> {
  const bitmap = await createImageBitmap(new Blob([file], { type: "image/png" }));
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
