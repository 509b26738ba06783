import { raiseCurtain, showProgress, showRetrying } from "./curtain";
import { Downloads } from "./downloads";
import { Refusal } from "./protocol";
import { pause, reloadIfOutdated } from "./reloading";

const programPath = "chalkade.wasm";
/** The rest of the bar is for what the client asks for once it runs. */
const downloadsShare = 0.9;

/** The way from an empty page to the first screen. */
export class Loading {
  readonly downloads = new Downloads(() => this.showDownloads());
  private over = false;

  /** Tries until it has the program, and fetches the first screen's files meanwhile. */
  async fetchProgram(): Promise<Uint8Array> {
    for (const path of [programPath, ...MANIFEST.first]) {
      this.downloads.prefetch(path);
    }
    for (;;) {
      try {
        return await this.downloads.bytes(programPath);
      } catch (problem) {
        if (problem instanceof Refusal && problem.code === "file_missing") {
          await reloadIfOutdated();
        }
        await pause();
      }
    }
  }

  showClientsPart(part: number): void {
    showProgress(this.downloaded() + part * (1 - downloadsShare));
    if (part >= 1) {
      this.over = true;
      raiseCurtain();
    }
  }

  private downloaded(): number {
    return this.downloads.part([programPath, ...MANIFEST.first]) * downloadsShare;
  }

  private showDownloads(): void {
    if (!this.over) {
      showProgress(this.downloaded());
      showRetrying(this.downloads.failing.size > 0);
    }
  }
}
