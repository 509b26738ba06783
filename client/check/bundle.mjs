// Usage: node bundle.mjs FOLDER. Writes every file of the check there, side by side.
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build, transform } from "esbuild";
import typescript from "typescript";

if (process.argv.length !== 3) {
  console.error("Usage: node bundle.mjs FOLDER");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);
const absWorkingDir = fileURLToPath(new URL(".", import.meta.url));
const common = { absWorkingDir, bundle: true, logLevel: "warning" };

await build({
  ...common,
  entryPoints: ["check.css", "index.html", { in: "../console/icon.svg", out: "icon" }],
  entryNames: "[name]",
  assetNames: "[name]",
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  minify: true,
  target: ["chrome49", "firefox52", "safari9"],
  outdir,
});

// esbuild can't lower a script to ES5, but it refuses one that TypeScript left above it.
const { outputFiles } = await build({ ...common, entryPoints: ["main.ts"], write: false });
const { outputText } = typescript.transpileModule(outputFiles[0].text, {
  compilerOptions: { target: typescript.ScriptTarget.ES5 },
});
const { code } = await transform(outputText, { target: "es5", minify: true });
await writeFile(join(outdir, "check.js"), code);

const font = "@fontsource-variable/nunito";
const licence = await readFile(join(absWorkingDir, "../../node_modules", font, "LICENSE"), "utf8");
await writeFile(join(outdir, "licences.txt"), `${font}\n\n${licence}`);
