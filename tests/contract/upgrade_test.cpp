// What every game, and questions with no game, must do when the release changes under them.
#include "common/games/registry.hpp"
#include "common/quiz/rules.hpp"
#include "common/sim/simulation.hpp"
#include "server/host/profile.hpp"
#include "tests/contract/later_release.hpp"
#include "tests/rig/classroom.hpp"
#include "tests/rig/known_pupil.hpp"
#include "tests/support/seeds.hpp"

#include <flatbuffers/flatbuffers.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace chalkade::test {
namespace {

/// The same buffer, as a later release would number it.
Bytes from_a_newer_release(Bytes buffer) {
    auto* root = flatbuffers::GetMutableRoot<flatbuffers::Table>(buffer.data());
    const flatbuffers::voffset_t version = flatbuffers::FieldIndexToOffset(0);
    root->SetField<std::uint32_t>(version, root->GetField<std::uint32_t>(version, 0) + 1);
    return buffer;
}

/// One pupil's homework, which a bot does.
class Homework {
public:
    Homework(const Game& game, const Settings& settings, std::uint64_t seed)
        : room({.game = game.info().id,
                .settings = settings,
                .bank = mixed_bank(),
                .seed = seed,
                .roster = Roster{.pupils = {{"uku", "Uku"}}},
                .options = {.deadline = 1'800'000'000'000 + 24 * 60 * 60'000}}),
          seed_(seed) {
        room.store.roster.pupils[0].pass_digests = {room.digest("link")};
        room.refresh_class();
        for (const Question& question : room.plan.bank->questions) {
            key_.add(question);
        }
    }

    PupilBot& open_link() {
        return room.bots.emplace_back(showing({.pass = "link"}, room.dialer()), room.plan.catalogue,
                                      BotTraits{"Uku", seed_, 2'000, &key_, 1'000});
    }

    template <typename Done>
    bool play_until(Done done) {
        const Millis end = room.now() + longest_simulation;
        while (!done() && room.now() < end) {
            room.pass(100);
        }
        return done();
    }

    bool answer(std::size_t more) {
        const std::size_t wanted = room.stored().attempts.size() + more;
        return play_until([&] { return room.stored().attempts.size() >= wanted; });
    }

    void upgrade(const Game& later, bool cleanly) {
        std::vector<Game>& games = room.plan.catalogue.games;
        std::erase_if(games, [&](const Game& game) { return game.info().id == later.info().id; });
        games.push_back(later);
        cleanly ? room.restart_cleanly() : room.crash();
        room.bots.clear();
    }

    Classroom room;

private:
    AnswerKey key_;
    std::uint64_t seed_;
};

class AfterAnUpgrade : public testing::TestWithParam<std::string> {
protected:
    /// The level that the change makes the smallest, or the largest.
    Settings settings_for(Change change) const {
        if (GetParam() == quiz::id) {
            return {{"pace", "own"}};
        }
        const std::vector<LevelInfo>& levels = game.info().levels;
        return {{"level", (change == Change::up ? levels.front() : levels.back()).id}};
    }

    void expect_homework_to_go_on(Change change, bool cleanly, std::uint64_t seed) const {
        SCOPED_TRACE(fmt::format("{}, seed {}", change == Change::up ? "up" : "down", seed));
        Homework homework(game, settings_for(change), seed);
        Classroom& room = homework.room;
        homework.open_link();
        ASSERT_TRUE(homework.answer(2));
        room.pass(Random(seed).between(1'000, 2'500));
        const std::vector<Attempt> attempts = room.stored().attempts;
        const Outcome before = room.describe()->pupils.at(0).latest_run;
        ASSERT_TRUE(room.stored().outcomes.empty()) << "It must be in mid-play.";

        homework.upgrade(in_a_later_release(GetParam(), change), cleanly);

        const Result<RoomOverview> restored = room.describe();
        ASSERT_TRUE(restored) << restored.error().message;
        if (cleanly) {
            EXPECT_EQ(restored->pupils.at(0).latest_run.run, before.run);
            EXPECT_EQ(restored->pupils.at(0).latest_run.steps_done, before.steps_done);
        }
        const PupilBot& bot = homework.open_link();
        ASSERT_TRUE(homework.play_until([&] { return !room.stored().outcomes.empty(); }));
        EXPECT_EQ(bot.session().room().rules_version, game.info().rules_version + 1);
        EXPECT_TRUE(room.stored().outcomes[0].outcome.finished);
        EXPECT_EQ(room.stored().outcomes[0].outcome.run, 1U);
        EXPECT_EQ(room.stored().seats.size(), 1U);
        ASSERT_GE(room.stored().attempts.size(), attempts.size() + bot.acknowledged().size());
        EXPECT_TRUE(std::equal(attempts.begin(), attempts.end(), room.stored().attempts.begin()));
    }

    Game game = *quiz::with_quiz(real_games()).find(GetParam());
};

TEST_P(AfterAnUpgrade, HomeworkGoesOnWhereItWasAndCanBeFinished) {
    for (std::uint64_t seed = 0; seed < std::min<std::uint64_t>(seed_count(2), 16); ++seed) {
        expect_homework_to_go_on(seed % 2 == 0 ? Change::up : Change::down, true, seed);
    }
}

TEST_P(AfterAnUpgrade, HomeworkThatHadCrashedCanBeFinished) {
    for (std::uint64_t seed = 0; seed < std::min<std::uint64_t>(seed_count(2), 16); ++seed) {
        expect_homework_to_go_on(seed % 2 == 0 ? Change::up : Change::down, false, seed);
    }
}

class EveryGameAcrossReleases : public AfterAnUpgrade {};

TEST_P(EveryGameAcrossReleases, ASaveFromAnyMomentOfARunGoesOnUnderOtherContent) {
    for (const Change change : {Change::up, Change::down}) {
        const Rules& later = *in_a_later_release(GetParam(), change).rules;
        ASSERT_NE(in_a_later_release(GetParam(), change).content_hash, game.content_hash);
        const Recording run = simulate(game, generated_bank(), {settings_for(change)})->recording;
        JournaledMatch played(*game.rules, game.rules->start(run.setup), 0);
        const std::size_t spacing = run.journal.size() / seed_count(40) + 1;
        for (std::size_t entry = 0; entry < run.journal.size(); ++entry) {
            ASSERT_TRUE(played.rerun({run.journal[entry]}));
            if (entry % spacing != 0) {
                continue;
            }
            Result<std::unique_ptr<Match>> match = later.restore(run.setup, played.match().save());
            ASSERT_TRUE(match) << "entry " << entry;
            const Outcome before = played.match().outcome(0);
            const Outcome after = (*match)->outcome(0);
            EXPECT_EQ(after.run, before.run);
            EXPECT_EQ(after.steps_done, std::min(before.steps_done, after.steps)) << entry;

            JournaledMatch resumed(later, *std::move(match), 0);
            resumed.advance_to(30);
            Rows seen;
            resumed.match().project(0, seen);
            EXPECT_FALSE(seen.empty());
            ASSERT_TRUE(later.restore(run.setup, resumed.match().save())) << "entry " << entry;
        }
    }
}

TEST_P(AfterAnUpgrade, ANewerReleasesSaveIsRefusedAsSuch) {
    const MatchSetup setup{*resolve_settings(game.info().settings, {}, PlayMode::room)};
    const Bytes save = game.rules->start(setup)->save();

    EXPECT_TRUE(game.rules->restore(setup, save));
    EXPECT_EQ(game.rules->restore(setup, from_a_newer_release(save)).error().code, "save_too_new");
}

TEST_P(EveryGameAcrossReleases, ProgressThatCannotBeReadIsPlayedWithoutAndNeverOverwritten) {
    const std::unique_ptr<Match> match =
        game.rules->start({*resolve_settings(game.info().settings, {}, PlayMode::solo)});
    match->join({});
    const Bytes newer = from_a_newer_release(match->progress(0));
    const Bytes damaged(40, 7);
    EXPECT_EQ(game.rules->check_progress(newer).error().code, "profile_too_new");

    for (const auto& [progress, history] :
         {std::pair(newer, from_a_newer_release(encode_profile({}))),
          std::pair(damaged, damaged)}) {
        Homework homework(game, settings_for(Change::up), 1);
        auto& stored = homework.room.store.progress["uku"];
        stored[GetParam()].content = progress;
        stored["history"].content = history;
        homework.open_link();

        ASSERT_TRUE(homework.answer(1));
        homework.room.crash();
        ASSERT_TRUE(homework.answer(1));
        homework.room.restart_cleanly();

        EXPECT_EQ(stored[GetParam()].content, progress);
        EXPECT_EQ(stored["history"].content, history);
        EXPECT_EQ(stored.size(), 2U);
    }
}

std::vector<std::string> ids_with(std::vector<std::string> ids) {
    for (const GameEntry& entry : registered_games()) {
        ids.push_back(entry.id);
    }
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Contract, AfterAnUpgrade,
                         testing::ValuesIn(ids_with({std::string(quiz::id)})),
                         [](const auto& info) { return info.param; });
INSTANTIATE_TEST_SUITE_P(Contract, EveryGameAcrossReleases, testing::ValuesIn(ids_with({})),
                         [](const auto& info) { return info.param; });

} // namespace
} // namespace chalkade::test
