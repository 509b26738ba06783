// One client's floods, measured in the work that the room does, with a game that counts it.
#include "tests/server/host/bare_client.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <functional>
#include <optional>

namespace chalkade::test {
namespace {

/// A board for one, on which a command adds a mark. It counts each time that the host looks at it.
class CountingBoard final : public Match {
public:
    explicit CountingBoard(std::size_t& looks) : looks_(looks) {}

    void join(ByteView /*progress*/) override { players_ = 1; }
    Slot players() const override { return players_; }
    bool full() const override { return players_ == 1; }
    void set_connected(Slot /*slot*/, bool /*connected*/) override {}
    Verdict check(Slot /*slot*/, ByteView /*command*/) const override { return {}; }
    void apply(Slot /*slot*/, ByteView /*command*/) override { ++marks_; }
    bool moving() const override { return false; }
    void step() override {}
    std::optional<QuestionRequest> question_for(Slot /*slot*/) const override { return {}; }
    void mark(Slot /*slot*/, const Mark& /*mark*/) override {}
    void project(Slot /*viewer*/, Rows& rows) const override {
        ++looks_;
        rows.add(0, 0, {marks_});
    }
    Outcome outcome(Slot /*slot*/) const override {
        ++looks_;
        return {};
    }
    Bytes progress(Slot /*slot*/) const override { return {}; }
    Bytes save() const override { return {}; }
    std::uint64_t hash() const override { return 0; }

private:
    std::size_t& looks_;
    Slot players_ = 0;
    std::int32_t marks_ = 0;
};

class CountingRules final : public Rules {
public:
    const GameInfo& info() const override { return info_; }
    Result<void> check_progress(ByteView /*progress*/) const override { return {}; }
    std::unique_ptr<Match> start(const MatchSetup& /*setup*/) const override {
        return std::make_unique<CountingBoard>(looks.emplace_back());
    }
    Result<std::unique_ptr<Match>> restore(const MatchSetup& setup,
                                           ByteView /*save*/) const override {
        return start(setup);
    }
    std::unique_ptr<Bot> make_bot(BotSkill /*skill*/, std::uint64_t /*seed*/) const override {
        return nullptr;
    }

    /// By board.
    mutable std::deque<std::size_t> looks;

private:
    GameInfo info_{.id = "count", .ticks_per_second = 30, .snapshots_per_second = 20};
};

struct Work {
    std::size_t looks_at_others = 0;
    std::size_t bytes_to_others = 0;
    std::size_t looks_at_flooder = 0;
    std::size_t commits = 0;
};

using Flood = std::function<message::FromClient(std::uint32_t count)>;
constexpr std::size_t seconds = 5;

/// Ten pupils each give a command a second, which must get its receipt before any time passes. The
/// flooder tries 500 messages a second, and dials again whenever it is cut off.
Work lesson_with(const Flood& flood) {
    const auto rules = std::make_shared<CountingRules>();
    Classroom room({.game = "count", .catalogue = {{{rules}}}});
    std::optional<BareClient> flooder(std::in_place, room, message::Hello{.name = "Flooder"});
    const message::Hello again{.token = flooder->token()};
    std::vector<Session*> pupils;
    while (pupils.size() < 10) {
        pupils.push_back(&room.join(std::to_string(pupils.size())));
    }
    const std::size_t commits_before = room.store.commits;

    for (std::uint32_t count = 0; count < 500 * seconds; ++count) {
        if (flood && flooder->fate() != "seated") {
            flooder.emplace(room, again);
        } else if (flood) {
            flooder->send(flood(count + 1));
        }
        if (count % 50 == 0) {
            Session& pupil = *pupils[count / 50 % pupils.size()];
            pupil.command({1});
            room.settle();
            EXPECT_FALSE(pupil.pending());
        }
        room.pass(2);
    }

    Work work{.looks_at_flooder = rules->looks[0], .commits = room.store.commits - commits_before};
    for (std::size_t pupil = 0; pupil < pupils.size(); ++pupil) {
        work.looks_at_others += rules->looks[pupil + 1];
        work.bytes_to_others += pupils[pupil]->bytes_received();
    }
    return work;
}

TEST(OneFlooder, AddsNoWorkForTheOthersAndAtMostTwoSyncsASecond) {
    const Work calm = lesson_with(nullptr);
    const std::vector<std::pair<const char*, Flood>> floods{
        {"commands",
         [](std::uint32_t id) {
             return message::Command{id, "count", {1}};
         }},
        {"repeats",
         [](std::uint32_t) {
             return message::Command{1, "count", {1}};
         }},
        {"answers", [](std::uint32_t id) { return message::Answer{id}; }},
        {"inputs",
         [](std::uint32_t id) {
             return message::Input{id, "count", Bytes(128)};
         }},
        {"acknowledgements", [](std::uint32_t id) { return message::Ack{id}; }},
        {"pings", [](std::uint32_t) { return message::Ping{}; }},
        {"hellos", [](std::uint32_t) { return message::Hello{}; }}};

    for (const auto& [kind, flood] : floods) {
        const Work flooded = lesson_with(flood);

        EXPECT_EQ(flooded.looks_at_others, calm.looks_at_others) << kind;
        EXPECT_EQ(flooded.bytes_to_others, calm.bytes_to_others) << kind;
        EXPECT_LE(flooded.commits, 2 * seconds) << kind;
        EXPECT_LE(flooded.looks_at_flooder, 3 * 500 * seconds) << kind;
    }
}

} // namespace
} // namespace chalkade::test
