#include "common/core/buffer.hpp"
#include "schemas/bloom/save_generated.h"
#include "tests/common/games/bloom/rules/siege.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using enum BloomerKind;

Rows seen_in(const Match& match, Slot slot) {
    Rows rows;
    match.project(slot, rows);
    return rows;
}

/// Two players, every kind of tower, a trap, and two tasks with a wrong try each.
Siege busy_planning() {
    Level level = lane({{cluster, 2, 300}, {blossom, 2, 300}, {bog_hag, 1, 300, 25}, {puff}});
    level.aiming.modes = {AimMode::cards, AimMode::table};
    Siege siege(level, {.settings = {{"board", "shared_2"}},
                        .progress = all_researched(),
                        .bank = {false, {"Fractions"}, {{0, 0, 5}}}});
    siege.join();
    siege.order(Load{siege.arm(TowerKind::drop, {5, 8}), Ammo::tornado});
    siege.order(Infuse{siege.arm(TowerKind::beam, {5, 4}), Element::fire});
    siege.order(Load{siege.arm(TowerKind::bomb, {7, 8}), Ammo::bees});
    siege.order(Infuse{siege.arm(TowerKind::mist, {7, 4}), Element::spark});
    siege.order(PlanTrap{1, 0});
    siege.order(siege.answer(true));
    siege.order(PlanTrap{siege.arm(TowerKind::drop, {9, 8}), 0});
    siege.order(siege.answer(false));
    siege.order(ChooseTarget{siege.build(TowerKind::drop, {12, 8}, 1), {10, 6}}, 1);
    siege.order(siege.answer(false, 1), 1);
    return siege;
}

Siege busy_wave(std::int32_t ticks) {
    Siege siege = busy_planning();
    siege.order(StartWave{}, 0);
    siege.order(StartWave{}, 1);
    siege.pass(ticks);
    return siege;
}

/// Does what a host and a client would with a restored match.
void exercise(Match& match) {
    for (Slot slot = 0; slot < match.players(); ++slot) {
        const RunSeen run = read_scene(seen_in(match, slot)).run;
        std::vector<Command> commands{PlanTrap{1}, Upgrade{2}, Remove{3}, StartWave{}};
        if (run.task) {
            commands.insert(commands.begin(),
                            Answer{run.task->serial, run.task->tries, right_reply(run.task->task)});
        }
        for (const Command& command : commands) {
            if (const Bytes bytes = encode_command(command); match.check(slot, bytes)) {
                match.attempt_in(slot, bytes);
                match.apply(slot, bytes);
            }
        }
        match.question_for(slot);
        match.outcome(slot);
    }
    for (int tick = 0; tick < 200; ++tick) {
        match.step();
    }
}

TEST(BloomSave, RestoredMatchLooksAndGoesOnTheSame) {
    std::vector<Siege> sieges;
    sieges.push_back(busy_planning());
    for (const std::int32_t ticks : {1, 60, 110, 170, 100'000}) {
        sieges.push_back(busy_wave(ticks));
    }
    for (Siege& siege : sieges) {
        const auto restored = *shipped_rules().restore(siege.setup(), siege.match().save());
        EXPECT_TRUE(seen_in(*restored, 0) == seen_in(siege.match(), 0));
        EXPECT_TRUE(seen_in(*restored, 1) == seen_in(siege.match(), 1));
        const std::uint64_t before = restored->hash();

        exercise(*restored);
        exercise(siege.match());

        EXPECT_NE(restored->hash(), before);
        EXPECT_EQ(restored->hash(), siege.match().hash());
        EXPECT_EQ(restored->save(), siege.match().save());
    }
}

TEST(BloomSave, RunOutlivesAChangeOfItsLevel) {
    Siege siege({.settings = {{"level", "1-3"}}, .shipped = stroll()});
    siege.arm(TowerKind::drop, {8, 8});

    const auto restored = *shipped_rules().restore(siege.setup(), siege.match().save());

    EXPECT_EQ(read_scene(seen_in(*restored, 0)), siege.scene());
}

TEST(BloomSave, PartsThatDoNotFitAreDamage) {
    using Save = stored::SaveT;
    Siege siege = busy_planning();
    const auto verdict_after = [&](const std::function<void(Save&)>& damage) {
        Save save = *unpack<Save>(siege.match().save(), "BLSV");
        damage(save);
        const auto restored = shipped_rules().restore(siege.setup(), pack(save, "BLSV"));
        return restored ? "restored" : restored.error().code;
    };
    const std::vector<std::function<void(Save&)>> damages{
        [](Save& save) { save.run.reset(); },
        [](Save& save) { save.run->board->stage.reset(); },
        [](Save& save) { save.run->board->stage->level_file = "{}"; },
        [](Save& save) { save.run->board->wave = 2; },
        [](Save& save) { save.run->board->flowers = -1; },
        [](Save& save) { save.run->board->towers[0]->rank = 4; },
        [](Save& save) { save.run->board->towers[0]->kind = 9; },
        [](Save& save) { save.run->board->towers[0]->target->x = 5; },
        [](Save& save) { save.run->board->towers[0]->gathering->y = 7; },
        [](Save& save) { save.run->board->towers[1]->id = 1; },
        [](Save& save) { save.players[0]->posed->task->line[1] = 0; },
        [](Save& save) { save.players[1]->posed->tower = 99; },
        [](Save& save) { save.players[1]->progress.reset(); },
    };

    EXPECT_EQ(verdict_after([](Save& /*save*/) {}), "restored");
    EXPECT_EQ(verdict_after([](Save& save) { ++save.version; }), "save_too_new");
    for (std::size_t index = 0; index < damages.size(); ++index) {
        EXPECT_EQ(verdict_after(damages[index]), "save_damaged") << index;
    }
}

TEST(BloomSave, MangledSaveIsAnErrorOrAMatchThatPlays) {
    std::array sieges{busy_planning(), busy_wave(110)};
    std::int32_t refused = 0;
    for (std::uint64_t seed = 0; seed < test::seed_count(2'000); ++seed) {
        Siege& siege = sieges[seed % 2];
        Bytes save = siege.match().save();
        Random random(seed);
        for (std::int32_t left = random.between(1, 3); left > 0; --left) {
            const std::uint32_t place = random.below(static_cast<std::uint32_t>(save.size()));
            save[place] = static_cast<std::uint8_t>(random.below(random.chance(60) ? 8 : 256));
        }

        auto restored = shipped_rules().restore(siege.setup(), save);

        if (restored) {
            exercise(**restored);
        } else {
            ++refused;
            ASSERT_TRUE(restored.error().code.starts_with("save_")) << "seed " << seed;
        }
    }
    EXPECT_GT(refused, 0);
}

TEST(BloomSave, ProgressIsCheckedAndVersioned) {
    Siege siege(Siege::Plan{});
    const Bytes progress = siege.match().progress(0);
    stored::ProgressT kept = *unpack<stored::ProgressT>(progress, "BLPR");
    const auto refusal = [&] { return shipped_rules().check_progress(pack(kept, "BLPR")).error(); };

    EXPECT_TRUE(shipped_rules().check_progress(progress));
    EXPECT_TRUE(shipped_rules().check_progress({}));
    kept.levels[0]->stars = 4;
    EXPECT_EQ(refusal().code, "profile_damaged");
    ++kept.version;
    EXPECT_EQ(refusal().code, "profile_too_new");
}

} // namespace
} // namespace chalkade::bloom
