// The games' own art, as files for the projector: doors/owl/body.svg becomes doors-owl-body.svg.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const art = fileURLToPath(new URL("../../assets/art", import.meta.url));

const folders = [
  ...["child", "door", "hud", "outside", "owl", "party", "room"].map((name) => `doors/${name}`),
  ...["bag", "door", "hud", "outside", "winston"].map((name) => `hotel/${name}`),
];

const sprites = {
  mage: [0, 1, 2, 3].map((robe) => `mage/${robe}/idle_0`),
  monsters: ["slice", "margherita", "pepperoni"].map((name) => `monster/${name}/walk_0`),
  pickups: ["pickup/coin_0"],
};

const flat = (path) => path.replaceAll("/", "-");

async function copyFolder(folder, outdir) {
  for (const entry of await readdir(join(art, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    await (entry.isDirectory()
      ? copyFolder(path, outdir)
      : copyFile(join(art, path), join(outdir, flat(path))));
  }
}

/** A sprite's rows, each a palette letter to a pixel. */
function rowsOf(name, sheet) {
  const [, original, from, to] =
    new RegExp(`^sprite ${name} from (\\S+) swap (\\S+) for (\\S+)$`, "m").exec(sheet) ?? [];
  if (original) {
    const swap = (letter) => to[from.indexOf(letter)] ?? letter;
    return rowsOf(original, sheet).map((row) => [...row].map(swap).join(""));
  }
  const grid = new RegExp(`^sprite ${name}\\n((?:\\S+\\n)+)`, "m").exec(sheet)?.[1];
  if (!grid) {
    throw new Error(`assets/art/pizza has no sprite called ${name}.`);
  }
  return grid.trimEnd().split("\n");
}

function drawn(rows, palette) {
  const outlineOf = (letter) =>
    rows.flatMap((row, y) => [...row].map((at, x) => (at === letter ? `M${x} ${y}h1v1h-1z` : "")));
  const paths = [...palette]
    .map(([letter, colour]) => [outlineOf(letter).join(""), colour])
    .filter(([outline]) => outline)
    .map(([outline, colour]) => `<path fill="#${colour}" d="${outline}"/>`);
  const box = `viewBox="0 0 ${rows[0].length} ${rows.length}" shape-rendering="crispEdges"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${paths.join("")}</svg>`;
}

export async function writeArt(outdir) {
  await Promise.all(folders.map((folder) => copyFolder(folder, outdir)));
  const colours = await readFile(join(art, "pizza/palette"), "utf8");
  const palette = new Map([...colours.matchAll(/^(\S) (\w{6,8})\b/gm)].map((row) => row.slice(1)));
  for (const [file, names] of Object.entries(sprites)) {
    const sheet = await readFile(join(art, "pizza", `${file}.pixels`), "utf8");
    for (const name of names) {
      await writeFile(join(outdir, `pizza-${flat(name)}.svg`), drawn(rowsOf(name, sheet), palette));
    }
  }
}
