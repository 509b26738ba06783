#include "tests/client/audio/recording.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <thread>

namespace chalkade::test {
namespace {

/// One note, two seconds long.
std::string held(const std::string& note, const std::string& voice = "triangle",
                 const std::string& heading = "") {
    return "score 1\n" + heading + "\nvoice a " + voice + " steps=1 sustain=1 gate=1\na: " + note +
           " - - -";
}

Recording sound_of(const std::string& score, double seconds, int rate = usual_rate) {
    Mixer mixer(rate);
    EXPECT_TRUE(mixer.load("sound", score));
    mixer.play("sound");
    return record(mixer, seconds, rate);
}

TEST(Synthesiser, EveryWaveIsInTuneAtEverySampleRate) {
    const std::pair<std::string, double> notes[] = {{"A2", 110}, {"C4", 261.626}, {"F#6", 1479.98}};
    for (const int rate : {22'050, 44'100, 48'000, 96'000}) {
        for (const char* wave : {"pulse", "triangle", "bell"}) {
            for (const auto& [note, hertz] : notes) {
                const double heard =
                    sound_of(held(note, wave), 0.5, rate).between(0.3, 0.5).frequency();
                EXPECT_NEAR(1200 * std::log2(heard / hertz), 0, 2) << wave << note << rate;
            }
        }
    }
}

TEST(Synthesiser, ASlidePassesItsMiddlePitchHalfWay) {
    EXPECT_NEAR(sound_of(held("A3>A5"), 1.1).between(0.98, 1.02).frequency(), 440, 3);
}

TEST(Synthesiser, NoiseGathersRoundItsPitchAndIsAsLoudAtAnyRate) {
    const std::string score = held("A5", "noise resonance=20");
    const Recording sound = sound_of(score, 2);

    const auto around = [piece = sound.between(0.1, 0.4)](double hertz) {
        double sum = 0;
        for (int offset = -15; offset <= 15; offset += 3) {
            sum += piece.amplitude_at(hertz + offset);
        }
        return sum;
    };
    EXPECT_GT(around(880), 10 * around(440));
    EXPECT_GT(around(880), 10 * around(1760));
    EXPECT_NEAR(sound_of(score, 2, 96'000).rms() / sound.rms(), 1, 0.2);
}

TEST(Synthesiser, AHighPulseHardlyAliases) {
    const Recording sound = sound_of(held("A7", "pulse lowpass=16000"), 0.6).between(0.1, 0.6);
    // Unrounded, the 13th harmonic of 3520 Hz would fold down to here, at a thirteenth as loud.
    const double folded = usual_rate - 13 * 3520;

    EXPECT_LT(sound.amplitude_at(folded), sound.amplitude_at(3520) / 1000);
}

TEST(Synthesiser, NotesStartAndStopWithoutAClick) {
    const Recording sound = sound_of(held("A2", "triangle attack=0.001 release=0.01"), 2.2);

    EXPECT_LT(sound.largest_jump(), 2 * sound.between(0.5, 1).largest_jump());
    EXPECT_EQ(sound.between(2.05, 2.2).peak(), 0);
}

TEST(Synthesiser, AnEchoComesAfterItsBeatsAndSofter) {
    const Recording sound = sound_of("score 1\necho 1\nvoice a bell steps=8 echo=0.5\na: A4", 1);

    EXPECT_EQ(sound.between(0.2, 0.49).peak(), 0);
    EXPECT_NEAR(sound.between(0.5, 0.7).peak() / sound.peak(), 0.5, 0.1);
}

class Mixing : public testing::Test {
protected:
    static constexpr double low = 220;
    static constexpr double high = 587.33;
    static constexpr double beep = 987.77;

    void SetUp() override {
        ASSERT_TRUE(mixer.load("low", held("A3", "triangle", "kind music")));
        ASSERT_TRUE(mixer.load("high", held("D5", "triangle", "kind music")));
        ASSERT_TRUE(mixer.load("beep", held("B5")));
        ASSERT_TRUE(mixer.load("jingle", held("B5", "triangle", "kind jingle")));
    }

    /// Once any glide has settled.
    Recording listen() { return record(mixer, 0.3).between(0.1, 0.3); }

    Mixer mixer{usual_rate};
};

TEST_F(Mixing, NothingIsHeardUntilAKnownScoreIsPlayed) {
    mixer.play("missing");
    std::vector<float> samples(1000, 1.0F);
    mixer.fill(samples);

    EXPECT_EQ(samples, std::vector<float>(1000, 0.0F));
    EXPECT_FALSE(mixer.has("missing"));
}

TEST_F(Mixing, ABadScoreIsNamedAndLeavesTheOldOne) {
    const Result<void> loaded = mixer.load("beep", "score 1\nvoice a kazoo");
    mixer.play("beep");

    ASSERT_FALSE(loaded);
    EXPECT_TRUE(loaded.error().message.starts_with("The score \"beep\", line 2: "));
    EXPECT_NEAR(listen().frequency(), beep, 1);
}

TEST_F(Mixing, EachVolumeMovesOnlyItsOwnSounds) {
    mixer.play_music("low");
    mixer.play("beep");
    const Recording full = listen();
    mixer.set_music_volume(0.5F);
    const Recording less_music = listen();
    mixer.set_effects_volume(0);
    const Recording no_effects = listen();

    EXPECT_NEAR(less_music.amplitude_at(low) / full.amplitude_at(low), 0.25, 0.01);
    EXPECT_NEAR(less_music.amplitude_at(beep) / full.amplitude_at(beep), 1, 0.01);
    EXPECT_NEAR(no_effects.amplitude_at(low) / full.amplitude_at(low), 0.25, 0.01);
    EXPECT_LT(no_effects.amplitude_at(beep), 0.001);
}

TEST_F(Mixing, MutedIsSilentFromTheFirstSample) {
    mixer.set_music_volume(-1);
    mixer.set_effects_volume(std::nanf(""));
    mixer.play_music("low");
    mixer.play("beep");

    EXPECT_EQ(record(mixer, 0.2).peak(), 0);
}

TEST_F(Mixing, MusicLoopsAndAnEffectDoesNot) {
    mixer.play_music("low");
    mixer.play("beep");
    record(mixer, 4.5);
    const Recording later = listen();

    EXPECT_GT(later.amplitude_at(low), 0.1);
    EXPECT_LT(later.amplitude_at(beep), 0.001);
}

TEST_F(Mixing, OneTuneFadesOutBeforeTheNextBegins) {
    mixer.play_music("low");
    const Recording before = listen();
    mixer.play_music("high");
    const Recording change = record(mixer, 1);

    EXPECT_NEAR(change.between(0.2, 0.3).rms() / before.rms(), 0.5, 0.05);
    EXPECT_LT(change.between(0, 0.45).amplitude_at(high), 0.001);
    EXPECT_NEAR(change.between(0.6, 1).frequency(), high, 1);

    mixer.play_music("");
    EXPECT_EQ(record(mixer, 1).between(0.6, 1).peak(), 0);
}

TEST_F(Mixing, AskingForThePlayingTuneChangesNothing) {
    mixer.play_music("low");
    const Recording before = listen();
    mixer.play_music("low");

    EXPECT_NEAR(listen().rms(), before.rms(), 0.001);
    EXPECT_EQ(mixer.music(), "low");
}

TEST_F(Mixing, ATuneAskedForEarlyStartsOnceItIsLoaded) {
    mixer.play_music("late");
    EXPECT_EQ(listen().peak(), 0);

    ASSERT_TRUE(mixer.load("late", held("A4", "triangle", "kind music")));
    EXPECT_NEAR(listen().frequency(), 440, 1);
}

TEST_F(Mixing, MusicGivesWayToAJingleAndComesBack) {
    mixer.play_music("low");
    const double before = listen().amplitude_at(low);
    mixer.play("jingle");
    EXPECT_LT(listen().amplitude_at(low), before / 10);

    record(mixer, 3.6);
    EXPECT_NEAR(listen().amplitude_at(low), before, 0.01);
}

TEST_F(Mixing, EffectsDoNotPileUpWhileTheDeviceIsSuspended) {
    for (int press = 0; press < 50; ++press) {
        mixer.play("beep");
    }
    EXPECT_EQ(record(mixer, 0.2).samples, sound_of(held("B5"), 0.2).samples);
}

TEST_F(Mixing, AHeapOfLoudEffectsIsLimitedBelowFullScale) {
    ASSERT_TRUE(mixer.load("loud", held("C3+G3+C4+E4!", "pulse volume=1")));
    float peak = 0;
    for (int press = 0; press < 40; ++press) {
        mixer.play("loud");
        peak = std::max(peak, record(mixer, 0.01).peak());
    }
    EXPECT_GT(peak, 0.9F);
    EXPECT_LT(peak, 1.0F);
}

TEST_F(Mixing, TheDevicesBufferSizeChangesNothing) {
    const Recording whole = sound_of(held("B5"), 0.1);
    mixer.play("beep");
    std::vector<float> pieces(whole.samples.size());
    for (std::size_t done = 0, size = 1; done < pieces.size(); done += size, size += 7) {
        size = std::min(size, pieces.size() - done);
        mixer.fill(std::span(pieces).subspan(done, size));
    }
    EXPECT_EQ(pieces, whole.samples);
}

TEST_F(Mixing, ScoresCanBeReplacedAndPlayedWhileAnotherThreadFills) {
    float peak = 0;
    std::thread device([this, &peak] {
        for (int buffer = 0; buffer < 300; ++buffer) {
            peak = std::max(peak, record(mixer, 0.005).peak());
        }
    });
    for (int frame = 0; frame < 300; ++frame) {
        EXPECT_TRUE(mixer.load("beep", held("B5")));
        mixer.play("beep");
        mixer.play_music(frame % 2 == 0 ? "low" : "high");
    }
    device.join();
    record(mixer, 2.3);
    mixer.play_music("low");
    record(mixer, 0.6);

    EXPECT_LT(peak, 1.0F);
    EXPECT_NEAR(listen().frequency(), low, 1);
}

} // namespace
} // namespace chalkade::test
