"""make_seeds.py FOLDER: takes the fuzzers' seeds out of the fixtures of tests/formats."""

import gzip
import hashlib
import sqlite3
import struct
import sys
import tempfile
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[1] / "formats"
COLUMNS = ["save FROM rooms", "save FROM seats", "save FROM checkpoints", "plot FROM attempts",
           "content FROM bank_revisions", "entries FROM journal WHERE part < 4"]
# The numbers of fields in schemas/.
CHECKPOINT_SAVE, SEAT_PROFILE, PROFILE_GAMES, GAME_PROGRESS = 4, 1, 1, 1
FRAMES, FRAME_MESSAGE = 8, 1
DELTA = (1, 4, 2)


def follow(buffer: bytes, place: int) -> int:
    return place + int(struct.unpack_from("<I", buffer, place)[0])


def reach(buffer: bytes, table: int, *fields: int) -> int:
    """Where a FlatBuffers table's field points, and that table's next. 0 if one is absent."""
    for field in fields:
        offsets = table - struct.unpack_from("<i", buffer, table)[0]
        known = 4 + 2 * field < struct.unpack_from("<H", buffer, offsets)[0]
        offset = struct.unpack_from("<H", buffer, offsets + 4 + 2 * field)[0] if known else 0
        if offset == 0:
            return 0
        table = follow(buffer, table + offset)
    return table


def bytes_at(buffer: bytes, vector: int) -> bytes:
    return buffer[vector + 4:follow(buffer, vector) + 4] if vector else b""


def bytes_in(buffer: bytes, *fields: int) -> bytes:
    return bytes_at(buffer, reach(buffer, follow(buffer, 0), *fields))


def bytes_in_each(buffer: bytes, tables: int, field: int) -> list[bytes]:
    vector = reach(buffer, follow(buffer, 0), tables)
    count = follow(buffer, vector) - vector if vector else 0
    items = [follow(buffer, vector + 4 + 4 * item) for item in range(count)]
    return [bytes_at(buffer, reach(buffer, item, field)) for item in items]


def keep(fuzzer: str, seed: bytes) -> None:
    folder = Path(sys.argv[1]) / fuzzer
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def keep_stored(buffer: bytes) -> None:
    keep("stored_rooms", buffer)
    if buffer[4:8] == b"CKCP":
        keep("saves", bytes_in(buffer, CHECKPOINT_SAVE))
    elif buffer[4:8] == b"CKST":
        keep_stored(bytes_in(buffer, SEAT_PROFILE))
    elif buffer[4:8] == b"CKPF":
        for progress in bytes_in_each(buffer, PROFILE_GAMES, GAME_PROGRESS):
            keep("saves", progress)


def main() -> None:
    for packed in FIXTURES.glob("database/*.db.gz"):
        with tempfile.TemporaryDirectory() as scratch:
            (Path(scratch) / "db").write_bytes(gzip.decompress(packed.read_bytes()))
            with closing(sqlite3.connect(Path(scratch) / "db")) as sql:
                for column in COLUMNS:
                    for (buffer,) in sql.execute(f"SELECT {column}"):
                        keep_stored(buffer)
    for packed in FIXTURES.glob("replay/*.gz"):
        frames = bytes_in_each(gzip.decompress(packed.read_bytes()), FRAMES, FRAME_MESSAGE)
        for message in frames[:4] + frames[::20]:
            keep("server_messages", message)
            keep("server_messages", bytes_in(message, *DELTA))


if __name__ == "__main__":
    main()
