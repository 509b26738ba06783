import assert from "node:assert/strict";

import { eventually, Program } from "../support/programs";
import type { Lesson } from "./lesson";

/** What ZXing reads in a photograph of the window. */
async function scan({ school, teacher }: Lesson): Promise<string> {
  const photograph = school.writeFile("window.png", await teacher.page.screenshot());
  const output = await new Program("ZXingReader", ["-format", "QRCode", photograph]).output();
  return /^Text:\s+"(.*)"$/m.exec(output)?.[1] ?? output;
}

/** Pastes into a field, as the teacher would into a message. */
export async function pasted({ teacher: { page } }: Lesson): Promise<string> {
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement("textarea")),
  );
  await field.press("Control+V");
  const text = await field.inputValue();
  await field.evaluate((input) => input.remove());
  return text;
}

export async function invitePupils(lesson: Lesson, code: string): Promise<void> {
  const { school, teacher, step } = lesson;
  const { page } = teacher;
  const link = `${school.url}/join/${code}`;

  await step("the QR code holds the room's link", async () => {
    await teacher.sees("This address works only on the server’s own computer.");
    assert.equal(await scan(lesson), link);
  });

  await step("the link is copied, and leads to the check", async () => {
    await teacher.button("Copy the link").click();
    await eventually(async () => assert.equal(await pasted(lesson), link));
    const check = await page.getByRole("link", { name: "Can’t join?" }).getAttribute("href");
    assert.equal(check, `${school.url}/check?lang=en`);
  });

  await step("a laptop on two networks offers both, and never its loopback", async () => {
    // The test's server listens on loopback alone. These addresses are only shown.
    const json = { pupil_addresses: ["192.0.2.7:8080", "198.51.100.2:8080"] };
    await page.route("**/api/v1/server", (route) => route.fulfill({ json }));
    await page.reload();
    await teacher.sees("192.0.2.7:8080");
    assert.equal(await scan(lesson), `http://192.0.2.7:8080/join/${code}`);
    await teacher.button("198.51.100.2:8080").click();
    await teacher.button("192.0.2.7:8080").waitFor();
    assert.equal(await scan(lesson), `http://198.51.100.2:8080/join/${code}`);
  });

  await step("the link is copied over plain HTTP too, where there is no clipboard", async () => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await teacher.button("Copy the link").click();
    assert.equal(await pasted(lesson), `http://198.51.100.2:8080/join/${code}`);
    await page.unroute("**/api/v1/server");
    await page.reload();
  });
}
