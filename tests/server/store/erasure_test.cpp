#include "server/store/erasure.hpp"

#include "server/files/files.hpp"
#include "server/store/classes.hpp"
#include "server/store/pupil_file.hpp"
#include "tests/server/store/store_fixture.hpp"

#include <fmt/format.h>

#include <set>

namespace chalkade::store {
namespace {

constexpr UnixMillis today = 20'000 * day;

class ErasureTest : public StoreFixture {
protected:
    void add_room(const std::string& id, UnixMillis at, const std::string& state = "ended",
                  const std::string& kind = "lesson") {
        run("INSERT INTO rooms (id, code, teacher, game, bank_id, bank_revision, state, "
            "created_at, "
            "ownership, save, kind, class) VALUES ($1, $1, $2, 'doors', '', $3, $4, $5, 1, '', $6, "
            "$7)",
            {id, ada, revision, state, at, kind, roster.id});
        run("INSERT INTO steps VALUES ($1, 0, 'doors', '', $2, '', $3)", {id, revision, at});
        run("INSERT INTO checkpoints VALUES ($1, 0, 0, '')", {id});
        run("INSERT INTO journal VALUES ($1, 0, 0, '')", {id});
        run("INSERT INTO seams VALUES ($1, 0, 1, 1, '')", {id});
    }

    /// A row in every table that is about a pupil. Their answers are "typed by" and their name.
    void play(const std::string& room, std::size_t seat, UnixMillis at, int answers = 1) {
        const ClassPupil& pupil = roster.pupils.at(seat);
        run("INSERT INTO seats VALUES ($1, $2, $3, $4, 'digest', 'save')",
            {room, seat, pupil.id, pupil.name});
        run("WITH RECURSIVE n (command) AS (SELECT 1 UNION SELECT command + 1 FROM n WHERE command "
            "< $5) "
            "INSERT INTO attempts SELECT $1, $2, command, 'doors', 1, 0, 0, '', '', '', '', $3, "
            "'', 0, 1, 0, $4, "
            "'', 0, '', 0, 0, '' FROM n",
            {room, seat, "typed by " + pupil.name, at, answers});
        run("INSERT INTO outcomes VALUES ($1, $2, 'doors', 1, '', 1, 1, 9, 1, 1, $3, 0)",
            {room, seat, at});
        run("INSERT INTO outcome_stats VALUES ($1, $2, 'doors', 1, 'lives', 3)", {room, seat});
        run("INSERT INTO places VALUES ($1, 0, $2, 0, $2, 1, 1, 0)", {room, seat});
        run("INSERT INTO kept_replays VALUES ($3, $1, 0, $2, 0, 1, '', 9, 1)",
            {room, seat, ++replays});
        const std::string seen = "seen by " + pupil.name;
        run("INSERT INTO replay_pieces VALUES ($1, 0, $2)",
            {replays, Bytes(seen.begin(), seen.end())});
        run("INSERT INTO passes VALUES ($1, $2, $3)", {room + pupil.id, room, pupil.id});
        run("INSERT INTO progress VALUES ($1, 'history', $2, 'x', '') ON CONFLICT DO NOTHING",
            {pupil.id, room});
    }

    /// Of PostgreSQL only its rows are promised, and not its files' bytes.
    bool on_disk(std::string_view text) const {
        if (postgres) {
            const std::string rows = postgres->ask(
                "SET xmlbinary = hex; SELECT schema_to_xml('public', false, false, '')");
            const std::string digits = fmt::format("{:02X}", fmt::join(as_bytes(text), ""));
            return rows.find(text) != std::string::npos || rows.find(digits) != std::string::npos;
        }
        return (*read_file(file) + *read_file(file.string() + "-wal")).find(text) !=
               std::string::npos;
    }

    Erasure erasure() {
        return {*database, [this](const RoomIds& ids) { dropped.insert(ids.begin(), ids.end()); }};
    }

