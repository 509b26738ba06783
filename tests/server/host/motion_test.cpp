// The host's side of games that move, shown with the least game that does.
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

#include <array>

namespace chalkade::test {
namespace {

/// Two runners share a track, and each takes a step a tick while holding the button.
class Race final : public Match {
public:
    /// The players, then whether each is holding, then how far each has run.
    std::array<std::uint8_t, 5> state{};

    void join(ByteView /*progress*/) override { ++state[0]; }
    Slot players() const override { return state[0]; }
    bool full() const override { return players() == 2; }
    void set_connected(Slot slot, bool /*connected*/) override { state[1 + slot] = 0; }
    Verdict check(Slot /*slot*/, ByteView /*command*/) const override { return {}; }
    void apply(Slot /*slot*/, ByteView /*command*/) override {}
    void hold(Slot slot, ByteView input) override { state[1 + slot] = input.front(); }
    bool moving() const override { return state[1] + state[2] > 0; }
    void step() override {
        state[3] += state[1];
        state[4] += state[2];
    }
    std::optional<QuestionRequest> question_for(Slot /*slot*/) const override { return {}; }
    void mark(Slot /*slot*/, const Mark& /*mark*/) override {}
    void project(Slot /*viewer*/, Rows& rows) const override {
        rows.add(0, 0, {state[3], state[4]});
    }
    Outcome outcome(Slot slot) const override { return {.score = state[3 + slot]}; }
    Bytes progress(Slot /*slot*/) const override { return {}; }
    Bytes save() const override { return {state.begin(), state.end()}; }
    std::uint64_t hash() const override { return 0; }
};

class RaceRules final : public Rules {
public:
    const GameInfo& info() const override { return info_; }
    Result<void> check_progress(ByteView /*progress*/) const override { return {}; }
    std::unique_ptr<Match> start(const MatchSetup& /*setup*/) const override {
        return std::make_unique<Race>();
    }
    Result<std::unique_ptr<Match>> restore(const MatchSetup& /*setup*/,
                                           ByteView save) const override {
        auto race = std::make_unique<Race>();
        std::copy(save.begin(), save.end(), race->state.begin());
        return std::unique_ptr<Match>(std::move(race));
    }
    std::unique_ptr<Bot> make_bot(BotSkill /*skill*/, std::uint64_t /*seed*/) const override {
        return nullptr;
    }

private:
    GameInfo info_{.id = "race", .ticks_per_second = 30, .snapshots_per_second = 20};
};

class MovingGame : public testing::Test {
protected:
    Classroom room{{.game = "race", .catalogue = {{{std::make_shared<RaceRules>()}}}}};
    Session& runner = room.join("Runner");
    Session& friend_of_runner = room.join("Friend");
};

TEST_F(MovingGame, TicksAndSendsAtItsOwnRatesToItsOwnMatch) {
    const Session& stranger = room.join("In the next match");
    const std::uint32_t snapshots = friend_of_runner.rows_version();

    runner.hold({1});
    room.pass(2'000, 10);

    EXPECT_EQ(friend_of_runner.rows()[0][0], 60);
    EXPECT_EQ(friend_of_runner.rows_version() - snapshots, 40U);
    EXPECT_EQ(stranger.rows_version(), 1U);
}

TEST_F(MovingGame, StandsStillDuringAPause) {
    runner.hold({1});
    room.pass(1'000);

    ASSERT_TRUE(room.control(RoomAction::pause));
    room.pass(5'000);
    ASSERT_TRUE(room.control(RoomAction::resume));
    room.pass(1'000);

    EXPECT_EQ(runner.rows()[0][0], 60);
}

TEST_F(MovingGame, DoesNotWaitForTheDisk) {
    room.store_works = false;

    runner.hold({1});
    room.pass(3'000);

    EXPECT_EQ(runner.rows()[0][0], 90);
}

TEST_F(MovingGame, LosesAtMostItsLastSecondInACrash) {
    runner.hold({1});
    room.pass(3'700);

    room.crash();
    const std::int64_t distance = room.describe()->pupils.at(0).latest_run.score;

    EXPECT_LE(distance, 111);
    EXPECT_GE(distance, 111 - 30);
}

} // namespace
} // namespace chalkade::test
