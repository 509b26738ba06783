import { Problem } from "./problem";
import { problemIn } from "./request";

const keepUrlMs = 60_000;

/** Saves what a route gives. A plain link would save a refusal as if it were the file. */
export async function download(url: string): Promise<void> {
  const response = await fetch(url).catch(() => {
    throw new Problem("unreachable");
  });
  if (!response.ok) {
    throw problemIn(await response.json().catch(() => ({})), response.status);
  }
  const name = /filename\*=UTF-8''(.+)$/.exec(response.headers.get("Content-Disposition") ?? "");
  const href = URL.createObjectURL(await response.blob());
  const link = { href, download: decodeURIComponent(name?.[1] ?? "") };
  Object.assign(document.createElement("a"), link).click();
  setTimeout(() => URL.revokeObjectURL(href), keepUrlMs);
}
