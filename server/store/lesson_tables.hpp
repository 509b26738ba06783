#pragma once

namespace chalkade::store {

/// A room's steps, its class, and what follows a pupil from room to room.
inline constexpr const char* lesson_tables = R"sql(
ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'lesson';
-- Empty for none. Neither is a reference: a room outlives its lesson.
ALTER TABLE rooms ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN lesson TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN deadline BIGINT NOT NULL DEFAULT 0;
CREATE INDEX rooms_by_class ON rooms (class, created_at);
CREATE INDEX seats_by_pupil ON seats (pupil_id);

ALTER TABLE attempts ADD COLUMN step BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN retry SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN card BYTEA NOT NULL DEFAULT '';
ALTER TABLE outcomes ADD COLUMN step BIGINT NOT NULL DEFAULT 0;

CREATE TABLE steps (
    room          TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    step          BIGINT NOT NULL,
    game          TEXT NOT NULL,
    bank_id       TEXT NOT NULL,
    bank_revision TEXT NOT NULL REFERENCES bank_revisions,
    setup         BYTEA NOT NULL,
    started_at    BIGINT NOT NULL,
    PRIMARY KEY (room, step)
);
CREATE INDEX steps_by_revision ON steps (bank_revision);
INSERT INTO steps SELECT id, 0, game, bank_id, bank_revision, '', created_at FROM rooms;

CREATE TABLE places (
    room         TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    step         BIGINT NOT NULL,
    seat         BIGINT NOT NULL,
    match_number BIGINT NOT NULL,
    slot         BIGINT NOT NULL,
    PRIMARY KEY (room, step, seat)
);

CREATE TABLE former_codes (
    code TEXT NOT NULL,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (code, room)
);
CREATE INDEX former_codes_by_room ON former_codes (room);

CREATE TABLE voided_questions (
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    PRIMARY KEY (room, revision)
);

-- A homework's personal links.
CREATE TABLE passes (
    digest TEXT PRIMARY KEY,
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    pupil  TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE
);
CREATE INDEX passes_by_room ON passes (room, pupil);
CREATE INDEX passes_by_pupil ON passes (pupil);

-- "earlier" is the content from before "room" first wrote it, in case the wrong name was tapped.
CREATE TABLE progress (
    pupil   TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    part    TEXT NOT NULL,
    room    TEXT NOT NULL,
    content BYTEA NOT NULL,
    earlier BYTEA NOT NULL,
    PRIMARY KEY (pupil, part)
);

CREATE TABLE projector_tokens (
    digest     TEXT PRIMARY KEY,
    room       TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
)sql";

} // namespace chalkade::store
