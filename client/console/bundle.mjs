// Usage: node bundle.mjs FOLDER. Writes every file of the console there, side by side.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const bundledPackages = ["preact", "lucide-preact", "uqr", "@fontsource-variable/nunito"];

async function licenceOf(name) {
  const file = new URL(`../../node_modules/${name}/LICENSE`, import.meta.url);
  return `${name}\n\n${await readFile(file, "utf8")}`;
}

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

if (process.argv.length !== 3) {
  console.error("Usage: node bundle.mjs FOLDER");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "main.tsx", out: "console" },
    { in: "styles/console.css", out: "console" },
    { in: "index.html", out: "index" },
    { in: "icon.svg", out: "icon" },
    { in: "steps/together.svg", out: "quiz-together" },
    { in: "steps/own_pace.svg", out: "quiz-own" },
    ...covered.map((id) => ({ in: join(assets, "art/covers", `${id}.svg`), out: `cover-${id}` })),
  ],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  define: { COVERED_GAMES: JSON.stringify(taglines) },
  assetNames: "[name]",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome100", "firefox100", "safari16"],
  legalComments: "none",
  logLevel: "warning",
  outdir,
});

const licences = await Promise.all(bundledPackages.map(licenceOf));
await writeFile(join(outdir, "licences.txt"), licences.join("\n\n"));
