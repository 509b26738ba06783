import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { gap, inEstonian, sentences } from "../../../client/console/words/server/in_estonian";
import { buildFolder } from "../../e2e/support/programs";

const server = join(buildFolder, "source/server");

/** These speak to a program that calls the routes, to the command line, or of class lists. */
const notForUploads = /^(bank_edits|choices|question_source|report|roster\w*)\.cpp$/;

/** The string literals of a folder's sources, with adjacent ones joined. */
function literalsIn(folder: string, leftOut?: RegExp): string[] {
  const files = readdirSync(join(server, folder)).filter(
    (name) => name.endsWith(".cpp") && !leftOut?.test(name),
  );
  return files.flatMap((name) => {
    const source = readFileSync(join(server, folder, name), "utf8").replace(/"\s*\n\s*"/g, "");
    return [...source.matchAll(/'\\?.'|"((?:[^"\\\n]|\\.)*)"/g)].map(([, text = ""]) =>
      text.replaceAll("\\\\", "\\"),
    );
  });
}

test("every sentence that the importer can say to a teacher has its Estonian", () => {
  const known = new Set(sentences.map(([english]) => english));
  const said = literalsIn("import", notForUploads).filter((text) => /^[A-Z{].* .*\.$/.test(text));
  assert.ok(said.includes("The row has no right answer."));
  assert.deepEqual(
    said.filter((text) => !known.has(text)),
    [],
  );
});

test("every translated sentence is one that the server still says", () => {
  const folders = ["import", "unpack", "workbook", "pictures", "store", "host", "net"];
  const said = folders.flatMap((folder) => literalsIn(folder)).join("\n");
  const gone = sentences.filter(([english]) =>
    english
      .replace(gap, "\n")
      .split("\n")
      .some((piece) => !said.includes(piece.trim())),
  );
  assert.deepEqual(gone, []);
});

test("each sentence is told from the others, and keeps its values", () => {
  for (const [english, estonian] of sentences) {
    const filled = (text: string) => text.replace(gap, "7");
    assert.equal(inEstonian(filled(english)), filled(estonian));
    assert.equal(english.search(gap) < 0, estonian.search(gap) < 0, english);
  }
});

test("places, lists of reasons and nested phrases are translated, and quotations aren't", () => {
  const cases = [
    ["Birds, row 4", "Birds, rida 4"],
    [
      "line 5, line 9 and 3 more: “text” isn't a number.",
      "rida 5, rida 9 ja veel 3: „text“ pole arv.",
    ],
    [
      "No question in the file can be used. At row 2: The row has no right answer. " +
        "At row 3: The question has no text. 4 more were skipped.",
      "Ühtegi selle faili küsimust ei saa kasutada. rida 2: Real pole õiget vastust. " +
        "rida 3: Küsimusel pole teksti. Vahele jäi veel 4.",
    ],
    [
      "This looks like a ZIP archive, which Chalkade can't read. " +
        "Unpack it, and use the question file inside.",
      "See paistab olevat ZIP-arhiiv, mida Chalkade lugeda ei oska. " +
        "Paki see lahti ja kasuta seal olevat küsimuste faili.",
    ],
    [
      "A text is longer than the limit of 4,000 characters.",
      "Tekst on pikem kui 4\u00a0000 märki.",
    ],
    ["Something new: nobody knows it.", "Something new: nobody knows it."],
  ] as const;
  for (const [english, estonian] of cases) {
    assert.equal(inEstonian(english), estonian);
  }
});
