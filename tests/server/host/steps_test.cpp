#include "common/quiz/scene.hpp"
#include "tests/server/host/lesson_fixture.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace chalkade::test {
namespace {

using quiz::Phase;

quiz::Scene scene_of(const Session& pupil) {
    return quiz::read_scene(pupil.rows());
}

void go_on(Classroom& room, Session& pupil) {
    pupil.command(quiz::encode_leave_question(scene_of(pupil).number));
    room.pass(100);
}

void cue(Classroom& room, bool reveal) {
    ASSERT_TRUE(room.direct(direction::Cue{reveal, room.describe()->quiz->scene.number}));
}

Classroom::Plan together(Settings settings = {}) {
    settings.emplace("questions", 2);
    return {.game = "quiz", .settings = std::move(settings)};
}

TEST(Switching, TakesTheClassAlongAndKeepsARunThatItCutsShort) {
    Classroom room;
    Session& uku = room.join("Uku");
    pass_door(room, uku, true);
    ASSERT_TRUE(room.control(RoomAction::pause));

    ASSERT_TRUE(room.switch_to("hotel"));

    EXPECT_EQ(uku.room().game, "hotel");
    EXPECT_EQ(uku.room().step, 1U);
    EXPECT_EQ(uku.room().state, RoomState::running);
    EXPECT_EQ(uku.reconnects(), 0U);
    EXPECT_FALSE(uku.card());
    const OutcomeRecord cut_short = room.stored().outcomes.at(0);
    EXPECT_EQ(cut_short.game, "doors");
    EXPECT_FALSE(cut_short.outcome.finished);
    EXPECT_EQ(cut_short.outcome.steps_done, 1U);
}

TEST(Switching, BackToAGameNumbersItsRunsOn) {
    Classroom room;
    Session& uku = room.join("Uku");
    const Attempt before = pass_door(room, uku, true);
    ASSERT_TRUE(room.switch_to("doors"));
    room.crash();
    room.pass(2'000);

    const Attempt after = pass_door(room, uku, true);

    EXPECT_EQ(std::pair(before.step, before.run), std::pair(0U, 1U));
    EXPECT_EQ(std::pair(after.step, after.run), std::pair(1U, 2U));
}

TEST(Switching, ToABadStepChangesNothing) {
    Classroom room;
    const Session& uku = room.join("Uku");
    const std::string question = uku.card()->text;

    EXPECT_EQ(room.switch_to("hotel", {{"level", "99"}}).error().code, "bad_setting");
    EXPECT_EQ(room.switch_to("chess").error().code, "unknown_game");

    EXPECT_EQ(uku.card()->text, question);
}

TEST(Switching, WhileAnAnswerIsBeingStoredStillCountsItOnce) {
    Classroom room;
    Session& uku = room.join("Uku");
    room.store_works = false;
    answer(room, uku, "right");
    static_cast<void>(room.switch_to("quiz", {{"pace", "own"}}));

    room.store_works = true;
    room.pass(100);

    EXPECT_EQ(uku.take_receipts().at(0).correct, true);
    EXPECT_EQ(room.stored().attempts.at(0).game, "doors");
    EXPECT_EQ(scene_of(uku).phase, Phase::asking);
    EXPECT_EQ(uku.card()->state, CardState::open);
}

TEST(Switching, UnderCrashesLosesAndRepeatsNoAnswer) {
    const std::array<std::pair<const char*, Settings>, 5> steps{{{"doors", {}},
                                                                 {"quiz", {{"pace", "own"}}},
                                                                 {"quiz", {{"pace", "retry"}}},
                                                                 {"quiz", {}},
                                                                 {"hotel", {}}}};
    for (std::uint64_t seed = 0; seed < seed_count(6); ++seed) {
        Classroom room({.seed = seed, .roster = small_class()});
        room.add_bot({"Uku", seed, 100});
        room.add_bot({"Liis", seed + 1, 300});
        Random random(seed);
        for (int turn = 0; turn < 30; ++turn) {
            room.store_replies = random.chance(70);
            room.pass(random.between(1, 400));
            const auto& step = random.pick(steps);
            static_cast<void>(random.chance(40) ? room.switch_to(step.first, step.second)
                                                : room.direct(direction::Cue{false, 0}));
            if (random.chance(25)) {
                room.crash();
            }
        }
        room.store_replies = true;
        std::size_t acknowledged = 0;
        for (PupilBot& bot : room.bots) {
            bot.stop();
        }
        room.pass(5'000);
        for (const PupilBot& bot : room.bots) {
            ASSERT_EQ(fate_of(bot.session()), "seated") << seed;
            acknowledged += bot.acknowledged().size();
        }
        ASSERT_EQ(room.stored().attempts.size(), acknowledged) << seed;
    }
}

TEST(Together, AsksEverybodyTheSameQuestionAtTheTeachersPace) {
    Classroom room(together());
    const Session& uku = room.join("Uku");
    EXPECT_EQ(scene_of(uku).phase, Phase::waiting);

    cue(room, false);
    const Session& late = room.join("Liis");

    EXPECT_EQ(late.card()->text, uku.card()->text);
    EXPECT_EQ(room.describe()->quiz->question->text, uku.card()->text);
    EXPECT_EQ(room.direct(direction::Cue{false, 1}).error().code, "wrong_state");
    // A double click names the question before.
    EXPECT_EQ(room.direct(direction::Cue{false, 0})->quiz->scene.number, 1);
}

TEST(Together, SendsTheSameBytesForARightAndAWrongAnswerUntilTheReveal) {
    const auto heard_after = [](const char* text) {
        Classroom room(together({{"leaderboard", "on"}, {"speed_points", "on"}}));
        Session& uku = room.join("Uku");
        cue(room, false);
        answer(room, uku, text);
        room.crash();
        room.pass(2'000);
        EXPECT_EQ(scene_of(uku).phase, Phase::handed_in);
        EXPECT_TRUE(uku.take_receipts().at(0).sealed);
        EXPECT_EQ(room.describe()->pupils.at(0).latest_run.score, 0);
        return room.heard;
    };

    EXPECT_EQ(heard_after("right"), heard_after("wrong"));
}

TEST(Together, RevealsToAllAndGivesOneTry) {
    Classroom room(together());
    Session& uku = room.join("Uku");
    const Session& silent = room.join("Liis");
    cue(room, false);
    answer(room, uku, "wrong");
    answer(room, uku, "right");
    EXPECT_EQ(room.describe()->quiz->answered, 1U);

    cue(room, true);

    EXPECT_EQ(room.stored().attempts.size(), 1U);
    for (const Session* pupil : {&std::as_const(uku), &silent}) {
        EXPECT_EQ(pupil->card()->state, CardState::revealed);
        EXPECT_EQ(pupil->card()->feedback, "An explanation.");
    }
    cue(room, false);
    cue(room, true);
    cue(room, false);
    EXPECT_EQ(scene_of(uku).phase, Phase::finished);
}

TEST(Together, ShowsWhoHasAnsweredThePresentQuestionAndNotHow) {
    Classroom room(together({{"questions", 4}}));
    Session& uku = room.join("Uku");
    Session& liis = room.join("Liis");
    room.join("Mari");

    for (int question = 0; question < 3; ++question) {
        cue(room, false);
        EXPECT_FALSE(pupil_named(room, "Uku").answered);
        answer(room, uku, "wrong");
        answer(room, liis, "right");
        for (const char* name : {"Uku", "Liis"}) {
            EXPECT_TRUE(pupil_named(room, name).answered);
            EXPECT_EQ(pupil_named(room, name).status, PupilStatus::playing);
        }
        EXPECT_FALSE(pupil_named(room, "Mari").answered);
        cue(room, true);
    }

    EXPECT_EQ(pupil_named(room, "Uku").status, PupilStatus::guessing);
    ASSERT_TRUE(room.switch_to("doors"));
    answer(room, uku, "wrong");
    EXPECT_FALSE(pupil_named(room, "Uku").answered);
}

TEST(Together, TimerStopsForAFreezeAndSparesAPupilWithNoClock) {
    Classroom::Plan plan = together({{"seconds", 10}});
    plan.roster = small_class();
    plan.roster->pupils[1].supports.no_clock = true;
    Classroom room(plan);
    Session& uku = room.join("Uku");
    Session& liis = room.join("Liis");
    cue(room, false);
    room.pass(4'000);
    ASSERT_TRUE(room.control(RoomAction::pause));
    room.pass(60'000, 1'000);
    ASSERT_TRUE(room.control(RoomAction::resume));
    EXPECT_EQ(scene_of(liis).seconds_left, 6);

    room.pass(6'500);
    answer(room, liis, "right");
    answer(room, uku, "right");

    EXPECT_EQ(scene_of(liis).phase, Phase::too_late);
    EXPECT_EQ(scene_of(uku).phase, Phase::handed_in);
    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST(Together, GivesPointsForSpeedOnlyWhenAskedAndNoneForAVoidQuestion) {
    for (const char* speed : {"off", "on"}) {
        Classroom room(together({{"seconds", 20}, {"leaderboard", "on"}, {"speed_points", speed}}));
        Session& quick = room.join("Uku");
        Session& slow = room.join("Liis");
        cue(room, false);
        answer(room, quick, "right");
        room.pass(9'900);
        answer(room, slow, "right");

        cue(room, true);

        const bool on = speed == std::string("on");
        EXPECT_EQ(scene_of(quick).points, on ? 150 : 100);
        EXPECT_EQ(scene_of(slow).points, on ? 125 : 100);
        EXPECT_EQ(scene_of(slow).place, on ? 2 : 1);
        ASSERT_TRUE(room.direct(direction::Void{room.describe()->quiz->revision}));
        EXPECT_EQ(scene_of(quick).points, 0);
    }
}

TEST(Together, GivesTheSameOrOwnNumbersAsSet) {
    for (const char* numbers : {"same", "own"}) {
        Classroom::Plan plan = together({{"numbers", numbers}});
        plan.bank = bank_of({generated_bank()->questions.front()});
        Classroom room(plan);
        cue(room, false);
        std::set<std::string> texts;
        for (const char* name : {"A", "B", "C", "D"}) {
            texts.insert(room.join(name).card()->text);
            room.restart_cleanly();
        }

        EXPECT_EQ(texts.size(), numbers == std::string("same") ? 1U : 4U);
    }
}

TEST(OwnPace, GivesAllTheSameQuestionsOfDifferentSkillsInTheirOwnOrder) {
    Classroom room(
        {.game = "quiz", .settings = {{"pace", "own"}, {"questions", 5}, {"grade", "2"}}});
    std::vector<std::vector<std::string>> asked;
    for (const char* name : {"Uku", "Liis"}) {
        Session& pupil = room.join(name);
        for (asked.emplace_back(); scene_of(pupil).phase == Phase::asking; go_on(room, pupil)) {
            asked.back().push_back(pupil.card()->text);
            answer(room, pupil, "wrong");
        }
        EXPECT_EQ(pupil_named(room, name).status, PupilStatus::done);
    }

    std::set<std::string> skills;
    for (const Attempt& attempt : room.stored().attempts) {
        EXPECT_TRUE(attempt.skill.starts_with("Skill 2."));
        skills.insert(attempt.category + attempt.skill);
    }
    EXPECT_EQ(skills.size(), 5U);
    EXPECT_NE(asked[0], asked[1]);
    EXPECT_TRUE(
        std::is_permutation(asked[0].begin(), asked[0].end(), asked[1].begin(), asked[1].end()));
}

TEST(Retry, AsksOnlyOwnMissesWithTheRightBoardElsewhereAndKeepsFirstTriesApart) {
    for (std::uint64_t seed = 0; seed < seed_count(8); ++seed) {
        Classroom room({.seed = seed});
        Session& uku = room.join("Uku");
        const Session& faultless = room.join("Liis");
        std::map<std::string, Response> missed;
        for (const bool right : {false, true, false}) {
            if (!right) {
                missed[uku.card()->text] = board(uku, "right");
            }
            pass_door(room, uku, right);
        }

        ASSERT_TRUE(room.switch_to("quiz", {{"pace", "retry"}}));

        ASSERT_EQ(scene_of(faultless).phase, Phase::finished);
        ASSERT_EQ(scene_of(uku).questions, 2);
        for (const char* text : {"right", "wrong"}) {
            ASSERT_NE(board(uku, "right"), missed.at(uku.card()->text));
            answer(room, uku, text);
            ASSERT_TRUE(room.stored().attempts.back().retry);
            go_on(room, uku);
        }
        const PupilOverview figures = pupil_named(room, "Uku");
        ASSERT_EQ(std::tuple(figures.questions_tried, figures.first_tries_right, figures.misses),
                  std::tuple(3U, 1U, 1U));
    }
}

TEST(Voiding, TakesAQuestionOutOfRetriesAndOfLaterRuns) {
    Classroom room({.bank = bank_of({board_question("One"), board_question("Two")})});
    Session& uku = room.join("Uku");
    const Attempt faulty = pass_door(room, uku, false);

    ASSERT_TRUE(room.direct(direction::Void{faulty.revision}));
    room.crash();
    room.pass(2'000);

    EXPECT_EQ(pupil_named(room, "Uku").misses, 0U);
    for (const char* name : {"A", "B", "C", "D", "E"}) {
        EXPECT_NE(room.join(name).card()->text, faulty.question);
    }
    EXPECT_EQ(room.direct(direction::Void{faulty.revision, false})->pupils.at(0).misses, 1U);
}

TEST(Grid, TellsGuessingFromStuckFromOffline) {
    Classroom room;
    Session& hasty = room.join("Hasty");
    Session& puzzled = room.join("Puzzled");
    Session& careful = room.join("Careful");
    room.join("Silent");
    room.drop(room.join("Gone"));
    for (int door = 0; door < 3; ++door) {
        pass_door(room, hasty, false);
    }
    for (const char* text : {"wrong", "also wrong"}) {
        room.pass(45'000, 1'000);
        answer(room, puzzled, text);
        pass_door(room, careful, false);
    }

    std::vector<PupilStatus> statuses;
    const Result<RoomOverview> overview = room.describe();
    for (const PupilOverview& pupil : overview->pupils) {
        statuses.push_back(pupil.status);
    }

    using enum PupilStatus;
    EXPECT_EQ(statuses, (std::vector{guessing, stuck, playing, stuck, offline}));
}

TEST(Projecting, MissesFreezesTheRoomAndEndsWhenItGoesOn) {
    Classroom room;

    EXPECT_EQ(room.direct(Showing{Showing::View::missed})->room.state, RoomState::paused);
    EXPECT_EQ(room.control(RoomAction::resume)->showing.view, Showing::View::play);
}

} // namespace
} // namespace chalkade::test
