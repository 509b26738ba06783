/** A teacher's own picture, whose blue is in none of the client's art. */
import type { Locator, Page } from "playwright-core";

const blue = [0, 114, 206];

/** Estonia's flag as a PNG of 330 × 210 pixels. */
export async function flagPicture(page: Page): Promise<Buffer> {
  const address = await page.evaluate((top) => {
    const sheet = Object.assign(document.createElement("canvas"), { width: 330, height: 210 });
    const context = sheet.getContext("2d");
    for (const [at, colour] of [`rgb(${top.join()})`, "black", "white"].entries()) {
      Object.assign(context ?? {}, { fillStyle: colour });
      context?.fillRect(0, 70 * at, 330, 70);
    }
    return sheet.toDataURL();
  }, blue);
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

/** How many pixels of the flag's blue are on the screen, within `part`. */
export async function flagPixels(page: Page, part: Locator): Promise<number> {
  const shot = await page.screenshot({ clip: (await part.boundingBox()) ?? undefined });
  return page.evaluate(
    async ({ file, wanted }) => {
      const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context?.drawImage(bitmap, 0, 0);
      const data = context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [];
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        count += Number(wanted.every((value, i) => Math.abs((data[at + i] ?? 0) - value) < 4));
      }
      return count;
    },
    { file: shot.toString("base64"), wanted: blue },
  );
}