    std::int64_t ada = teacher_id("Ada");
    std::string revision = banks->add(ada, bank_asking("2 + 2?"), 0)->revision;
    SchoolClass roster = *Classes(*database).add(ada, {.name = "2B"}, {"Annabel", "Zebedee"}, 0);
    std::set<std::string> dropped;
    std::int64_t replays = 0;
};

using SqliteErasure = ErasureTest;

TEST_F(ErasureTest, APupilLeavesEveryTableAndEveryByteWhileTheirClassmateStays) {
    add_room("old", 0);
    add_room("unjoined", 0, "running");
    add_room("missed", 0);
    // Enough for rows to move between pages.
    play("old", 1, 0, 3'000);
    play("old", 0, 0, 3'000);
    const std::string id = roster.pupils[1].id;
    ASSERT_TRUE(on_disk("typed by Zebedee"));

    EXPECT_EQ(*erasure().erase_pupil(ada, id), roster.id);
    ASSERT_TRUE(erasure().scrub());

    EXPECT_FALSE(on_disk("ebedee"));
    EXPECT_FALSE(on_disk(id));
    EXPECT_EQ(count("attempts WHERE answer = 'typed by Annabel'"), 3'000);
    for (const char* table : {"pupils", "outcomes", "outcome_stats", "places", "passes", "progress",
                              "kept_replays", "replay_pieces"}) {
        EXPECT_EQ(count(table), 1) << table;
    }
    EXPECT_EQ(count("seats WHERE pupil_id || name || token_digest = '' AND length(save) = 0"), 1);
    EXPECT_EQ(dropped, std::set<std::string>({"old", "unjoined"}));
    EXPECT_EQ(count("rooms WHERE ownership = 2"), 2);
    EXPECT_EQ(code_of(erasure().erase_pupil(ada, "")), "no_such_pupil");
}

TEST_F(SqliteErasure, AScrubThatACrashPreventedIsDoneByTheNextSweep) {
    ASSERT_TRUE(erasure().erase_pupil(ada, roster.pupils[1].id));
    ASSERT_TRUE(on_disk("Zebedee"));

    ASSERT_TRUE(erasure().sweep(today));

    EXPECT_FALSE(on_disk("Zebedee"));
    EXPECT_EQ(count("school WHERE scrubbed = erasures"), 1);
}

TEST_F(ErasureTest, ThePupilsFileHasEveryTableThatCanNameAPupilOrASeat) {
    add_room("room", 0);
    play("room", 0, 0);
    play("room", 1, 0);

    const std::vector<PupilTable> tables = *read_pupil_file(*database, ada, roster.pupils[0].id);

    // All of those, and the roster itself.
    const std::string named = " IN ('seat', 'pupil', 'pupil_id')";
    EXPECT_EQ(std::ssize(tables),
              1 + count(postgres ? "(SELECT DISTINCT table_name FROM information_schema.columns "
                                   "WHERE column_name" +
                                       named + ") AS t"
                                 : "sqlite_master AS t WHERE type = 'table' AND EXISTS (SELECT 1 "
                                   "FROM pragma_table_info(t.name) WHERE name" +
                                       named + ")"));
    for (const PupilTable& table : tables) {
        EXPECT_EQ(table.rows.size(), 1U) << table.name;
    }
}

TEST_F(ErasureTest, ProgressGoesWithAPupilsLastRoom) {
    for (const char* room : {"first", "second"}) {
        add_room(room, 0);
        play(room, 0, 0);
    }

    ASSERT_TRUE(erasure().delete_room(ada, "first", today));
    EXPECT_EQ(count("progress"), 1);
    ASSERT_TRUE(erasure().delete_room(ada, "second", today));
    EXPECT_EQ(count("progress"), 0);
    EXPECT_EQ(count("pupils"), 2);
}

TEST_F(ErasureTest, HomeworkHoldsUpItsClassesDeletionOnlyUntilItsDeadline) {
    add_room("homework", 0, "running", "homework");
    play("homework", 0, 0);
    run("UPDATE rooms SET deadline = $1", {today});

    EXPECT_EQ(code_of(erasure().delete_class(ada, roster.id, today - 1)), "wrong_state");
    EXPECT_TRUE(dropped.empty());
    ASSERT_TRUE(erasure().delete_class(ada, roster.id, today));

    for (const char* table : {"classes", "pupils", "rooms", "steps", "seats", "passes", "journal",
                              "seams", "kept_replays", "replay_pieces"}) {
        EXPECT_EQ(count(table), 0) << table;
    }
}

TEST_F(ErasureTest, WithNoRetentionPeriodOnlyRehearsalsAndTokensAreSwept) {
    add_room("ancient", 0);
    add_room("yesterday's", today - day - 1, "running", "rehearsal");
    add_room("today's", today - day + 1, "running", "rehearsal");
    run("INSERT INTO projector_tokens VALUES ('a', 'ancient', $1), ('b', 'ancient', $1 + 1)",
        {today});

    EXPECT_EQ(*erasure().sweep(today), 1U);

    EXPECT_EQ(dropped, std::set<std::string>({"yesterday's"}));
    EXPECT_EQ(count("rooms"), 2);
    EXPECT_EQ(count("projector_tokens WHERE digest = 'b'"), count("projector_tokens"));
    EXPECT_EQ(count("projector_tokens"), 1);
}

TEST_F(ErasureTest, RetentionCountsFromARoomsLastAnswerOrDeadline) {
    const UnixMillis edge = today - 30 * day;
    add_room("old", edge - 1);
    play("old", 1, edge - 1);
    add_room("forgotten", 0, "running");
    add_room("young", edge);
    add_room("played", 0);
    play("played", 0, edge);
    add_room("due", 0, "running", "homework");
    run("UPDATE rooms SET deadline = $1 WHERE id = 'due'", {edge});
    EXPECT_EQ(code_of(erasure().set_retention_days(29)), "bad_retention");
    ASSERT_TRUE(erasure().set_retention_days(30));

    EXPECT_EQ(*erasure().sweep(today + day - 1), 2U);

    EXPECT_EQ(dropped, std::set<std::string>({"old", "forgotten"}));
    EXPECT_EQ(count("rooms"), 3);
    EXPECT_EQ(count("pupils"), 2);
    EXPECT_FALSE(on_disk("typed by Zebedee"));
    EXPECT_FALSE(on_disk("seen by Zebedee"));
    EXPECT_TRUE(on_disk("typed by Annabel") && on_disk("seen by Annabel"));
}

} // namespace
} // namespace chalkade::store
