// Usage: node bundle.mjs FOLDER. Writes every file of the check there, side by side.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

import { transform } from "esbuild";
import typescript from "typescript";

import { bundle, folderArgument, writeLicences } from "../console/bundling.mjs";

const outdir = folderArgument();

await bundle(import.meta.url, {
  entryPoints: ["check.css", "index.html", { in: "../console/icon.svg", out: "icon" }],
  entryNames: "[name]",
  target: ["chrome49", "firefox52", "safari9"],
  outdir,
});

// esbuild can't lower a script to ES5, but it refuses one that TypeScript left above it.
const { outputFiles } = await bundle(import.meta.url, {
  entryPoints: ["main.ts"],
  format: "iife",
  target: "esnext",
  minify: false,
  write: false,
  outdir,
});
const { outputText } = typescript.transpileModule(outputFiles[0].text, {
  compilerOptions: { target: typescript.ScriptTarget.ES5 },
});
const { code } = await transform(outputText, { target: "es5", minify: true });
await writeFile(join(outdir, "check.js"), code);
await writeLicences(outdir, ["@fontsource-variable/nunito"]);
