#pragma once

#include "common/core/limits.hpp"
#include "common/quiz/rules.hpp"
#include "server/replays/keeper.hpp"
#include "server/replays/whole_replay.hpp"
#include "server/store/room_writes.hpp"
#include "tests/contract/later_release.hpp"
#include "tests/server/replays/watching.hpp"
#include "tests/server/store/store_fixture.hpp"

#include <optional>
#include <string>
#include <utility>

namespace chalkade::test {

/// A simulated classroom whose room is copied to a real database, where a real keeper works on it.
class KeptLesson : public store::StoreFixture {
protected:
    void open(const std::string& game, Settings settings = {}) {
        room.emplace(Classroom::Plan{
            .game = game, .settings = std::move(settings), .bank = generated_bank()});
        revision = banks->add(teacher, *room->plan.bank, 0)->revision;
        pupil = &room->add_bot({"Mari", 1, 900});
        start_keeper();
    }

    void copy_room() {
        const MemoryStore::StoredRoom& stored = room->stored();
        RoomWrite write{.room = stored.room, .attempts = stored.attempts};
        write.room.bank_revision = revision;
        for (const auto& [number, seat] : stored.seats) {
            store::StoredPlay play = stored_play(*room, number);
            play.step.bank_revision = revision;
            write.seats.push_back(seat);
            write.steps.push_back(play.step);
            write.places.push_back(play.place);
        }
        for (const auto& checkpoint : stored.checkpoints) {
            write.checkpoints.push_back(checkpoint.second);
        }
        for (const auto& part : stored.journal) {
            write.journal.push_back(part.second);
        }
        ASSERT_TRUE(database->write(
            [&](auto& sql) { return store::apply_write(sql, write, database->node()); }));
    }

    /// Returns what the pupil sees when the teacher then pauses.
    Rows play(Millis time) {
        static_cast<void>(room->control(RoomAction::resume));
        room->pass(time);
        EXPECT_TRUE(room->control(RoomAction::pause));
        room->pass(1'500);
        copy_room();
        return pupil->session().rows();
    }

    void end() {
        ASSERT_TRUE(room->control(RoomAction::end));
        copy_room();
    }

    void start_keeper() {
        keeper.emplace(*database, *banks, room->plan.catalogue, most_bytes);
        ASSERT_TRUE(keeper->note_seams());
    }

    /// Whether the keeper found anything to do, that much later.
    bool work(Millis later = 0) {
        now += later;
        const Result<bool> worked = keeper->work(now);
        EXPECT_TRUE(worked) << worked.error().message;
        return worked && *worked;
    }

    bool work_when_quiet() { return work() || work(replays::Keeper::quiet_time); }

    /// Stops the server cleanly, and starts one with this game in place of the room's.
    void restart_with(const Game& other) {
        room->plan.catalogue = {{other}};
        room->restart_cleanly();
        copy_room();
        start_keeper();
    }

    void upgrade(Change change = Change::up) {
        restart_with(in_a_later_release(room->plan.game, change));
    }

    Result<replays::Replay> replay() {
        const Result<store::StoredPlay> play =
            store::PlayedSteps(*database, *banks).load({room->room.id, 0, 0});
        return replays::whole_replay(*quiz::with_quiz(room->plan.catalogue).find(play->step.game),
                                     *play);
    }

    std::int64_t teacher = teacher_id("Ada");
    std::string revision;
    std::optional<Classroom> room;
    const PupilBot* pupil = nullptr;
    std::size_t most_bytes = limits::kept_replay_megabytes * limits::megabyte;
    std::optional<replays::Keeper> keeper;
    Millis now = 0;
};

} // namespace chalkade::test
