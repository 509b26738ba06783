#include "server/store/migrations.hpp"

#include "server/store/cluster_tables.hpp"
#include "server/store/lesson_tables.hpp"
#include "server/store/recovery_tables.hpp"
#include "server/store/report_tables.hpp"
#include "server/store/school_tables.hpp"

#include <fmt/core.h>

#include <array>

namespace chalkade::store {
namespace {

// The types are PostgreSQL's, and SQLite accepts them. Times are milliseconds since 1970.
constexpr const char* first_tables = R"sql(
CREATE TABLE teachers (
    id            BIGINT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    created_at    BIGINT NOT NULL
);

CREATE TABLE tokens (
    digest     TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL,
    teacher    BIGINT REFERENCES teachers,
    created_at BIGINT NOT NULL,
    expires_at BIGINT
);

CREATE TABLE bank_revisions (
    revision  TEXT PRIMARY KEY,
    title     TEXT NOT NULL,
    language  TEXT NOT NULL,
    graded    SMALLINT NOT NULL,
    questions BIGINT NOT NULL,
    content   BYTEA NOT NULL
);

-- Those that a bank has left. Each goes once it is due and no bank or room uses it.
CREATE TABLE retired_revisions (
    revision TEXT PRIMARY KEY REFERENCES bank_revisions ON DELETE CASCADE,
    due_at   BIGINT NOT NULL
);

CREATE TABLE pictures (
    id           TEXT PRIMARY KEY,
    spared_until BIGINT NOT NULL,
    bytes        BIGINT NOT NULL,
    content      BYTEA NOT NULL
);

CREATE TABLE bank_pictures (
    revision TEXT NOT NULL REFERENCES bank_revisions ON DELETE CASCADE,
    picture  TEXT NOT NULL REFERENCES pictures,
    PRIMARY KEY (revision, picture)
);
CREATE INDEX bank_pictures_by_picture ON bank_pictures (picture);

CREATE TABLE banks (
    id         TEXT PRIMARY KEY,
    teacher    BIGINT NOT NULL REFERENCES teachers,
    revision   TEXT NOT NULL REFERENCES bank_revisions,
    created_at BIGINT NOT NULL
);
CREATE INDEX banks_by_teacher ON banks (teacher, created_at);

CREATE TABLE rooms (
    id            TEXT PRIMARY KEY,
    code          TEXT NOT NULL,
    teacher       BIGINT NOT NULL REFERENCES teachers,
    game          TEXT NOT NULL,
    bank_id       TEXT NOT NULL,
    bank_revision TEXT NOT NULL REFERENCES bank_revisions,
    state         TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    ownership     BIGINT NOT NULL,
    save          BYTEA NOT NULL
);
CREATE UNIQUE INDEX live_rooms_by_code ON rooms (code) WHERE state <> 'ended';
CREATE INDEX rooms_by_revision ON rooms (bank_revision);
CREATE INDEX rooms_by_teacher ON rooms (teacher, created_at);

CREATE TABLE seats (
    room         TEXT NOT NULL REFERENCES rooms,
    seat         BIGINT NOT NULL,
    pupil_id     TEXT NOT NULL,
    name         TEXT NOT NULL,
    token_digest TEXT NOT NULL,
    save         BYTEA NOT NULL,
    PRIMARY KEY (room, seat)
);

CREATE TABLE checkpoints (
    room         TEXT NOT NULL REFERENCES rooms,
    match_number BIGINT NOT NULL,
    next_part    BIGINT NOT NULL,
    save         BYTEA NOT NULL,
    PRIMARY KEY (room, match_number)
);

CREATE TABLE journal (
    room         TEXT NOT NULL REFERENCES rooms,
    match_number BIGINT NOT NULL,
    part         BIGINT NOT NULL,
    entries      BYTEA NOT NULL,
    PRIMARY KEY (room, match_number, part)
);

CREATE TABLE attempts (
    room           TEXT NOT NULL,
    seat           BIGINT NOT NULL,
    command        BIGINT NOT NULL,
    game           TEXT NOT NULL,
    run            BIGINT NOT NULL,
    question_index BIGINT,
    revision       BIGINT NOT NULL,
    question       TEXT NOT NULL,
    filled_values  TEXT NOT NULL,
    category       TEXT NOT NULL,
    skill          TEXT NOT NULL,
    answer         TEXT NOT NULL,
    expected       TEXT NOT NULL,
    correct        SMALLINT NOT NULL,
    try_number     BIGINT NOT NULL,
    ms             BIGINT NOT NULL,
    answered_at    BIGINT NOT NULL,
    misconception  TEXT NOT NULL,
    assisted       SMALLINT NOT NULL,
    plot           BYTEA NOT NULL,
    PRIMARY KEY (room, seat, command),
    FOREIGN KEY (room, seat) REFERENCES seats
);

CREATE TABLE outcomes (
    room       TEXT NOT NULL,
    seat       BIGINT NOT NULL,
    game       TEXT NOT NULL,
    run        BIGINT NOT NULL,
    level      TEXT NOT NULL,
    finished   SMALLINT NOT NULL,
    won        SMALLINT NOT NULL,
    score      BIGINT NOT NULL,
    steps_done BIGINT NOT NULL,
    steps      BIGINT NOT NULL,
    ended_at   BIGINT NOT NULL,
    PRIMARY KEY (room, seat, game, run),
    FOREIGN KEY (room, seat) REFERENCES seats
);

CREATE TABLE outcome_stats (
    room   TEXT NOT NULL,
    seat   BIGINT NOT NULL,
    game   TEXT NOT NULL,
    run    BIGINT NOT NULL,
    stat   TEXT NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (room, seat, game, run, stat),
    FOREIGN KEY (room, seat, game, run) REFERENCES outcomes
);
)sql";

/// Entry N takes the schema from version N to N + 1. Append only: a released entry never changes.
/// It may only add, since the last release's nodes go on running beside it in a rolling upgrade.
constexpr std::array migrations = {first_tables,  school_tables,   lesson_tables,
                                   report_tables, recovery_tables, cluster_tables};

/// Texts are compared byte by byte, as in SQLite, whatever the database's locale is.
std::string for_postgres(std::string script) {
    constexpr std::string_view text = " TEXT";
    for (std::size_t place = script.find(text); place != std::string::npos;
         place = script.find(text, place + 1)) {
        script.insert(place + text.size(), R"( COLLATE "C")");
    }
    return script;
}

} // namespace

std::int64_t newest_schema_version() {
    return static_cast<std::int64_t>(migrations.size());
}

Error too_new(std::string_view what, std::int64_t version) {
    return {"database_too_new",
            fmt::format("The {} comes from a newer Chalkade (its version is {}, and this release "
                        "knows up to {}). It was left as it is. Update to open it.",
                        what, version, newest_schema_version())};
}

void migrate(Connection& connection) {
    connection.run("CREATE TABLE IF NOT EXISTS chalkade_schema (version BIGINT PRIMARY KEY)");
    std::size_t version = 0;
    connection.fetch("SELECT MAX(version) FROM chalkade_schema", {}, version);
    for (; version < migrations.size(); ++version) {
        const char* script = migrations[version];
        connection.run_script(connection.remote() ? for_postgres(script).c_str() : script);
        connection.run("INSERT INTO chalkade_schema VALUES ($1)", {version + 1});
    }
}

} // namespace chalkade::store
