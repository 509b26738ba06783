import assert from "node:assert/strict";
import { join } from "node:path";
import type { TestContext } from "node:test";

import { type BrowserContext, chromium, type Page } from "playwright-core";

import type { Room } from "../../../client/console/api/types";
import { audit, findChromium } from "../support/chromium";
import { buildFolder, patienceMs, type Program, School } from "../support/programs";

const sizes = { old: { width: 1024, height: 768 }, wide: { width: 1920, height: 1080 } };

/** Chromium's own line for a refused request. The tests provoke these on purpose. */
const refusedRequest = /^Failed to load resource: .*(status of (401|503)|net::ERR_)/;

/** A server, a teacher who is signed in to it, and a browser for the console and the projector. */
export class Classroom {
  readonly errors: string[] = [];

  private constructor(
    readonly school: School,
    readonly server: Program,
    readonly browser: BrowserContext,
    private readonly authorization: string,
  ) {
    browser.on("weberror", (error) => this.errors.push(String(error.error())));
    browser.on("console", (message) => {
      if (message.type() === "error" && !refusedRequest.test(message.text())) {
        this.errors.push(`${message.text()} ${message.location().url}`);
      }
    });
  }

  static async open(context: TestContext): Promise<Classroom> {
    const school = new School();
    const chrome = await chromium.launch({
      executablePath: findChromium(),
      args: ["--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
    });
    context.after(() => Promise.all([chrome.close(), school.close()]));
    const server = await school.startServer();
    const authorization = `Bearer ${await school.createToken("Ada")}`;
    const browser = await chrome.newContext({
      viewport: { width: 1280, height: 800 },
      locale: "en-GB",
      reducedMotion: "reduce",
    });
    browser.setDefaultTimeout(patienceMs);
    await browser.route("**/api/**", (route) =>
      route.continue({ headers: { ...route.request().headers(), authorization } }),
    );
    return new Classroom(school, server, browser, authorization);
  }

  /** As the teacher, under /api/v1. A text is sent as it is. */
  async call<T = Room>(method: string, path: string, body?: object | string): Promise<T> {
    const response = await fetch(`${this.school.url}/api/v1/${path}`, {
      method,
      headers: { authorization: this.authorization },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return JSON.parse(text) as T;
  }

  async page(path: string): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(this.school.url + path);
    return page;
  }
}

export async function sees(page: Page, text: string | RegExp): Promise<void> {
  try {
    await page.getByText(text).first().waitFor();
  } catch {
    assert.fail(`No ${String(text)} in: ${await page.locator("body").innerText()}`);
  }
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function photograph(wall: Page, name: string, size: keyof typeof sizes): Promise<void> {
  await wall.setViewportSize(sizes[size]);
  await wall.evaluate(async () => {
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    for (let frame = 0; frame < 3; frame += 1) {
      await new Promise(requestAnimationFrame);
    }
  });
  await wall.screenshot({ path: join(buildFolder, "screenshots", `projector-${name}.png`) });
  const outside = await wall.evaluate(() =>
    [...document.querySelectorAll("header > *, main :is(h2, p, li, .qr-code, .question-picture)")]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((part) => part.textContent),
  );
  assert.deepEqual(outside, [], `${name} doesn't fit the wall`);
}

/** Audits the wall, then saves it on a wide projector in English and an old one in Estonian. */
export async function inspect(wall: Page, name: string): Promise<void> {
  await wall.bringToFront();
  await audit(wall, name);
  await photograph(wall, `${name}-en-wide`, "wide");
  await press(wall, "Eesti");
  await photograph(wall, `${name}-et-old`, "old");
  await press(wall, "English");
}
