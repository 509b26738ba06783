import { build } from "./elements";
import { Refusal } from "./protocol";

/** A download that brings nothing for this long is given up, so that it can be tried again. */
const stallMs = 20_000;

/** The build's files. Their sizes are known, so progress is true under any compression. */
export class Downloads {
  private readonly received = new Map<string, number>();
  private readonly early = new Map<string, Promise<Uint8Array>>();
  /** Files whose last download failed. */
  readonly failing = new Set<string>();

  constructor(private readonly onChange: () => void) {}

  /** Starts a download that `bytes` will take over. */
  prefetch(path: string): void {
    const download = this.download(path);
    this.early.set(path, download);
    download.catch(() => this.early.delete(path));
  }

  bytes(path: string): Promise<Uint8Array> {
    const download = this.early.get(path) ?? this.download(path);
    this.early.delete(path);
    return download;
  }

  /** How much of these files has come, from 0 to 1. */
  part(paths: string[]): number {
    const sum = (size: (path: string) => number | undefined) =>
      paths.reduce((total, path) => total + (size(path) ?? 0), 0);
    const whole = sum((path) => MANIFEST.sizes[path]);
    return sum((path) => this.received.get(path)) / Math.max(whole, 1);
  }

  private async download(path: string): Promise<Uint8Array> {
    const size = MANIFEST.sizes[path];
    if (size === undefined) {
      throw new Refusal("file_missing", `There is no file named ${path}.`);
    }
    try {
      const bytes = await this.transfer(path, size);
      this.failing.delete(path);
      return bytes;
    } catch (problem) {
      this.failing.add(path);
      throw problem;
    } finally {
      this.onChange();
    }
  }

  private async transfer(path: string, size: number): Promise<Uint8Array> {
    const stall = new AbortController();
    const watch = () => window.setTimeout(() => stall.abort(), stallMs);
    let timer = watch();
    try {
      // What failed may be a wrong copy in the cache, such as a Wi-Fi network's sign-in page.
      const cache = this.failing.has(path) ? "reload" : "default";
      const response = await fetch(`/client/${build}/${path}`, { cache, signal: stall.signal });
      if (!response.ok || !response.body) {
        const code = response.status === 404 ? "file_missing" : "fetch_failed";
        throw new Refusal(code, `The server answered ${response.status} for ${path}.`);
      }
      const reader = response.body.getReader();
      const bytes = new Uint8Array(size);
      let length = 0;
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        bytes.set(chunk.value, length);
        length += chunk.value.length;
        this.received.set(path, length);
        this.onChange();
      }
      if (length !== size) {
        throw new Error(`Only a part of ${path} arrived.`);
      }
      return bytes;
    } finally {
      clearTimeout(timer);
    }
  }
}
