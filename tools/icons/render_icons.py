"""Renders the icons that question tables name, each to a PNG file of its own."""

import argparse
import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SIDE = 256


def icons_in_cell(cell: str) -> Iterator[str]:
    """Drawn figures (`clock:3:30`) and a generator's values (`{thing}`) name no icon."""
    for item in cell.split():
        name = item.partition("*")[0]
        if ":" not in name and "{" not in name:
            yield name


def named_icons(source: Path) -> Iterator[tuple[str, str]]:
    """Each name in a table's picture columns or in a plain list, with where it stands."""
    with source.open(encoding="utf-8-sig", newline="") as lines:
        if source.suffix != ".csv":
            for number, line in enumerate(lines, 1):
                for name in line.partition("#")[0].split():
                    yield name, f"{source}:{number}"
            return
        table = csv.DictReader(lines)
        for row in table:
            for column, cell in row.items():
                if column and cell and "picture" in column.lower():
                    for name in icons_in_cell(cell):
                        yield name, f"{source}:{table.line_num}"


def drawing_of(icon_set: dict[str, Any], name: str) -> str | None:
    parent = icon_set.get("aliases", {}).get(name, {}).get("parent", name)
    icon = icon_set["icons"].get(parent)
    if icon is None:
        return None
    width, height = (icon.get(side, icon_set.get(side, 16)) for side in ("width", "height"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}" '
        f'viewBox="0 0 {width} {height}">{icon["body"]}</svg>'
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renderer", required=True, help="the rsvg-convert program")
    parser.add_argument("--quantiser", required=True, help="the pngquant program")
    parser.add_argument("--package", type=Path, required=True, help="an Iconify JSON package")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("sources", type=Path, nargs="+")
    options = parser.parse_args()

    icon_set = json.loads((options.package / "icons.json").read_bytes())
    wanted = {name: where for source in options.sources for name, where in named_icons(source)}
    drawings = {name: drawing for name in wanted if (drawing := drawing_of(icon_set, name))}
    for name in sorted(wanted.keys() - drawings.keys()):
        print(f'{wanted[name]}: there is no icon named "{name}"', file=sys.stderr)
    if len(drawings) < len(wanted):
        return 1

    package = json.loads((options.package / "package.json").read_bytes())
    heading = f"# Fluent Emoji by Microsoft (MIT licence), package {package['version']}, {SIDE} px"
    heading += ", in 256 colours"
    index = options.out / "index.txt"
    options.out.mkdir(parents=True, exist_ok=True)
    earlier = index.read_text().splitlines() if index.exists() else []
    kept = set(earlier[1:]) & set(drawings) if earlier[:1] == [heading] else set()
    for picture in options.out.glob("*.png"):
        if picture.stem not in kept:
            picture.unlink()
    for name, drawing in drawings.items():
        picture = options.out / f"{name}.png"
        if not picture.exists():
            command = [options.renderer, "--output", picture]
            subprocess.run(command, input=drawing.encode(), check=True)
            # Flat drawings lose nothing to a palette, and are a third of the size.
            command = [options.quantiser, "--nofs", "--force", "--ext", ".png", picture]
            subprocess.run(command, check=True)
    index.write_text("\n".join([heading, *sorted(drawings)]) + "\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
