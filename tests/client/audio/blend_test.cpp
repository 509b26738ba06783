#include "tests/client/audio/recording.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

/// Eight half-second notes of one pitch, then eight of another.
std::string tune(const std::string& first, const std::string& second,
                 const std::string& heading = "") {
    std::string text =
        "score 1\nkind music\n" + heading + "\nvoice a triangle steps=1 sustain=1 gate=1\na:";
    for (int beat = 0; beat < 16; ++beat) {
        text += " " + (beat < 8 ? first : second);
    }
    return text;
}

class Blending : public testing::Test {
protected:
    static constexpr double calm_opening = 220;
    static constexpr double calm_ending = 261.63;
    static constexpr double wild_opening = 587.33;
    static constexpr double wild_ending = 698.46;
    static constexpr double other_opening = 987.77;

    void SetUp() override {
        ASSERT_TRUE(mixer.load("calm", tune("A3", "C4")));
        ASSERT_TRUE(mixer.load("wild", tune("D5", "F5", "blend calm")));
        ASSERT_TRUE(mixer.load("other", tune("B5", "G5")));
    }

    Recording play(const std::string& name, double seconds) {
        mixer.play_music(name);
        return record(mixer, seconds);
    }

    Mixer mixer{usual_rate};
};

TEST_F(Blending, TheOtherVersionGoesOnFromTheSamePlaceAndLoopsOnTime) {
    play("calm", 2.2);
    const Recording sound = play("wild", 6.3);

    EXPECT_NEAR(sound.between(1.6, 1.79).frequency(), wild_opening, 3);
    EXPECT_NEAR(sound.between(1.9, 2.2).frequency(), wild_ending, 3);
    EXPECT_NEAR(sound.between(5.5, 5.79).frequency(), wild_ending, 3);
    EXPECT_NEAR(sound.between(5.9, 6.2).frequency(), wild_opening, 3);
}

TEST_F(Blending, OneScoreNamingTheOtherBlendsBothWays) {
    play("wild", 4);

    EXPECT_NEAR(play("calm", 2).between(1.6, 1.9).frequency(), calm_ending, 2);
}

TEST_F(Blending, HalfWayBothAreHeardAtHalfTheirLevel) {
    const double full = play("calm", 1).between(0.65, 0.85).amplitude_at(calm_opening);
    const Recording middle = play("wild", 1).between(0.65, 0.85);

    EXPECT_NEAR(middle.amplitude_at(calm_opening) / full, 0.5, 0.05);
    EXPECT_NEAR(middle.amplitude_at(wild_opening) / full, 0.5, 0.05);
}

TEST_F(Blending, GoingBackTurnsTheFadeRound) {
    const double full = play("calm", 1).between(0.65, 0.85).amplitude_at(calm_opening);
    play("wild", 0.75);
    const Recording sound = play("calm", 1.2);

    EXPECT_NEAR(sound.between(0, 0.1).amplitude_at(calm_opening) / full, 0.53, 0.05);
    EXPECT_NEAR(sound.between(0.9, 1.1).amplitude_at(calm_opening) / full, 1, 0.02);
    EXPECT_LT(sound.between(0.9, 1.1).amplitude_at(wild_opening) / full, 0.01);
}

TEST_F(Blending, SwitchingBackAndForthWhileTheDeviceIsSuspendedPilesNothingUp) {
    const float peak = play("calm", 4).between(3.1, 3.4).peak();
    for (int round = 0; round < 50; ++round) {
        mixer.play_music("wild");
        mixer.play_music("calm");
    }
    const Recording sound = record(mixer, 0.4).between(0.1, 0.4);

    EXPECT_NEAR(sound.frequency(), calm_ending, 2);
    EXPECT_NEAR(sound.peak(), peak, 0.01);
}

TEST_F(Blending, AnotherTuneWaitsForBothVersionsToFadeAndStartsAtItsBeginning) {
    play("calm", 4);
    play("wild", 0.75);
    const Recording sound = play("other", 1);

    EXPECT_LT(sound.between(0, 0.2).amplitude_at(other_opening), 0.002);
    EXPECT_NEAR(sound.between(0.4, 0.7).frequency(), other_opening, 4);
}

TEST_F(Blending, AfterSilenceAVersionStartsAtItsBeginning) {
    play("calm", 4);
    play("", 0.1);

    EXPECT_NEAR(play("wild", 0.8).between(0.5, 0.8).frequency(), wild_opening, 3);
}

TEST_F(Blending, VersionsThatCannotKeepInStepChangeLikeAnyTunes) {
    ASSERT_TRUE(mixer.load("hasty", tune("D5", "F5", "blend calm\ntempo 130")));
    play("calm", 4);

    EXPECT_NEAR(play("hasty", 0.9).between(0.6, 0.9).frequency(), wild_opening, 3);
}

} // namespace
} // namespace chalkade::test
