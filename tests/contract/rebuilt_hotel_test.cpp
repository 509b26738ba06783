// A hotel's save holds no copy of its level, so a later release can rebuild it round Winston.
#include "common/games/hotel/commands.hpp"
#include "common/games/hotel/scene.hpp"
#include "common/sim/simulation.hpp"
#include "tests/rig/classroom.hpp"
#include "tests/support/seeds.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace chalkade::hotel {
namespace {

using Kind = JournalEntry::Kind;

std::string level_with(int bags, std::string_view plan) {
    return fmt::format("hotel 1\nname: Annex\nbags: {}\nseconds: 300\ngold: 90\nsilver: 130\n\n{}",
                       bags, plan);
}

constexpr std::string_view large = "|....*.....|...D..o...|\n"
                                   "|....D..#..|.o..*.^...|\n"
                                   "|....D..#..|.^*...D.o.|\n"
                                   "|...B...M..|....#...^.|\n";
constexpr std::string_view small = "|..D.......|\n"
                                   "|.....#.D..|\n"
                                   "|...B...M..|\n";

Scene scene_in(const Match& match) {
    Rows rows;
    match.project(0, rows);
    return read_scene(rows);
}

class RebuiltHotel : public testing::Test {
protected:
    /// Saves from the expert's run in the large hotel, each opened in this level.
    void reopen_each_save(const std::string& level,
                          const std::function<void(const Scene&, Match&)>& check) const {
        ASSERT_TRUE(game.rules->check_level(level_with(4, large)) &&
                    game.rules->check_level(level));
        const SimulationPlan plan{.settings = {{"questions", "on"}},
                                  .level_file = level_with(4, large)};
        const Recording run = simulate(game, test::mixed_bank(), plan)->recording;
        MatchSetup later = run.setup;
        later.level_file = level;
        JournaledMatch played(*game.rules, game.rules->start(run.setup), 0);
        for (std::size_t entry = 0; entry < run.journal.size(); ++entry) {
            ASSERT_TRUE(played.rerun({run.journal[entry]}));
            if (entry % 12 == 1 || run.journal[entry].kind != Kind::input) {
                SCOPED_TRACE(entry);
                check(scene_in(played.match()),
                      **game.rules->restore(later, played.match().save()));
            }
        }
    }

    bool expert_wins(Match& match) const {
        const std::unique_ptr<Bot> bot = game.rules->make_bot(BotSkill::expert, 1);
        match.set_connected(0, true);
        for (int turn = 0; turn < 3'000 && !match.outcome(0).finished; ++turn) {
            if (const auto request = match.question_for(0); request && request->open) {
                match.mark(0, {true, true, 1});
            }
            Rows rows;
            match.project(0, rows);
            const Bot::Move move = bot->play(rows);
            if (move.input) {
                match.hold(0, *move.input);
            }
            if (move.command && match.check(0, *move.command)) {
                match.apply(0, *move.command);
            }
            for (int step = 0; step < steps_per_second / snapshots_per_second; ++step) {
                match.step();
            }
        }
        return match.outcome(0).won;
    }

    Game game = *test::real_games().find("hotel");
};

TEST_F(RebuiltHotel, AShiftKeepsItsBagsAndIsWonThoughItsFloorAndItsDoorAreGone) {
    reopen_each_save(level_with(4, small), [&](const Scene& before, Match& match) {
        const Scene after = scene_in(match);

        EXPECT_EQ(after.phase, before.phase);
        EXPECT_EQ(after.shift.delivered, before.shift.delivered);
        EXPECT_EQ(after.shift.steps_left, before.shift.steps_left);
        EXPECT_TRUE(expert_wins(match));
    });
}

TEST_F(RebuiltHotel, AShiftThatAlreadyHasEnoughBagsIsWonAndItsTimeIsKept) {
    int enough = 0;
    reopen_each_save(level_with(2, large), [&](const Scene& before, Match& match) {
        if (before.shift.delivered < 2) {
            return;
        }
        ++enough;

        EXPECT_TRUE(expert_wins(match));
        EXPECT_EQ(match.outcome(0).steps_done, 2U);
        EXPECT_EQ(scene_in(match).level().best_steps, before.shift.steps_taken);
    });
    EXPECT_GT(enough, 2);
}

TEST_F(RebuiltHotel, InAHotelThatHasNotChangedNoPlaceIsMistakenForAWall) {
    for (std::uint64_t seed = 0; seed < test::seed_count(10); ++seed) {
        const Settings level = {{"level", std::to_string(seed % shipped_levels + 1)}};
        const MatchSetup setup{*resolve_settings(game.info().settings, level, PlayMode::solo),
                               seed};
        const std::unique_ptr<Match> match = game.rules->start(setup);
        match->join({});
        match->set_connected(0, true);
        Random random(seed);
        Controls controls;
        for (int turn = 0; turn < 1'000; ++turn) {
            if (!match->moving()) {
                match->apply(0, encode_command(Begin{}));
            }
            if (random.chance(20)) {
                controls.way = random.chance(65) ? 1 : -1;
            }
            controls.jump = random.chance(70);
            controls.jumps += random.chance(30) ? 1 : 0;
            match->hold(0, encode_controls(controls));
            for (std::int32_t left = random.between(1, 12); left > 0; --left) {
                match->step();
            }

            ASSERT_EQ((*game.rules->restore(setup, match->save()))->hash(), match->hash())
                << "seed " << seed << ", turn " << turn;
        }
    }
}

} // namespace
} // namespace chalkade::hotel
