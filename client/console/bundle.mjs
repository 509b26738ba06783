// Usage: node bundle.mjs FOLDER. Writes every file of the console there, side by side.
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const bundledPackages = ["preact", "lucide-preact", "uqr", "@fontsource-variable/nunito"];

async function licenceOf(name) {
  const file = new URL(`../../node_modules/${name}/LICENSE`, import.meta.url);
  return `${name}\n\n${await readFile(file, "utf8")}`;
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
  ],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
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
