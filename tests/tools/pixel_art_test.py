"""Runs tools/pixel_art on small sets, as the build does."""

import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools/pixel_art/pixel_art.py"
PALETTE = "# Two colours\nr ff0000\nb 0000ff80 glass\n"
RED, GLASS, CLEAR = b"\xff\0\0\xff", b"\0\0\xff\x80", b"\0\0\0\0"


class PixelArt(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.root / "toy/more").mkdir(parents=True)

    def render(self, grids: str, palette: str = PALETTE) -> subprocess.CompletedProcess[str]:
        (self.root / "toy/palette").write_text(palette)
        (self.root / "toy/a.pixels").write_text(grids)
        command = [sys.executable, str(TOOL), "toy", "--out", "out"]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def picture(self, name: str) -> list[bytes]:
        png = (self.root / f"out/toy/{name}.png").read_bytes()
        width, height = struct.unpack_from(">II", png, png.index(b"IHDR") + 4)
        lines = zlib.decompressobj().decompress(png.partition(b"IDAT")[2])
        return list(struct.unpack(f"x{4 * width}s" * height, lines))

    def refusal(self, grids: str, palette: str = PALETTE) -> str:
        result = self.render(grids, palette)
        self.assertEqual(result.returncode, 1)
        return result.stderr

    def test_each_character_becomes_a_pixel_of_its_colour(self) -> None:
        self.assertEqual(self.render("sprite flag/up\nr.b\nbrr\n").returncode, 0)
        self.assertEqual(self.picture("flag/up"), [RED + CLEAR + GLASS, GLASS + RED + RED])

    def test_a_recolouring_swaps_all_at_once_and_keeps_the_original(self) -> None:
        self.render("sprite one\nrb.\n\nsprite two from one swap rb for br\n")
        self.assertEqual(self.picture("one"), [RED + GLASS + CLEAR])
        self.assertEqual(self.picture("two"), [GLASS + RED + CLEAR])

    def test_a_mistake_in_a_grid_is_named_with_its_file_and_line(self) -> None:
        mistakes = {
            "sprite a\nrr\nr\n": "3: this row is 1 wide, but the first is 2",
            "# Note\n\nsprite a\nrx\n": '4: the palette has no colour "x"',
            "sprite a\n": '1: "a" has no rows',
            "rr\n": "1: a row must follow",
            "sprite ../a\nr\n": "1: expected",
            "sprite b from a swap r for b\n": '1: there is no sprite "a"',
            "sprite a\nr\nsprite b from a swap rb for b\n": "3: 2 colours can't be swapped for 1",
            "sprite a\nr\nsprite b from a swap r for b\nr\n": "4: a row must follow",
        }
        for grids, message in mistakes.items():
            with self.subTest(grids):
                self.assertIn(f"toy/a.pixels:{message}", self.refusal(grids))

    def test_a_name_is_used_once_in_a_whole_set(self) -> None:
        (self.root / "toy/more/b.pixels").write_text("\nsprite a\nb\n")
        self.assertEqual(
            self.refusal("sprite a\nr\n"),
            'toy/more/b.pixels:2: "a" is already drawn at toy/a.pixels:1\n',
        )

    def test_a_mistake_in_the_palette_is_named_with_its_line(self) -> None:
        self.assertIn("toy/palette:1: expected", self.refusal("", "r red\n"))
        self.assertIn("toy/palette:2: the colour", self.refusal("", "r ff0000\nr 00ff00\n"))


if __name__ == "__main__":
    unittest.main()
