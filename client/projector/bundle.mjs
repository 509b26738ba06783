// Usage: node bundle.mjs FOLDER. Writes every file of the projector view there, side by side.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { writeArt } from "./art.mjs";

if (process.argv.length !== 3) {
  console.error("Usage: node bundle.mjs FOLDER");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "main.tsx", out: "projector" },
    { in: "styles/projector.css", out: "projector" },
    { in: "index.html", out: "index" },
    { in: "../console/icon.svg", out: "icon" },
  ],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  external: ["/projector/*"],
  assetNames: "[name]",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome100", "firefox100", "safari16"],
  legalComments: "none",
  logLevel: "warning",
  outdir,
});
await writeArt(outdir);
