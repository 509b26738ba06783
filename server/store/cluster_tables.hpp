#pragma once

namespace chalkade::store {

/// Which node holds a room. SQLite has one server, so there the tables stay empty.
inline constexpr const char* cluster_tables = R"sql(
-- A row is a lease. "renewed_at" is by the database's clock.
CREATE TABLE nodes (
    id         TEXT PRIMARY KEY,
    renewed_at BIGINT NOT NULL,
    leaving    SMALLINT NOT NULL
);

-- It holds the room for as long as it is in "nodes". "ownership" is the fencing number.
ALTER TABLE rooms ADD COLUMN node TEXT NOT NULL DEFAULT '';

-- What "node" must do to the rooms in its memory. It deletes the row once it has.
CREATE TABLE notices (
    node     TEXT NOT NULL,
    id       TEXT NOT NULL,
    kind     TEXT NOT NULL,
    subjects TEXT NOT NULL,
    PRIMARY KEY (node, id)
);
)sql";

} // namespace chalkade::store
