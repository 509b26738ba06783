// Usage: node bundle.mjs FOLDER. Writes every file of the projector view there, side by side.
import { bundle, folderArgument } from "../console/bundling.mjs";
import { writeArt } from "./art.mjs";

const outdir = folderArgument();

await bundle(import.meta.url, {
  entryPoints: [
    { in: "main.tsx", out: "projector" },
    { in: "styles/projector.css", out: "projector" },
    { in: "index.html", out: "index" },
    { in: "../console/icon.svg", out: "icon" },
  ],
  external: ["/projector/*"],
  outdir,
});
await writeArt(outdir);
