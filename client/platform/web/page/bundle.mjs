// Usage: node bundle.mjs WASM_FOLDER SHARE_FOLDER. Brings SHARE_FOLDER/web up to date.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { build, transform } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const assetFolders = ["art", "content", "fonts", "icons", "packs", "scores", "translations"];
/** What every first screen needs. The page fetches these beside the program, not after it. */
const firstFiles = /^(translations\/|art\/(shell|covers)[-.]|fonts\/Chalkade-.*\.ttf$)/;
const target = ["chrome80", "firefox79", "safari15"];
const compressors = {
  ".gz": (bytes) => gzipSync(bytes, { level: 9 }),
  ".br": (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
};

/** The paths of the files under `root`/`folder`, from `root`. */
function filesIn(root, folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(root, path) : [path];
    })
    .sort();
}

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(here, entry)],
    bundle: true,
    minify: true,
    write: false,
    target,
    logLevel: "warning",
    ...options,
  });
  return Buffer.from(outputFiles[0].contents);
}

/** Browsers that are too old for the client must still run this script, so it is ES5. */
async function bootScript() {
  const source = readFileSync(join(here, "boot.ts"), "utf8");
  const { default: typescript } = await import("typescript");
  const script = typescript.transpile(source, { target: typescript.ScriptTarget.ES5 });
  return Buffer.from((await transform(script, { target: "es5", minify: true })).code);
}

async function gather(wasmFolder, share) {
  const paths = assetFolders.flatMap((folder) => filesIn(share, folder));
  const files = new Map(paths.map((path) => [path, readFileSync(join(share, path))]));
  files.set("chalkade.wasm", readFileSync(join(wasmFolder, "chalkade_web.wasm")));
  const manifest = {
    sizes: Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.length])),
    first: paths.filter((path) => firstFiles.test(path)),
  };
  const script = await bundle("main.ts", {
    alias: { "chalkade-loader": join(wasmFolder, "chalkade_web.js") },
    define: { MANIFEST: JSON.stringify(manifest) },
  });
  return files
    .set("page.js", script)
    .set("boot.js", await bootScript())
    .set("page.css", await bundle("page.css"))
    .set("icon.svg", readFileSync(join(here, "../../../console/icon.svg")));
}

function buildId(page, files) {
  const hash = createHash("sha256").update(page);
  for (const [path, bytes] of files) {
    hash.update(`\n${path} ${bytes.length}\n`).update(bytes);
  }
  return hash.digest("hex").slice(0, 16);
}

/** The plain file is written last, so that an interrupted run leaves no stale copy beside it. */
function publish(path, bytes) {
  if (existsSync(path) && readFileSync(path).equals(bytes)) {
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  for (const [ending, compress] of Object.entries(compressors)) {
    const packed = path.endsWith(".png") ? bytes : compress(bytes);
    if (packed.length < bytes.length * 0.9) {
      writeFileSync(path + ending, packed);
    } else {
      rmSync(path + ending, { force: true });
    }
  }
  writeFileSync(path, bytes);
}

if (process.argv.length !== 4) {
  console.error("Usage: node bundle.mjs WASM_FOLDER SHARE_FOLDER");
  process.exit(2);
}
const [wasmFolder, share] = process.argv.slice(2).map((path) => resolve(path));
const web = join(share, "web");
const files = await gather(wasmFolder, share);
const page = readFileSync(join(here, "index.html"), "utf8");
const id = buildId(page, files);

for (const [path, bytes] of files) {
  publish(join(web, "files", path), bytes);
}
for (const path of filesIn(web, "files")) {
  if (!files.has(path.replace(/^files\/|\.(gz|br)$/g, ""))) {
    rmSync(join(web, path));
  }
}
publish(join(web, "index.html"), Buffer.from(page.replaceAll("{build}", id)));
writeFileSync(join(web, "build.txt"), `${id}\n`);
