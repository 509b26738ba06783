// Banks, profiles, levels and replays of each version.
#include "client/shell/replay/replay_reel.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "common/games/bloom/rules/save.hpp"
#include "common/games/doors/rules/save.hpp"
#include "common/games/hotel/rules/save.hpp"
#include "common/games/pizza/rules/save.hpp"
#include "server/host/profile.hpp"
#include "server/import/import.hpp"
#include "server/replays/kept_form.hpp"
#include "tests/formats/fixtures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using Texts = std::vector<std::string>;

void expect_the_revision_bank(const Bank& bank) {
    EXPECT_EQ(bank.title, "Kordamine");
    std::vector<Texts> questions;
    for (const Question& question : bank.questions) {
        Texts& texts = questions.emplace_back(correct_answers(question));
        texts.insert(texts.begin(), {std::string(kind_name(question.kind)), question.text});
    }
    ASSERT_EQ(questions, std::vector<Texts>({{"single", "Kes huikab öösel?", "öökull"},
                                             {"multiple", "Which are even?", "2", "4"},
                                             {"true_false", "Ice floats.", "true"},
                                             {"text", "Who says moo?", "cow", "a cow"},
                                             {"number", "Half of 5?", "2.5"},
                                             {"single", "What colour is it?", "red"}}));
    EXPECT_EQ(bank.questions[0].category, "Loodus");
    EXPECT_EQ(bank.questions[0].explanation, "Öökull on öölind.");
    EXPECT_EQ(bank.questions[0].options.at(1).feedback, "Rebane haugub.");
    EXPECT_EQ(bank.questions[4].numbers.at(0).tolerance, Rational::of(1, 10));
    EXPECT_TRUE(bank.questions[5].picture.ends_with(":8:8"));
}

TEST(OldBank, OpensInItsStoredForm) {
    for (const std::int64_t version : versions_of("bank/{}.bank")) {
        const Result<Bank> bank =
            decode_bank(as_bytes(fixture(fmt::format("bank/{}.bank", version))));

        ASSERT_TRUE(bank) << bank.error().message;
        expect_the_revision_bank(*bank);
    }
}

TEST(OldBank, IsImportedWithItsPictureFromEachKindOfExport) {
    for (const std::int64_t version : versions_of("bank/{}.zip")) {
        for (const char* kind : {"zip", "xlsx", "gift"}) {
            const std::string name = fmt::format("bank/{}.{}", version, kind);
            SCOPED_TRACE(name);

            const Result<ImportReport> report = import_questions(fixture(name), "renamed");

            ASSERT_TRUE(report) << report.error().message;
            expect_the_revision_bank(report->bank);
            EXPECT_EQ(report->pictures.size(), 1U);
            EXPECT_EQ(report->warnings, Texts());
        }
    }
}

/// Each fixture is of another run, so each version states its own figures.
Profile profile(const std::string& name) {
    return *decode_profile(as_bytes(fixture("profile/" + name + ".profile")));
}

TEST(OldProfile, OfVersion1KeepsWhatWasEarnedAndWhatWasAsked) {
    const doors::Progress school = *doors::decode_progress(profile("1-doors").progress.at("doors"));
    const auto camp = *bloom::rules::decode_progress(profile("1-bloom").progress.at("bloom"));
    const auto hall = *pizza::rules::decode_progress(profile("1-pizza").progress.at("pizza"));
    const auto desk = *hotel::rules::decode_progress(profile("1-hotel").progress.at("hotel"));

    EXPECT_EQ(school.passed_grades, 1);
    EXPECT_EQ(school.owned.size(), 3U);
    EXPECT_EQ(school.outfit.hat, doors::Item::party_hat);
    EXPECT_EQ(camp.best(0).stars, 3);
    EXPECT_EQ(camp.best(0).score, 1410);
    EXPECT_EQ(camp.acorns, 15);
    EXPECT_EQ(hall.fragments, 1);
    EXPECT_TRUE(hall.opening_seen);
    EXPECT_EQ(desk.open_levels, 2);
    EXPECT_EQ(desk.best_steps[0], 3056);
    EXPECT_EQ(desk.tips, 36);
    const History history = profile("1-doors").history;
    EXPECT_EQ(history.round, 3U);
    EXPECT_EQ(history.asked.size(), 6U);
    EXPECT_EQ(history.missed.size(), 1U);
}

TEST(OldProfile, WithAListOfLongNumbersOutOfLineIsRefused) {
    const std::string file = fixture("profile/1-doors.profile");
    // Four more bytes after the identifier move all that follows, and the root's offset with it.
    std::string shifted = file.substr(0, 8) + std::string(4, '\0') + file.substr(8);
    shifted[0] = static_cast<char>(shifted[0] + 4);

    EXPECT_EQ(decode_profile(as_bytes(shifted)).error().code, "profile_damaged");
}

