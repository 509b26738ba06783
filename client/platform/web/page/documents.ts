/** Level files: out as downloads, and in by the file picker or by dropping one on the page. */
import { type Failure, WithBytes } from "./protocol";

/** Safari reads the address some time after the click. */
const downloadLastsMs = 60_000;
/** While the client wants a file it asks in every frame, which in a hidden tab is every second. */
const wantedForMs = 3000;

type Opened = WithBytes | { name: string; error: Failure };

export class Documents {
  private readonly picker = document.createElement("input");
  private opened?: Opened;
  private lastAsked = -Infinity;
  private mostBytes = 0;

  constructor() {
    Object.assign(this.picker, { type: "file", accept: ".json,application/json", hidden: true });
    // Safari tells of a choice only if the input is in the page.
    document.body.append(this.picker);
    this.picker.addEventListener("change", () => void this.read(this.picker.files?.[0]));

    // Left alone, the browser would leave the game to show the file.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (performance.now() - this.lastAsked < wantedForMs) {
        void this.read(event.dataTransfer?.files[0]);
      }
    });
  }

  save(name: string, content: Uint8Array): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content.slice()], { type: "application/json" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), downloadLastsMs);
  }

  pick(): void {
    // Or choosing the same file again would be no change.
    this.picker.value = "";
    this.picker.click();
  }

  take(mostBytes: number): Opened | undefined {
    const opened = this.opened;
    this.opened = undefined;
    this.lastAsked = performance.now();
    this.mostBytes = mostBytes;
    return opened;
  }

  private async read(file: File | undefined): Promise<void> {
    if (!file) {
      return;
    }
    const { name } = file;
    if (file.size > this.mostBytes) {
      this.opened = { name, error: { code: "file_too_large", message: `${name} is too large.` } };
      return;
    }
    try {
      this.opened = new WithBytes({ name }, new Uint8Array(await file.arrayBuffer()));
    } catch {
      this.opened = { name, error: { code: "file_failed", message: `${name} can't be read.` } };
    }
  }
}
