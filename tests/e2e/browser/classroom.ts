import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";

import { type Browser, type BrowserContext, chromium } from "playwright-core";

import { findChromium } from "../support/chromium";
import { patienceMs, type Program, School } from "../support/programs";
import { PupilTab } from "./pupil_tab";

export interface Device {
  width: number;
  height: number;
  scale?: number;
  touch?: boolean;
  locale?: string;
  scripts?: boolean;
}

export const phone: Device = { width: 360, height: 640, touch: true };
export const tablet: Device = { width: 1024, height: 768, touch: true };
/** Small, since every pixel is drawn in software. */
export const laptop: Device = { width: 800, height: 480 };

/** Chromium takes this name for 127.0.0.1, and a page from it is no secure context. */
export const schoolHost = "chalkade.test";

export interface Room {
  id: string;
  code: string;
}

interface RoomRequest {
  game?: string;
  bank?: string;
  settings?: object;
  level_file?: string;
}

/** A server, its teacher and a Chromium for the pupils. */
export class Classroom {
  readonly school = new School();
  server?: Program;
  private browser?: Browser;
  private token = "";
  private tabs: PupilTab[] = [];

  /** One for all of a file's tests. After each, its tabs are checked for faults and closed. */
  static forThisFile(): Classroom {
    const classroom = new Classroom();
    before(() => classroom.start());
    afterEach(() => classroom.closeTabs());
    after(() => classroom.close());
    return classroom;
  }

  async start(): Promise<void> {
    this.server = await this.school.startServer();
    this.token = await this.school.createToken("Ada");
    this.browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        "--enable-unsafe-swiftshader",
        "--disable-gpu-compositing",
        "--disable-quic",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${schoolHost} 127.0.0.1`,
      ],
    });
  }

  /** The pupils' address: plain HTTP under a host name, as on a school's network. */
  get origin(): string {
    return `http://${schoolHost}:${new URL(this.school.url).port}`;
  }

  /** Calls `/api/v1/PATH` as the teacher. */
  async api<Answer>(method: "GET" | "POST", path: string, body?: object | string): Promise<Answer> {
    const response = await fetch(`${this.school.url}/api/v1/${path}`, {
      method,
      headers: { authorization: `Bearer ${this.token}`, "content-type": "application/json" },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path} gave ${response.status}: ${text}`);
    return JSON.parse(text) as Answer;
  }

  openRoom(request: RoomRequest = {}): Promise<Room> {
    return this.api("POST", "rooms", { game: "doors", ...request });
  }

  async control(room: Room, action: "start" | "pause" | "resume" | "end"): Promise<void> {
    await this.api("POST", `rooms/${room.id}/${action}`);
  }

  /** An empty tab: on a device of its own, or beside another tab, whose storage it shares. */
  async newTab(on: Device | PupilTab = laptop): Promise<PupilTab> {
    const context = on instanceof PupilTab ? on.page.context() : await this.newDevice(on);
    const device = on instanceof PupilTab ? on.device : on;
    const tab = new PupilTab(await context.newPage(), device, this.origin);
    this.tabs.push(tab);
    return tab;
  }

  /** A new tab at `path`, once the client shows its first screen. */
  async open(path: string, on: Device | PupilTab = laptop): Promise<PupilTab> {
    const tab = await this.newTab(on);
    await tab.visit(path);
    return tab;
  }

  /** Fails if a tab has logged an error or called another origin. */
  async closeTabs(): Promise<void> {
    const faults = this.tabs.flatMap((tab) => tab.faults());
    this.tabs = [];
    await Promise.all(this.browser?.contexts().map((context) => context.close()) ?? []);
    assert.deepEqual(faults, []);
  }

  async close(): Promise<void> {
    await this.browser?.close();
    await this.school.close();
  }

  private async newDevice(device: Device): Promise<BrowserContext> {
    assert.ok(this.browser, "The classroom hasn't started.");
    const context = await this.browser.newContext({
      viewport: { width: device.width, height: device.height },
      deviceScaleFactor: device.scale ?? 1,
      hasTouch: device.touch ?? false,
      isMobile: device.touch ?? false,
      locale: device.locale ?? "en-GB",
      javaScriptEnabled: device.scripts ?? true,
      ignoreHTTPSErrors: true,
    });
    context.setDefaultTimeout(patienceMs);
    return context;
  }
}
