"""Runs clang-tidy on the given sources, skipping those whose content has passed before.

Usage: tidy.py BUILD_DIR FILE...

A source's key covers clang-tidy's version and configuration, the compiler flags, and the text of
the source and of every project header that it reaches. It leaves out where the checkout is.
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

# Releases before 21 also walk every system header, which takes three times as long.
TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "chalkade" / "tidy"
SUPPRESSIONS = ROOT / "tools" / "tidy-suppressions.txt"
PRECOMPILED = re.compile(r" -Winvalid-pch -include \S+")
INCLUDE = re.compile(r'^\s*#\s*include\s+"([^"]+)"', re.MULTILINE)


class Command(NamedTuple):
    """How a source is compiled: natively, or else for the browser."""

    line: str
    build: Path
    extra_flags: list[str]


@functools.cache
def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def reached_files(source: Path, build: Path) -> list[Path]:
    found = [source]
    for path in found:
        for name in INCLUDE.findall(text_of(path)):
            places = [path.parent / name, ROOT / name, build / "generated" / name]
            header = next((place for place in places if place.is_file()), None)
            if header is not None and header not in found:
                found.append(header)
    return found


def wasm_flags() -> list[str]:
    """What Emscripten's wrapper adds when it calls clang."""
    result = subprocess.run(["em++", "--cflags"], capture_output=True, text=True, check=True)
    wanted = ("--sysroot", "-D")
    flags = [flag for flag in result.stdout.split() if flag.startswith(wanted)]
    return ["--target=wasm32-unknown-emscripten", "-Xclang", "-iwithsysroot/include/compat", *flags]


def commands_in(build: Path, extra_flags: list[str]) -> dict[Path, Command]:
    """Also writes them to tidy/ for clang-tidy, without the precompiled headers."""
    text = PRECOMPILED.sub("", text_of(build / "compile_commands.json"))
    (build / "tidy").mkdir(exist_ok=True)
    (build / "tidy" / "compile_commands.json").write_text(text, encoding="utf-8")
    entries = json.loads(text)
    return {Path(entry["file"]): Command(entry["command"], build, extra_flags) for entry in entries}


def key_of(source: Path, command: Command, tool: str) -> str:
    digest = hashlib.sha256(tool.encode())
    digest.update(command.line.replace(str(ROOT), "").encode())
    for path in reached_files(source, command.build):
        digest.update(text_of(path).encode())
    return digest.hexdigest()


def passes(source: Path, command: Command, marker: Path) -> bool:
    flags = ["-Wno-unknown-warning-option", f"--warning-suppression-mappings={SUPPRESSIONS}",
             *command.extra_flags]
    result = subprocess.run(
        [TIDY, "--quiet", "-p", str(command.build / "tidy"),
         *(f"--extra-arg={flag}" for flag in flags), str(source)],
        capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    marker.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    commands = commands_in(build / "wasm", wasm_flags()) | commands_in(build, [])
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True)
    tool = version.stdout.splitlines()[0] + text_of(ROOT / ".clang-tidy")

    sources = [Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")]
    unbuilt = [source for source in sources if source not in commands]
    for source in unbuilt:
        print(f"{source.relative_to(ROOT)} belongs to no target, so it can't be linted")

    CACHE.mkdir(parents=True, exist_ok=True)
    markers = {source: CACHE / key_of(source, commands[source], tool)
               for source in sources if source in commands}
    stale = [source for source, marker in markers.items() if not marker.exists()]
    print(f"{len(stale)} of {len(markers)} sources changed since they last passed", flush=True)
    with ThreadPoolExecutor(int(os.environ.get("CHALKADE_JOBS", "1"))) as pool:
        results = list(pool.map(lambda one: passes(one, commands[one], markers[one]), stale))
    return 0 if all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
