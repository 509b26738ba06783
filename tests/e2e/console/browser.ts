import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { type Browser, chromium, type Locator, type Page } from "playwright-core";

import { audit, findChromium } from "../support/chromium";
import { buildFolder, patienceMs } from "../support/programs";

const laptop = { width: 1280, height: 800 };
const phone = { width: 360, height: 640 };
/** A window of 1280 by 720 at 200%. */
const zoomed = { width: 640, height: 360 };
const tablet = { width: 768, height: 1024 };

/** Chromium's own line for a refused request. The tests provoke these on purpose. */
const refusedRequest = /^Failed to load resource: .*(status of (4\d\d|503)|net::ERR_)/;

/** The teacher's browser. It keeps a record of everything that the page shouldn't have done. */
export class TeacherBrowser {
  readonly errors: string[] = [];
  readonly origins = new Set<string>();

  private constructor(
    private readonly browser: Browser,
    readonly page: Page,
  ) {
    page.on("request", (request) => this.origins.add(new URL(request.url()).origin));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      const expected =
        refusedRequest.test(message.text()) && message.location().url.includes("/api/");
      if (message.type() === "error" && !expected) {
        this.errors.push(message.text());
      }
    });
  }

  static async open(): Promise<TeacherBrowser> {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
    });
    const page = await browser.newPage({
      viewport: laptop,
      locale: "en-GB",
      reducedMotion: "reduce",
    });
    page.setDefaultTimeout(patienceMs);
    return new TeacherBrowser(browser, page);
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  /** A pupil's tab, which shares nothing with the teacher's. Small, as it is drawn in software. */
  otherDevice(): Promise<Page> {
    return this.browser.newPage({ viewport: { width: 640, height: 400 } });
  }

  button(name: string, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  card(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  dialog(name: string | RegExp): Locator {
    return this.page.getByRole("dialog", { name, exact: true });
  }

  tiles(): Locator {
    return this.card("Pupils").getByRole("listitem");
  }

  goTo(section: string): Promise<void> {
    const bar = this.page.getByRole("navigation", { name: "Sections" });
    return bar.getByRole("link", { name: section }).click();
  }

  /** Opens the step form's "Questions", "Topics" or "Settings", unless it is open. */
  async unfold(name: string): Promise<Locator> {
    const fold = this.page.locator(`details[aria-label="${name}"]`).last();
    if ((await fold.getAttribute("open")) === null) {
      await fold.locator("> summary").click();
    }
    return fold;
  }

  async roomCode(): Promise<string> {
    const code = await this.page.locator(".room-code").innerText();
    assert.match(code, /^\d{3} \d{3}$/);
    return code.replace(" ", "");
  }

  async openProjector(): Promise<Page> {
    const opened = this.page.waitForEvent("popup");
    await this.button("Open the projector").click();
    const wall = await opened;
    wall.setDefaultTimeout(patienceMs);
    return wall;
  }

  async endRoom(): Promise<void> {
    await this.button("End the game").click();
    await this.button("End the game", this.page.getByRole("dialog")).click();
    await this.sees("Ended", this.page.getByRole("status"));
  }

  /** Calls `/api/v1/PATH` as the teacher, for what a test needs but doesn't test. */
  async post(path: string, data: object): Promise<void> {
    const { origin } = new URL(this.page.url());
    const answer = await this.page.request.post(`${origin}/api/v1/${path}`, {
      data,
      headers: { origin },
    });
    assert.ok(answer.ok(), await answer.text());
  }

  async sees(text: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    await within.getByText(text).first().waitFor();
  }

  /** A server that stops sooner leaves failed downloads among the page's errors. */
  async finishesLoading(): Promise<void> {
    await this.page.waitForFunction(
      () => document.fonts.status === "loaded" && [...document.images].every((one) => one.complete),
    );
  }

  async pickFile(button: Locator, path: string): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await button.click();
    await (await chooser).setFiles(path);
  }

  async upload(path: string): Promise<void> {
    await this.unfold("Questions");
    await this.pickFile(this.button("Upload a file"), path);
  }

  async download(control: Locator): Promise<{ name: string; content: Buffer }> {
    const started = this.page.waitForEvent("download");
    await control.click();
    const file = await started;
    return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
  }

  /** Drops a file on the page, as from a file manager. */
  async drop(name: string, content: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.content], file.name));
        return transfer;
      },
      { name, content },
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  /**
   * Audits the screen, then saves it on a laptop in English and on a tablet in Estonian. It must
   * also fit a phone, and a laptop at 200%.
   */
  async inspect(name: string): Promise<void> {
    await audit(this.page, name);
    await this.photograph(`${name}-en-laptop`, laptop);
    // An open dialog keeps real clicks from the top bar.
    await this.page.locator("button[lang=et]").dispatchEvent("click");
    await this.photograph(`${name}-et-tablet`, tablet);
    for (const size of [zoomed, phone]) {
      await this.page.setViewportSize(size);
      // A report's grids have a column for each skill, and scroll within their own frame there.
      const tooWide = await this.tooWide(".table:not(.report *)");
      assert.deepEqual(tooWide, [], `${name} scrolls sideways at ${size.width} pixels`);
    }
    await this.page.locator("button[lang=en]").dispatchEvent("click");
    await this.page.setViewportSize(laptop);
  }

  private tooWide(tables = ".table"): Promise<string[]> {
    return this.page.evaluate(
      (parts) =>
        [...document.querySelectorAll(parts)]
          .filter((part) => part.scrollWidth > part.clientWidth)
          .map((part) => `${part.tagName} ${part.className}`),
      `html, ${tables}, .board, dialog, .dialog-body`,
    );
  }

  private async photograph(name: string, size: typeof laptop): Promise<void> {
    await this.page.setViewportSize(size);
    const tooWide = await this.tooWide();
    const height = await this.page.evaluate(() => {
      scrollTo(0, 0);
      const inDialog = document.querySelector("dialog[open]") !== null;
      return inDialog ? innerHeight : document.documentElement.scrollHeight;
    });
    const path = join(buildFolder, "screenshots", `console-${name}.png`);
    // A window as high as the page leaves what sticks to its edges in place.
    await this.page.setViewportSize({ width: size.width, height });
    await this.page.screenshot({ path });
    assert.deepEqual(tooWide, [], `${name} scrolls sideways`);
  }
}
