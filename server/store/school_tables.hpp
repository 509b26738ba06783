#pragma once

namespace chalkade::store {

/// Administrators, classes, lessons and the school's settings.
inline constexpr const char* school_tables = R"sql(
ALTER TABLE teachers ADD COLUMN administrator SMALLINT NOT NULL DEFAULT 0;
-- The very first may be a script's account, which can't sign in to the console.
UPDATE teachers SET administrator = 1
WHERE id = (SELECT MIN(id) FROM teachers)
   OR id = (SELECT MIN(id) FROM teachers WHERE password_hash IS NOT NULL);

-- One row. While "scrubbed" is behind "erasures", the file may still hold erased bytes.
CREATE TABLE school (
    retention_days BIGINT,
    erasures       BIGINT NOT NULL,
    scrubbed       BIGINT NOT NULL
);
INSERT INTO school VALUES (NULL, 0, 0);

CREATE TABLE classes (
    id         TEXT PRIMARY KEY,
    teacher    BIGINT NOT NULL REFERENCES teachers,
    name       TEXT NOT NULL,
    language   TEXT NOT NULL,
    pictures   SMALLINT NOT NULL,
    read_aloud SMALLINT NOT NULL,
    sound      SMALLINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX classes_by_teacher ON classes (teacher, created_at);

CREATE TABLE pupils (
    id         TEXT PRIMARY KEY,
    class      TEXT NOT NULL REFERENCES classes,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    picture    TEXT NOT NULL,
    read_aloud SMALLINT NOT NULL,
    no_clock   SMALLINT NOT NULL,
    large_text SMALLINT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (class, name_key)
);

CREATE TABLE lessons (
    id         TEXT PRIMARY KEY,
    teacher    BIGINT NOT NULL REFERENCES teachers,
    title      TEXT NOT NULL,
    class      TEXT REFERENCES classes ON DELETE SET NULL,
    content    TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX lessons_by_teacher ON lessons (teacher, created_at);
)sql";

} // namespace chalkade::store
