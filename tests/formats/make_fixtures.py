"""Has a real server write the fixtures that this folder lacks. It replaces none.

    make_fixtures.py BIN            BIN holds chalkade-server and chalkade-bots
    make_fixtures.py --migrate N    database N, from database N - 1 and the next migration
"""

import gzip
import json
import lzma
import re
import sqlite3
import struct
import subprocess
import sys
import tempfile
import time
import urllib.request
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
PASSWORD = "an old password"
SECONDS_OF_PLAY = 100
LEVELS = {"doors": "grade1", "bloom": "tutorial", "pizza": None, "hotel": "1"}
QUESTIONS = """\
$CATEGORY: Loodus

Kes huikab öösel? {=öökull ~rebane#Rebane haugub. ~siil ####Öökull on öölind.}

Which are even? {~%50%2 ~%50%4 ~%-100%5}

Ice floats. {T}

Who says moo? {=cow =a cow}

Half of 5? {#2.5:0.1}
"""


def keep(name: str, content: bytes) -> None:
    path = HERE / name
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        print(f"{name}: {len(content)} bytes")


def field(buffer: bytes, number: int) -> int:
    """Where a field of a FlatBuffer's root table is."""
    table: int = struct.unpack_from("<I", buffer)[0]
    offsets = table - struct.unpack_from("<i", buffer, table)[0]
    return table + int(struct.unpack_from("<H", buffer, offsets + 4 + 2 * number)[0])


def version_of(buffer: bytes) -> int:
    return int(struct.unpack_from("<I", buffer, field(buffer, 0))[0])


def profile_in(seat: bytes) -> bytes:
    """The very bytes that a solo player's profile file holds."""
    start = field(seat, 1) + struct.unpack_from("<I", seat, field(seat, 1))[0]
    return seat[start + 4:start + 4 + struct.unpack_from("<I", seat, start)[0]]


def red_square() -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", 8, 8, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + b"\xff\0\0" * 8) * 8)
    return b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(pixels) + chunk(b"IEND")