TEST(OldLevel, OfBloomOpensAndIsPlayable) {
    for (const std::int64_t version : versions_of("level/bloom-{}.json")) {
        const Result<bloom::Level> level =
            bloom::read_playable_level(fixture(fmt::format("level/bloom-{}.json", version)));

        ASSERT_TRUE(level) << level.error().message;
        EXPECT_EQ(level->ground.road, std::vector<bloom::Point>({{0, 6}, {18, 6}}));
        EXPECT_EQ(level->aiming.modes, std::vector({bloom::AimMode::cards}));
        EXPECT_EQ(level->flowers, 100);
        ASSERT_EQ(level->waves.size(), 4U);
        EXPECT_EQ(level->waves[0].groups.at(1), (bloom::Group{bloom::BloomerKind::thorn, 2, 2300}));
    }
}

TEST(OldLevel, OfTheHotelOpens) {
    for (const std::int64_t version : versions_of("level/hotel-{}.txt")) {
        const auto level =
            hotel::rules::parse_level(fixture(fmt::format("level/hotel-{}.txt", version)));

        ASSERT_TRUE(level) << level.error().message;
        EXPECT_EQ(level->name.et, "Hopsti üles");
        EXPECT_EQ(level->bags, 4);
        EXPECT_EQ(level->seconds, 100);
        EXPECT_EQ(level->doors.size(), 5U);
        EXPECT_EQ(level->building.floors(), 3);
        EXPECT_EQ(level->building.at(0, 17), hotel::Part::trampoline);
    }
}

/// Watching runs no rules, so this holds whatever becomes of them.
Rows last_picture_of(const std::string& game, Tick ticks, std::size_t answers) {
    Reel reel = *Reel::open(as_bytes(fixture("replay/1-" + game + ".replay")));
    EXPECT_EQ(reel.game(), game);
    EXPECT_EQ(reel.last_tick(), ticks) << game;
    EXPECT_EQ(reel.answers().size(), answers) << game;
    reel.wind_to(reel.last_tick());
    return reel.seen().rows;
}

TEST(OldReplay, OfVersion1IsWatchedToItsEnd) {
    const doors::Scene school = doors::read_scene(last_picture_of("doors", 631, 15));
    const bloom::Scene meadow = bloom::read_scene(last_picture_of("bloom", 1324, 0));
    const pizza::Scene field = pizza::read_scene(last_picture_of("pizza", 440, 0));
    const hotel::Scene lobby = hotel::read_scene(last_picture_of("hotel", 4303, 0));

    EXPECT_EQ(school.first_tries_right, 15);
    EXPECT_EQ(school.bonus, 75);
    EXPECT_EQ(meadow.phase, bloom::Phase::won);
    EXPECT_EQ(meadow.run.score, 1410);
    EXPECT_EQ(field.phase, pizza::Phase::lost);
    EXPECT_EQ(field.me().health, 0);
    EXPECT_EQ(lobby.shift.delivered, 4);
    EXPECT_EQ(lobby.shift.tips, 30);
}

TEST(OldReplay, ThatTheServerKeptIsWatchedToItsEnd) {
    for (const std::int64_t version : versions_of("replay/{}.kept")) {
        const Result<Recording> kept =
            replays::decode_kept(as_bytes(fixture(fmt::format("replay/{}.kept", version))));
        ASSERT_TRUE(kept) << kept.error().message;

        Reel reel = *Reel::open(encode_recording(*kept));
        reel.wind_to(reel.last_tick());

        EXPECT_EQ(reel.game(), "doors");
        EXPECT_GE(reel.answers().size(), 10U);
        EXPECT_GE(doors::read_scene(reel.seen().rows).run, 2);
    }
}

TEST(OldReplay, AndProfileOfEveryVersionOpen) {
    for (const char* game : {"doors", "bloom", "pizza", "hotel"}) {
        for (const auto version : versions_of(fmt::format("replay/{{}}-{}.replay", game))) {
            const std::string name = fmt::format("replay/{}-{}.replay", version, game);
            EXPECT_EQ(Reel::open(as_bytes(fixture(name)))->game(), game);
        }
        for (const auto version : versions_of(fmt::format("profile/{{}}-{}.profile", game))) {
            EXPECT_TRUE(profile(fmt::format("{}-{}", version, game)).progress.contains(game));
        }
    }
}

} // namespace
} // namespace chalkade::test
