import assert from "node:assert/strict";

import type { Locator } from "playwright-core";

import type { TeacherBrowser } from "./browser";
import { eventually } from "../support/programs";

/** Each listed question as "text = right answers". */
export function questionsIn(within: Locator): Promise<string[]> {
  return within.locator(".question-summary").evaluateAll((summaries) =>
    summaries.map((summary) => {
      const right = Array.from(summary.querySelectorAll(".right"), (each) => each.textContent);
      return `${summary.querySelector("p")?.textContent ?? ""} = ${right.join(", ")}`;
    }),
  );
}

export function lists(within: Locator, expected: string[]): Promise<void> {
  return eventually(async () => assert.deepEqual(await questionsIn(within), expected));
}

export function editorRows(teacher: TeacherBrowser): Locator {
  return teacher.page.locator(".question-rows > li");
}

export async function openEditor(teacher: TeacherBrowser, title: string): Promise<void> {
  await teacher.page.getByRole("link", { name: `Edit: ${title}`, exact: true }).click();
  await teacher.page.getByRole("heading", { name: title, level: 1 }).waitFor();
}

export async function goHome(teacher: TeacherBrowser): Promise<void> {
  await teacher.page.getByRole("link", { name: "All banks" }).click();
  await teacher.sees("Start a lesson");
}

/** Saves what the import dialog shows, and waits until it is the lesson's bank. */
export async function saveImport(teacher: TeacherBrowser, title: string): Promise<void> {
  await teacher.page.getByLabel("Name of the bank").fill(title);
  await teacher.button("Save these questions").click();
  await teacher.page.getByRole("radio", { name: title, checked: true }).waitFor();
}
