#pragma once

namespace chalkade::store {

/// What outlasts a crash or a change of rules.
inline constexpr const char* recovery_tables = R"sql(
-- Why the room couldn't be restored, or empty.
ALTER TABLE rooms ADD COLUMN set_aside TEXT NOT NULL DEFAULT '';

-- Set once the room has ended and each of its replays has been seen to.
ALTER TABLE rooms ADD COLUMN replays_settled SMALLINT NOT NULL DEFAULT 0;
CREATE INDEX unsettled_rooms ON rooms (created_at) WHERE replays_settled = 0;

-- When the replay was last seen to: how many parts the journal had, and whether the step was over.
ALTER TABLE places ADD COLUMN replay_parts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE places ADD COLUMN replay_final SMALLINT NOT NULL DEFAULT 0;
-- Tries at it since then that began and never ended.
ALTER TABLE places ADD COLUMN replay_tries BIGINT NOT NULL DEFAULT 0;

-- Where a match passed to other rules: the first journal part that is theirs, and the last
-- checkpoint of the rules before, which the match went on from.
CREATE TABLE seams (
    room         TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    match_number BIGINT NOT NULL,
    first_part   BIGINT NOT NULL,
    next_part    BIGINT NOT NULL,
    save         BYTEA NOT NULL,
    PRIMARY KEY (room, match_number, first_part)
);

-- What a seat saw from "first_part" of its match's journal until before "end_part". One that
-- isn't "whole" is being written or deleted, a piece at a time.
CREATE TABLE kept_replays (
    id         BIGINT PRIMARY KEY,
    room       TEXT NOT NULL,
    step       BIGINT NOT NULL,
    seat       BIGINT NOT NULL,
    first_part BIGINT NOT NULL,
    end_part   BIGINT NOT NULL,
    rules      TEXT NOT NULL,
    bytes      BIGINT NOT NULL,
    whole      SMALLINT NOT NULL,
    FOREIGN KEY (room, step, seat) REFERENCES places ON DELETE CASCADE
);
CREATE INDEX kept_replays_by_place ON kept_replays (room, seat, step);
CREATE INDEX kept_replays_by_size ON kept_replays (whole, bytes);

CREATE TABLE replay_pieces (
    replay  BIGINT NOT NULL REFERENCES kept_replays ON DELETE CASCADE,
    piece   BIGINT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (replay, piece)
);
)sql";

} // namespace chalkade::store
