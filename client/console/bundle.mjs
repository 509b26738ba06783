// Usage: node bundle.mjs FOLDER. Writes every file of the console there, side by side.
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

import { bundle, folderArgument, writeLicences } from "./bundling.mjs";

const outdir = folderArgument();
const assets = fileURLToPath(new URL("../../assets", import.meta.url));

/** The line under a game's cover in the pupils' lobby. */
async function taglineOf(game, language) {
  const catalogue = await readFile(join(assets, "translations", game, `${language}.po`), "utf8");
  return new RegExp(`^msgid "${game}\\.tagline"\\s+msgstr "(.*)"`, "m").exec(catalogue)?.[1] ?? "";
}

const covered = (await readdir(join(assets, "art/covers"))).map((file) => basename(file, ".svg"));
const taglines = {};
for (const game of covered) {
  taglines[game] = { en: await taglineOf(game, "en"), et: await taglineOf(game, "et") };
}

await bundle(import.meta.url, {
  entryPoints: [
    { in: "main.tsx", out: "console" },
    { in: "styles/console.css", out: "console" },
    { in: "index.html", out: "index" },
    { in: "icon.svg", out: "icon" },
    { in: "steps/together.svg", out: "quiz-together" },
    { in: "steps/own_pace.svg", out: "quiz-own" },
    ...covered.map((id) => ({ in: join(assets, "art/covers", `${id}.svg`), out: `cover-${id}` })),
  ],
  define: { COVERED_GAMES: JSON.stringify(taglines) },
  outdir,
});
await writeLicences(outdir, ["preact", "lucide-preact", "uqr", "@fontsource-variable/nunito"]);