class School:
    """A running server, and what its teacher does."""

    def __init__(self, programs: Path, data: Path) -> None:
        self.programs = programs
        self.data = data
        self.server = subprocess.Popen(
            [programs / "chalkade-server", "serve", "--listen", "127.0.0.1:0", "--data", data],
            stdout=subprocess.PIPE, text=True)
        assert self.server.stdout is not None
        self.url = self.server.stdout.readline().split()[-1]
        self.setup = self.server.stdout.readline().split("=")[-1].strip()
        self.token = ""
        self.routes: list[str] = []
        self.rooms: dict[str, Any] = {}

    def close(self) -> None:
        """A crash, so that journals are left to be run."""
        self.server.kill()
        self.server.wait()

    def command(self, *words: str | Path) -> str:
        return subprocess.check_output([self.programs / "chalkade-server", *words], text=True)

    def fetch(self, route: str, body: bytes | None = None, method: str | None = None) -> bytes:
        request = urllib.request.Request(
            f"{self.url}/api/v1/{route}", body, method=method,
            headers={"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return bytes(reply.read())

    def send(self, route: str, body: Any, method: str = "POST") -> Any:
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        return json.loads(self.fetch(route, raw, method))

    def make_account(self) -> None:
        self.send("setup", {"token": self.setup, "name": "Ada", "password": PASSWORD})
        self.token = self.command("token", "create", "--teacher", "Ada", "--data", self.data)
        self.token = self.token.strip()

    def make_bank(self) -> str:
        bank = self.send("banks?filename=Kordamine.gift", QUESTIONS.encode())["id"]
        pictured = {"text": "What colour is it?",
                    "picture": self.send("pictures", red_square())["picture"],
                    "answers": [{"text": "red", "correct": True}, {"text": "blue"}]}
        revision = json.loads(self.fetch(f"banks/{bank}/source"))["revision"]
        self.send(f"banks/{bank}",
                  {"revision": revision, "splices": [{"at": 5, "insert": [pictured]}]}, "PATCH")
        self.routes.append(f"banks/{bank}/source")
        return str(bank)

    def make_class(self, bank: str) -> str:
        group = self.send("classes", {"name": "2B", "pupils": ["Bot 1", "Õie"]})["id"]
        lesson = self.send("lessons", {"title": "Friday", "class": group,
                                       "steps": [{"game": "doors", "bank": bank}]})["id"]
        self.routes += [f"classes/{group}", f"lessons/{lesson}"]
        return str(group)

    def open_room(self, request: dict[str, Any], reports: bool, name: str = "") -> None:
        room = self.send("rooms", request)
        self.send(f"rooms/{room['id']}/start", b"")
        self.rooms[name or request["game"]] = {"id": room["id"], "code": room["code"]}
        self.routes.append(f"rooms/{room['id']}/attempts")
        self.routes += [f"rooms/{room['id']}/report"] if reports else []

    def play(self, answers: Path) -> None:
        codes = [word for room in self.rooms.values() for word in ("--code", room["code"])]
        subprocess.run([self.programs / "chalkade-bots", "--server", self.url, *codes, "--count",
                        "1", "--seconds", str(SECONDS_OF_PLAY), "--think-ms", "7000",
                        "--answers", answers], check=True)


def database_version(file: Path) -> int:
    with closing(sqlite3.connect(file)) as sql:
        return int(sql.execute("SELECT MAX(version) FROM chalkade_schema").fetchone()[0])


def keep_database(file: Path, notes: bytes) -> None:
    version = database_version(file)
    keep(f"database/{version}.db.gz", gzip.compress(file.read_bytes(), mtime=0))
    keep(f"database/{version}.json", notes)


def keep_stored_forms(file: Path) -> None:
    with closing(sqlite3.connect(file)) as sql:
        (bank,) = sql.execute("SELECT content FROM bank_revisions JOIN banks USING (revision)"
                              ).fetchone()
        keep(f"bank/{version_of(bank)}.bank", bank)
        for game, seat in sql.execute("SELECT game, seats.save FROM seats JOIN rooms ON room = id"):
            if game in LEVELS:
                keep(f"profile/{version_of(profile_in(seat))}-{game}.profile", profile_in(seat))
        # The built-in packs are most of the file, and each start stores them again.
        sql.executescript("DELETE FROM bank_revisions WHERE revision NOT IN "
                          "(SELECT revision FROM banks UNION SELECT revision FROM "
                          "retired_revisions); VACUUM")


def keep_exports(school: School, bank: str) -> None:
    gift = school.fetch(f"banks/{bank}/export?format=gift")
    version = json.loads(gift.splitlines()[0].removeprefix(b"// chalkade-bank "))["version"]
    keep(f"bank/{version}.gift", gift)
    keep(f"bank/{version}.xlsx", school.fetch(f"banks/{bank}/export?format=xlsx"))
    keep(f"bank/{version}.zip", school.fetch(f"banks/{bank}/export?format=archive"))


def keep_replays_and_levels(school: School, scratch: Path) -> None:
    for game, level in LEVELS.items():
        # A run that is lost early is a short one.
        skill = "idle" if game == "pizza" else "expert"
        school.command("simulate", game, *(["--level", level] if level else []), "--bot", skill,
                       "--seed", "1", "--record", scratch / "replay")
        replay = (scratch / "replay").read_bytes()
        keep(f"replay/{version_of(replay)}-{game}.replay.gz", gzip.compress(replay, mtime=0))
    content = school.programs.parent / "share/chalkade/content"
    bloom = (content / "bloom/levels/1-1.json").read_bytes()
    keep(f"level/bloom-{json.loads(bloom)['version']}.json", bloom)
    hotel = (content / "hotel/levels/02.txt").read_bytes()
    keep(f"level/hotel-{int(hotel.split()[1])}.txt", hotel)


def keep_kept_replay(school: School, file: Path) -> str:
    """Ends the room whose replay the server is to keep. Returns that replay's route."""
    room = school.rooms.pop("ended")["id"]
    pupil = school.send(f"rooms/{room}/end", b"")["pupils"][0]["id"]
    for _ in range(300):
        with closing(sqlite3.connect(file)) as sql:
            pieces = sql.execute(
                "SELECT content FROM replay_pieces JOIN kept_replays ON replay = id "
                "WHERE room = ? AND whole = 1 ORDER BY piece", [room]).fetchall()
        if pieces:
            kept = b"".join(piece for (piece,) in pieces)
            keep(f"replay/{version_of(lzma.decompress(kept))}.kept", kept)
            return f"/api/v1/rooms/{room}/pupils/{pupil}/replay?step=0"
        time.sleep(1)
    sys.exit("The server kept no replay.")


def teach(programs: Path, scratch: Path) -> None:
    file = scratch / "data/chalkade.db"
    (scratch / "answers.gift").write_text(QUESTIONS, encoding="utf-8")
    with closing(School(programs, file.parent)) as school:
        school.make_account()
        bank = school.make_bank()
        has_classes = database_version(file) > 1
        extras = {"class": school.make_class(bank)} if has_classes else {}
        for game, level in LEVELS.items():
            settings = {"level": level} if level else {}
            school.open_room({"game": game, "bank": bank, "settings": settings, **extras},
                             has_classes)
        if has_classes:
            school.open_room({"game": "quiz", "bank": bank, "settings": {"pace": "own"}}, True)
        keeps_replays = database_version(file) > 4
        if keeps_replays:
            school.open_room({"game": "doors", "bank": bank}, True, "ended")
        school.play(scratch / "answers.gift")
        replay = {"replay": keep_kept_replay(school, file)} if keeps_replays else {}
        keep_exports(school, bank)
        keep_replays_and_levels(school, scratch)
        notes = {"token": school.token, "password": PASSWORD, "rooms": school.rooms, **replay,
                 "replies": {route: json.loads(school.fetch(route)) for route in school.routes}}
    keep_stored_forms(file)
    keep_database(file, json.dumps(notes, ensure_ascii=False).encode() + b"\n")


def migrate(version: int, scratch: Path) -> None:
    store = SOURCE / "server/store"
    names = re.findall(r"migrations = \{(.*?)\}", (store / "migrations.cpp").read_text(), re.S)[0]
    header = store / f"{names.split(',')[version - 1].strip()}.hpp"
    file = scratch / "chalkade.db"
    file.write_bytes(gzip.decompress((HERE / f"database/{version - 1}.db.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as sql:
        sql.executescript(re.findall(r'R"sql\((.*?)\)sql"', header.read_text(), re.S)[0] +
                          f"INSERT INTO chalkade_schema VALUES ({version});")
    keep_database(file, (HERE / f"database/{version - 1}.json").read_bytes())


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        match sys.argv[1:]:
            case ["--migrate", version]:
                migrate(int(version), Path(scratch))
            case [programs] if Path(programs).is_dir():
                teach(Path(programs).resolve(), Path(scratch))
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    main()
