import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const buildFolder = process.env.CHALKADE_BUILD_DIR ?? "build/release";

/** One of the programs that users run: the built one, or that in `CHALKADE_PROGRAMS`. */
export function programPath(name: string): string {
  return join(process.env.CHALKADE_PROGRAMS ?? join(buildFolder, "bin"), name);
}

export const patienceMs = 60_000;

/** Runs `check` until it stops throwing, and fails with its last error if it never does. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(100);
    }
  }
}

export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private stdout = "";
  private stderr = "";
  private readonly closed: Promise<unknown>;

  constructor(command: string, options: string[]) {
    this.child = spawn(command, options);
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => (this.stderr += text));
    this.closed = once(this.child, "close");
  }

  /** The first group of `pattern`, once the program has printed it. */
  printed(pattern: RegExp): Promise<string> {
    return eventually(() => {
      const found = pattern.exec(this.stdout)?.[1];
      if (found === undefined) {
        throw new Error(`Never printed ${String(pattern)}:\n${this.stdout}${this.stderr}`);
      }
      return found;
    });
  }

  /** What it printed, once it has ended by itself. */
  async output(): Promise<string> {
    await this.closed;
    if (this.child.exitCode !== 0) {
      throw new Error(`${this.child.spawnfile} failed:\n${this.stderr}`);
    }
    return this.stdout;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    this.child.kill(signal);
    await this.closed;
  }
}

const lockDatabase = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=30, isolation_level=None)
database.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.read()
`;

const damageRooms = `
import sqlite3, sys
sqlite3.connect(sys.argv[1], isolation_level=None).execute("UPDATE checkpoints SET save = x'00'")
`;

/** A server on loopback with a folder of its own, and every program that a test starts by it. */
export class School {
  /** "http://127.0.0.1:PORT". The port is a free one, and stays the same over restarts. */
  url = "http://127.0.0.1:0";
  private readonly folder = mkdtempSync(join(tmpdir(), "chalkade-"));
  private readonly data = join(this.folder, "data");
  private readonly started: Program[] = [];

  async startServer(...flags: string[]): Promise<Program> {
    const options = ["serve", "--listen", new URL(this.url).host, "--data", this.data];
    const server = this.start(programPath("chalkade-server"), [...options, ...flags]);
    this.url = await server.printed(/listening on (http:\/\/127\.0\.0\.1:\d+)\s/);
    return server;
  }

  async createToken(teacher: string): Promise<string> {
    const options = ["token", "create", "--teacher", teacher, "--data", this.data];
    return (await this.start(programPath("chalkade-server"), options).output()).trim();
  }

  startBots(code: string, options: Record<string, string | number>): Program {
    const flags = Object.entries({ server: this.url, code, ...options }).flatMap(
      ([flag, value]) => [`--${flag}`, String(value)],
    );
    return this.start(programPath("chalkade-bots"), [...flags, "--json"]);
  }

  /** The server's writes fail until the returned program is stopped. */
  async lockDatabase(): Promise<Program> {
    const lock = this.start("python3", ["-c", lockDatabase, join(this.data, "chalkade.db")]);
    await lock.printed(/(locked)/);
    return lock;
  }

  /** Spoils the saved game of every room. The server must not be running. */
  async damageRooms(): Promise<void> {
    await this.start("python3", ["-c", damageRooms, join(this.data, "chalkade.db")]).output();
  }

  writeFile(name: string, content: string | Uint8Array): string {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  async close(): Promise<void> {
    await Promise.all(this.started.map((program) => program.stop()));
    rmSync(this.folder, { recursive: true });
  }

  start(command: string, options: string[]): Program {
    const program = new Program(command, options);
    this.started.push(program);
    return program;
  }
}
