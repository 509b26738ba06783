import assert from "node:assert/strict";

import type { Page } from "playwright-core";

import type { Lesson } from "./lesson";

const name = "Õie Tamm";
const password = "chalk and cheese";

async function submitSetup(page: Page, first: string, second: string): Promise<void> {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(first);
  await page.getByLabel("Password again").fill(second);
  await page.keyboard.press("Enter");
}

async function signInByKeyboard(page: Page, secret: string): Promise<void> {
  await page.getByLabel("Name").selectText();
  await page.keyboard.type(name);
  await page.keyboard.press("Tab");
  await page.keyboard.type(secret);
  await page.keyboard.press("Enter");
}

function setupLink({ server }: Lesson): Promise<string> {
  return server.printed(/(http:\S+#setup=\S+)\s/);
}

/** The shortest way to the home page. */
export async function arrive(lesson: Lesson): Promise<void> {
  await lesson.teacher.page.goto(await setupLink(lesson));
  await submitSetup(lesson.teacher.page, password, password);
  await lesson.teacher.sees("Start a lesson");
}

export async function createAccount(lesson: Lesson): Promise<void> {
  const { school, teacher, step } = lesson;
  const { page } = teacher;
  const link = await setupLink(lesson);

  await step("without the set-up link, the page says where to find it", async () => {
    await page.goto(`${school.url}/teacher`);
    await teacher.sees("Open your set-up link");
  });

  await step("a dead link says how to get a new one", async () => {
    await page.goto(`${school.url}/teacher#setup=not-the-token`);
    await submitSetup(page, password, password);
    await teacher.sees(/has expired.*sudo chalkade-admin teacher link/, page.getByRole("alert"));
    await teacher.inspect("setup");
  });

  await step("a bad password is explained, and what was typed stays", async () => {
    await page.goto(link);
    await submitSetup(page, password, "chalk and chese");
    await teacher.sees("The two passwords aren’t the same.");
    await submitSetup(page, "short", "short");
    await teacher.sees("The password needs at least 8 characters.");
    assert.equal(await page.getByLabel("Name").inputValue(), name);
  });

  await step("the link creates the account, and leaves the address bar", async () => {
    await submitSetup(page, password, password);
    await teacher.sees("Start a lesson");
    await page.waitForURL((url) => !url.hash.includes("setup"));
    await teacher.inspect("first-visit");
  });

  await step("a used link says so, and leads back to the account", async () => {
    await page.goto(link);
    await submitSetup(page, password, password);
    await teacher.sees(/has been used.*chalkade-server teacher link/, page.getByRole("alert"));
    await page.getByRole("link", { name: "I already have an account" }).click();
    await teacher.sees("Start a lesson");
  });
}

export async function signOutAndIn({ teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;

  await step("a lapsed sign-in asks again, then returns to the same room", async () => {
    await page.context().clearCookies();
    await teacher.button("Sign in").waitFor();
    await signInByKeyboard(page, "not the password");
    await teacher.sees("The name or the password is wrong.");
    await teacher.inspect("sign-in");
    await signInByKeyboard(page, password);
    await teacher.card("Pupils").waitFor();
  });

  await step("signing out and the chosen language both outlast a reload", async () => {
    await teacher.button("Sign out").click();
    await teacher.button("Sign in").waitFor();
    await teacher.button("Eesti").click();
    await page.reload();
    await teacher.button("Logi sisse").waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "et");
  });
}
