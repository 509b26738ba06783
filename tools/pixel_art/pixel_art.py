"""Renders a set of palette-indexed text grids to PNG files. docs/pixel-art.md has the format."""

import argparse
import re
import struct
import subprocess
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

CLEAR = "."
COLOUR = re.compile(r"([!-~]) +([0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?)(?: .*)?")
NAME = r"[a-z0-9_]+(?:/[a-z0-9_]+)*"
HEADING = re.compile(rf"sprite ({NAME})(?: from ({NAME}) swap (\S+) for (\S+))?")

Palette = dict[str, bytes]


class Mistake(Exception):
    def __init__(self, where: str, message: str) -> None:
        super().__init__(f"{where}: {message}")


@dataclass
class Sprite:
    name: str
    where: str
    rows: list[str] = field(default_factory=list)


def lines_of(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is neither blank nor a comment, with where it stands."""
    text = path.read_text(encoding="utf-8", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield line.rstrip(), f"{path}:{number}"


def read_palette(path: Path) -> Palette:
    palette = {CLEAR: bytes(4)}
    for line, where in lines_of(path):
        match = COLOUR.fullmatch(line)
        if match is None:
            raise Mistake(where, "expected a character, then RRGGBB or RRGGBBAA")
        if match[1] in palette:
            raise Mistake(where, f'the colour "{match[1]}" is already defined')
        palette[match[1]] = bytes.fromhex(match[2].ljust(8, "f"))
    return palette


def check_colours(characters: str, palette: Palette, where: str) -> None:
    for character in characters:
        if character not in palette:
            raise Mistake(where, f'the palette has no colour "{character}"')


def add_row(sprite: Sprite, row: str, palette: Palette, where: str) -> None:
    check_colours(row, palette, where)
    if sprite.rows and len(row) != len(sprite.rows[0]):
        raise Mistake(where, f"this row is {len(row)} wide, but the first is {len(sprite.rows[0])}")
    sprite.rows.append(row)


def recoloured(rows: list[str], old: str, new: str, palette: Palette, where: str) -> list[str]:
    check_colours(old + new, palette, where)
    if len(old) != len(new):
        raise Mistake(where, f"{len(old)} colours can't be swapped for {len(new)}")
    swaps = str.maketrans(old, new)
    return [row.translate(swaps) for row in rows]


def read_sprites(path: Path, palette: Palette) -> list[Sprite]:
    sprites: list[Sprite] = []
    drawing: Sprite | None = None
    for line, where in lines_of(path):
        if " " not in line:
            if drawing is None:
                raise Mistake(where, 'a row must follow a line "sprite NAME"')
            add_row(drawing, line, palette, where)
            continue
        heading = HEADING.fullmatch(line)
        if heading is None:
            raise Mistake(where, 'expected "sprite NAME [from NAME swap OLD for NEW]" or a row')
        name, source, old, new = heading.groups()
        sprite = Sprite(name, where)
        if source is not None:
            original = next((other for other in sprites if other.name == source), None)
            if original is None:
                raise Mistake(where, f'there is no sprite "{source}" above this line')
            sprite.rows = recoloured(original.rows, old, new, palette, where)
        drawing = sprite if source is None else None
        sprites.append(sprite)
    return sprites


def read_set(folder: Path, palette: Palette) -> list[Sprite]:
    sprites: dict[str, Sprite] = {}
    for path in sorted(folder.rglob("*.pixels")):
        for sprite in read_sprites(path, palette):
            if not sprite.rows:
                raise Mistake(sprite.where, f'"{sprite.name}" has no rows')
            first = sprites.setdefault(sprite.name, sprite)
            if first is not sprite:
                raise Mistake(sprite.where, f'"{sprite.name}" is already drawn at {first.where}')
    return list(sprites.values())


def png_of(rows: list[str], palette: Palette) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        checksum = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

    depth, rgba, unfiltered = 8, 6, b"\0"
    header = struct.pack(">IIBBxxx", len(rows[0]), len(rows), depth, rgba)
    lines = b"".join(unfiltered + b"".join(palette[pixel] for pixel in row) for row in rows)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a set: its palette and .pixels files")
    parser.add_argument("--out", type=Path, required=True, help="gets SET/SPRITE.png")
    parser.add_argument("--pack", nargs=2, metavar=("PACK_ATLAS", "INDEX"), help="pack them too")
    options = parser.parse_args()

    try:
        palette = read_palette(options.folder / "palette")
        sprites = read_set(options.folder, palette)
    except (Mistake, OSError) as mistake:
        print(mistake, file=sys.stderr)
        return 1

    names = [f"{options.folder.resolve().name}/{sprite.name}" for sprite in sprites]
    for name, sprite in zip(names, sprites):
        picture = options.out / f"{name}.png"
        picture.parent.mkdir(parents=True, exist_ok=True)
        picture.write_bytes(png_of(sprite.rows, palette))
    if options.pack is None:
        return 0
    return subprocess.run([*options.pack, "1", "pixelated", options.out, *names]).returncode


if __name__ == "__main__":
    sys.exit(main())
