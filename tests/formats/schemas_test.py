"""Schemas only ever grow: each is compared with its copy in kept_schemas."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

KEPT = Path(__file__).resolve().parent / "kept_schemas"
SCHEMAS = Path(__file__).resolve().parents[2] / "schemas"
FLATC = sys.argv.pop(1)


def schemas_in(folder: Path) -> list[str]:
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*.fbs"))


def members_in(schema: Path) -> dict[str, list[str]]:
    """The names in each declaration, such as "table Seat"."""
    text = re.sub(r"//.*|\(.*?\)", "", schema.read_text(encoding="utf-8"))
    declarations = re.findall(r"\b(table|struct|enum|union) (\w+)[^{]*\{(.*?)\}", text, re.S)
    return {f"{kind} {name}": re.findall(r"(?:^|[;,])\s*([\w.]+)", body)
            for kind, name, body in declarations}


def complaints(kept: Path, schema: Path) -> str:
    flatc = subprocess.run([FLATC, "--conform", kept, schema], capture_output=True, text=True)
    if flatc.returncode != 0:
        return flatc.stdout + flatc.stderr or "flatc failed"
    # flatc 2.0 misses a last field that is removed, and a struct that grows.
    now = members_in(schema)
    for name, members in members_in(kept).items():
        room = None if name.startswith("struct") else len(members)
        if now.get(name, [])[:room] != members:
            return f"{name} must keep its members: {', '.join(members)}"
    return ""


class Schemas(unittest.TestCase):
    def test_every_schema_has_a_kept_copy(self) -> None:
        self.assertIn("wire.fbs", schemas_in(SCHEMAS))
        self.assertEqual(schemas_in(KEPT), schemas_in(SCHEMAS), "see tests/formats/README.md")

    def test_every_schema_conforms_to_its_kept_copy(self) -> None:
        for name in schemas_in(KEPT):
            with self.subTest(name):
                self.assertEqual(complaints(KEPT / name, SCHEMAS / name), "")

    def test_only_appending_conforms(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        kept = "enum E : ubyte { x, y } struct S { c: int; } table T { a: int; b: int = 1; }"
        (folder / "kept.fbs").write_text(kept)

        def after(old: str, new: str) -> str:
            (folder / "new.fbs").write_text(kept.replace(old, new))
            return complaints(folder / "kept.fbs", folder / "new.fbs")

        self.assertEqual(after("= 1;", "= 1; d: string;"), "")
        self.assertEqual(after("x, y", "x, y, z"), "")
        self.assertEqual(after("a: int;", "a: int (deprecated);"), "")
        self.assertIn("offsets differ", after("a: int; b: int = 1;", "b: int = 1; a: int;"))
        self.assertIn("types differ", after("a: int", "a: long"))
        self.assertIn("defaults differ", after("= 1", "= 2"))
        self.assertIn("values differ", after("x, y", "y, x"))
        self.assertIn("table T must keep", after("b: int = 1;", ""))
        self.assertIn("struct S must keep", after("c: int;", "c: int; d: int;"))


if __name__ == "__main__":
    unittest.main()
