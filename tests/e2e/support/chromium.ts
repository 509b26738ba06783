import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import axe from "axe-core";
import type { Page } from "playwright-core";

export function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));
  assert.ok(found, "The browser tests need chromium on PATH.");
  return found;
}

/** WCAG 2.1 AA as far as a program can judge it: contrast, names, roles and keyboard access. */
export async function audit(page: Page, name: string): Promise<void> {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const checker = (window as unknown as { axe: typeof axe }).axe;
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
    const { violations } = await checker.run({ runOnly, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  assert.deepEqual(faults, [], `${name} isn't accessible: ${faults.join("\n")}`);
}
