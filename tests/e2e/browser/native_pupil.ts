import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { eventually, Program, programPath } from "../support/programs";

interface Described {
  id: string;
  label: string;
  children: Described[];
}

function flatten(node: Described): Described[] {
  return [node, ...node.children.flatMap(flatten)];
}

/** The real `chalkade` under an Xvfb of its own. */
export class NativePupil {
  private readonly folder = mkdtempSync(join(tmpdir(), "chalkade-"));
  private readonly description = join(this.folder, "ui.json");
  private readonly screen = new Program(
    "Xvfb",
    "-displayfd 1 -screen 0 640x480x24 -nolisten tcp -noreset".split(" "),
  );
  private display = "";
  private client?: Program;

  async join(server: string, code: string, name: string): Promise<void> {
    this.display = `DISPLAY=:${await this.screen.printed(/^(\d+)\n/)}`;
    this.client = new Program("env", [
      ...[this.display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy"],
      ...[programPath("chalkade"), "--window=640x480", "--max-fps=8", "--lang=en"],
      ...["--profile", join(this.folder, "profile"), "--describe-ui", this.description],
      ...["--server", server, "--code", code, "--name", name],
    ]);
  }

  /** Waits for the widget with this label. */
  sees(label: string): Promise<Described> {
    return eventually(() => {
      const { root } = JSON.parse(readFileSync(this.description, "utf8")) as { root: Described };
      const found = flatten(root).find((widget) => widget.label === label);
      assert.ok(found, `The window doesn't show "${label}".`);
      return found;
    });
  }

  async pressBoard(label: string): Promise<void> {
    const number = (await this.sees(label)).id.replace("board-", "");
    // With no window manager, keys go to the window under the pointer.
    const keys = ["mousemove", "1", "240", "key", number];
    await new Program("env", [this.display, "xdotool", ...keys]).output();
  }

  async close(): Promise<void> {
    await this.client?.stop();
    await this.screen.stop();
    rmSync(this.folder, { recursive: true });
  }
}
