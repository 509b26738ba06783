import assert from "node:assert/strict";

import { flagPicture, flagPixels } from "../browser/flag";
import { box, write } from "./editing";
import type { Lesson } from "./lesson";
import { editorRows } from "./shown_questions";
import { eventually } from "../support/programs";

export const flagDescription = "Blue, black and white stripes";

/** Adds a sixth question, with a picture, to the bank that is open in the editor. */
export async function illustrate({ school, teacher, step }: Lesson): Promise<void> {
  const { page } = teacher;
  const add = teacher.button("Add a picture");

  await step("a file that is no picture is refused, and a real one is taken", async () => {
    await teacher.button("Add a question").click();
    await page.getByRole("radio", { name: "One answer" }).check();
    await write(teacher, "Whose flag is this?", ["Estonia", "Finland", "Latvia"]);
    await teacher.pickFile(add, school.writeFile("notes.png", "These are only words."));
    await teacher.sees("isn’t a picture", page.getByRole("alert"));
    await teacher.pickFile(add, school.writeFile("flag.png", await flagPicture(page)));
    await box(teacher, "Describe it, for pupils who can’t see it").fill(flagDescription);
    await box(teacher, "Hint, after a wrong try").fill("It flies on Pikk Hermann.");
    await teacher.inspect("question");
  });

  await step("the pupils' own client draws the unsaved question, and marks it", async () => {
    await teacher.button("Preview as a pupil").click();
    const preview = teacher.dialog("Preview as a pupil");
    const frame = preview.locator("iframe");
    const client = frame.contentFrame();
    await client.getByRole("button", { name: flagDescription }).waitFor({ state: "attached" });
    await eventually(async () => assert.ok((await flagPixels(page, frame)) > 2000));

    const board = await client.getByRole("button", { name: "Finland" }).boundingBox();
    assert.ok(board);
    await page.mouse.click(board.x + board.width / 2, board.y + board.height / 2);
    await client.getByText("It flies on Pikk Hermann.").first().waitFor({ state: "attached" });
    await teacher.inspect("pupil-preview");
    await teacher.button("Close", preview).click();
  });

  await step("the saved question shows its picture in the list", async () => {
    await teacher.button("Save").click();
    const picture = editorRows(teacher).nth(5).getByRole("img", { name: flagDescription });
    await picture.scrollIntoViewIfNeeded();
    await eventually(async () => {
      assert.equal(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth), 330);
    });
  });
}
