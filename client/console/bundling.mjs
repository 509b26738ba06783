// What the bundle.mjs of the console, the projector view and the device check have in common.
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

export function folderArgument() {
  if (process.argv.length !== 3) {
    console.error("Usage: node bundle.mjs FOLDER");
    process.exit(2);
  }
  return resolve(process.argv[2]);
}

/** Bundles with esbuild's `options`, whose paths start from the folder of `scriptUrl`. */
export function bundle(scriptUrl, options) {
  return build({
    absWorkingDir: fileURLToPath(new URL(".", scriptUrl)),
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
    assetNames: "[name]",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome100", "firefox100", "safari16"],
    legalComments: "none",
    logLevel: "warning",
    ...options,
  });
}

export async function writeLicences(folder, packages) {
  const licenceOf = async (name) => {
    const file = new URL(`../../node_modules/${name}/LICENSE`, import.meta.url);
    return `${name}\n\n${await readFile(file, "utf8")}`;
  };
  const licences = await Promise.all(packages.map(licenceOf));
  await writeFile(join(folder, "licences.txt"), licences.join("\n\n"));
}
