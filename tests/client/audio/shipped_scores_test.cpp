#include "client/audio/score.hpp"
#include "client/audio/score_index.hpp"
#include "server/files/files.hpp"
#include "tests/client/audio/recording.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace chalkade::test {
namespace {

using audio::Note;
using audio::Score;
using audio::ScoreKind;

/// Where the mixer starts to limit. A score that stays below it is heard as written.
constexpr float limiter_knee = 0.7F;
constexpr double longest_ring_seconds = 3;

std::string asset(std::string_view path) {
    return *read_file(build_folder() / "share/chalkade" / path);
}

std::vector<std::string> shipped(std::string_view folder = "") {
    return score_names(asset(score_index_path), folder);
}

Score score_of(const std::string& name) {
    Result<Score> score = audio::read_score(asset(score_path(name)));
    if (!score) {
        throw std::runtime_error(name + ", " + score.error().message);
    }
    return *score;
}

std::vector<std::string> shipped_tunes() {
    std::vector<std::string> tunes = shipped();
    std::erase_if(tunes, [](const auto& name) { return score_of(name).kind != ScoreKind::music; });
    return tunes;
}

/// A tune goes once round and a little further. The file is left for anyone who wants to listen.
Recording render(const std::string& name) {
    const Score score = score_of(name);
    Mixer mixer(usual_rate);
    EXPECT_TRUE(mixer.load(name, asset(score_path(name))));
    if (score.kind == ScoreKind::music) {
        mixer.play_music(name);
    } else {
        mixer.play(name);
    }
    Recording recording = record(mixer, score.seconds + longest_ring_seconds);
    const std::filesystem::path file = build_folder() / "sounds" / (name + ".wav");
    std::filesystem::create_directories(file.parent_path());
    EXPECT_TRUE(replace_file(file, recording.wav()));
    return recording;
}

double bar_seconds(const Score& score) {
    return score.beat_seconds * score.beats_per_bar;
}

/// The pitches of one part in some bars, counted from 0.
std::vector<float> pitches(const Score& score, std::string_view part, int from_bar, int to_bar) {
    std::vector<float> found;
    for (const Note& note : score.notes) {
        const double bar = note.start / bar_seconds(score) + 1e-6;
        if (score.voices[note.voice].name == part && bar >= from_bar && bar < to_bar) {
            found.push_back(note.pitch);
        }
    }
    return found;
}

TEST(ShippedScores, TheIndexListsEverySoundOfTheShellAndOfClassroomDoors) {
    EXPECT_EQ(shipped("shell"),
              (std::vector<std::string>{"shell/cancel", "shell/confirm", "shell/error",
                                        "shell/joined", "shell/select", "shell/title"}));
    EXPECT_EQ(shipped("doors"),
              (std::vector<std::string>{
                  "doors/board_press", "doors/buy", "doors/cheer", "doors/coin", "doors/door_open",
                  "doors/footstep", "doors/out_of_lives", "doors/promotion", "doors/result_1",
                  "doors/result_2", "doors/result_3", "doors/result_4", "doors/result_5",
                  "doors/right", "doors/solving", "doors/wrong"}));
    EXPECT_TRUE(shipped("door").empty());
    for (const char* name : {"shell/title", "doors/solving"}) {
        EXPECT_EQ(score_of(name).kind, ScoreKind::music) << name;
    }
}

TEST(ShippedScores, TheIndexListsEverySoundOfBloom) {
    EXPECT_EQ(shipped("bloom"),
              (std::vector<std::string>{
                  "bloom/battle",     "bloom/beam",       "bloom/bees",    "bloom/bite",
                  "bloom/boom",       "bloom/boss",       "bloom/break",   "bloom/buy",
                  "bloom/combo",      "bloom/defeat",     "bloom/harvest", "bloom/herbicide",
                  "bloom/hurt",       "bloom/lose",       "bloom/menu",    "bloom/mist",
                  "bloom/pesticide",  "bloom/planning",   "bloom/pling",   "bloom/purify",
                  "bloom/remove",     "bloom/repair",     "bloom/right",   "bloom/screech",
                  "bloom/shot",       "bloom/spark",      "bloom/star",    "bloom/thump",
                  "bloom/tick",       "bloom/tornado",    "bloom/trap",    "bloom/upgrade",
                  "bloom/wave_clear", "bloom/wave_start", "bloom/win",     "bloom/wrong"}));
    for (const char* name : {"bloom/menu", "bloom/planning", "bloom/battle"}) {
        EXPECT_EQ(score_of(name).kind, ScoreKind::music) << name;
    }
}

TEST(ShippedScores, TheIndexListsEverySoundOfJust5MoreMinutes) {
    EXPECT_EQ(shipped("pizza"),
              (std::vector<std::string>{
                  "pizza/arc",       "pizza/battle_1",      "pizza/battle_2", "pizza/battle_3",
                  "pizza/battle_4",  "pizza/battle_5",      "pizza/blocked",  "pizza/cancel",
                  "pizza/cast_bolt", "pizza/cast_cutter",   "pizza/cast_fan", "pizza/cast_lance",
                  "pizza/coin_1",    "pizza/coin_2",        "pizza/coin_3",   "pizza/coin_4",
                  "pizza/coin_5",    "pizza/confirm",       "pizza/dash",     "pizza/defeat",
                  "pizza/explosion", "pizza/fell",          "pizza/fragment", "pizza/heart",
                  "pizza/hit",       "pizza/hurt",          "pizza/learn",    "pizza/lose",
                  "pizza/menu",      "pizza/meteor",        "pizza/minute",   "pizza/nova",
                  "pizza/page",      "pizza/pick",          "pizza/revived",  "pizza/right",
                  "pizza/select",    "pizza/signal",        "pizza/spit",     "pizza/story_happy",
                  "pizza/story_sad", "pizza/story_serious", "pizza/summon",   "pizza/teleport",
                  "pizza/tick",      "pizza/upgrade",       "pizza/win",      "pizza/wrong"}));
    for (const char* name :
         {"pizza/menu", "pizza/story_serious", "pizza/story_happy", "pizza/story_sad"}) {
        EXPECT_EQ(score_of(name).kind, ScoreKind::music) << name;
    }
}

TEST(ShippedScores, TheIndexListsEverySoundOfTheHauntedHotel) {
    EXPECT_EQ(shipped("hotel"),
              (std::vector<std::string>{
                  "hotel/bag",     "hotel/bark",          "hotel/bounce",    "hotel/bush",
                  "hotel/deliver", "hotel/game_over",     "hotel/hurry",     "hotel/jump",
                  "hotel/kick",    "hotel/knock",         "hotel/land",      "hotel/menu",
                  "hotel/pickup",  "hotel/power_appears", "hotel/power_bad", "hotel/power_good",
                  "hotel/right",   "hotel/rounds",        "hotel/shield",    "hotel/skull",
                  "hotel/step",    "hotel/talk",          "hotel/thrown",    "hotel/thud",
                  "hotel/tick",    "hotel/tip",           "hotel/trapdoor",  "hotel/uniform",
                  "hotel/wake",    "hotel/wanderer",      "hotel/whisper",   "hotel/win",
                  "hotel/wrong"}));
    for (const char* name : {"hotel/menu", "hotel/rounds", "hotel/hurry"}) {
        EXPECT_EQ(score_of(name).kind, ScoreKind::music) << name;
    }
}

TEST(ShippedScores, AScoreThatBlendsNamesATuneOfItsOwnTempoAndLength) {
    EXPECT_EQ(score_of("bloom/battle").blend, "bloom/planning");
    for (const std::string& name : shipped_tunes()) {
        const Score score = score_of(name);
        if (!score.blend.empty()) {
            EXPECT_EQ(score_of(score.blend).beat_seconds, score.beat_seconds) << name;
            EXPECT_EQ(score_of(score.blend).seconds, score.seconds) << name;
        }
    }
}

TEST(ShippedScores, BloomsBattleIsItsPlanningTuneMadeBusier) {
    const Score planning = score_of("bloom/planning");
    const Score battle = score_of("bloom/battle");
    const auto outline = [](const Score& score, int bar) {
        std::vector<float> melody = pitches(score, "melody", bar, bar + 1);
        melody.erase(std::unique(melody.begin(), melody.end()), melody.end());
        return melody;
    };

    for (int bar = 0; bar < std::lround(planning.seconds / bar_seconds(planning)); ++bar) {
        EXPECT_EQ(outline(battle, bar), outline(planning, bar)) << "bar " << bar + 1;
    }
    EXPECT_GT(battle.notes.size(), 2 * planning.notes.size());
}

TEST(ShippedScores, BloomsFrequentSoundsAreShortAndSoft) {
    for (const char* name : {"bloom/shot", "bloom/hurt", "bloom/pling", "bloom/bite"}) {
        const Recording sound = render(name);

        EXPECT_LT(sound.peak(), 0.15F) << name;
        EXPECT_LT(sound.between(0.25, sound.seconds()).peak(), 0.001F) << name;
    }
}

TEST(ShippedScores, EachMinuteOfThePizzaBattleBlendsIntoABusierOne) {
    for (int minute = 1; minute < 5; ++minute) {
        const std::string name = "pizza/battle_" + std::to_string(minute);
        const Score calmer = score_of(name);
        const Score busier = score_of("pizza/battle_" + std::to_string(minute + 1));

        EXPECT_EQ(busier.blend, name);
        EXPECT_GT(busier.voices.size(), calmer.voices.size()) << name;
        EXPECT_GT(busier.notes.size(), calmer.notes.size()) << name;
    }
}

TEST(ShippedScores, ThePizzaBattlesFrequentSoundsAreShortAndFarSofterThanBeingHurt) {
    const float hurt = render("pizza/hurt").peak();
    for (const std::string name :
         {"cast_bolt", "cast_fan", "cast_lance", "cast_cutter", "hit", "defeat", "explosion", "arc",
          "coin_1", "coin_2", "coin_3", "coin_4", "coin_5"}) {
        const Recording sound = render("pizza/" + name);

        EXPECT_LT(sound.peak(), 0.15F) << name;
        EXPECT_LT(sound.peak(), hurt / 3) << name;
        EXPECT_LT(sound.between(0.25, sound.seconds()).peak(), 0.001F) << name;
    }
}

TEST(ShippedScores, TheHotelHurriesWithTheSameTunePlayedFaster) {
    const Score rounds = score_of("hotel/rounds");
    const Score hurry = score_of("hotel/hurry");

    EXPECT_EQ(pitches(hurry, "melody", 0, 32), pitches(rounds, "melody", 0, 32));
    EXPECT_LT(hurry.beat_seconds, 0.8 * rounds.beat_seconds);
}

TEST(ShippedScores, TheHotelsFrequentSoundsAreShortAndSoft) {
    for (const char* name : {"hotel/step", "hotel/jump", "hotel/land", "hotel/thud"}) {
        const Recording sound = render(name);

        EXPECT_LT(sound.peak(), 0.15F) << name;
        EXPECT_LT(sound.between(0.25, sound.seconds()).peak(), 0.001F) << name;
    }
}

TEST(ShippedScores, EffectsAreNeitherSilentNorClippedAndDieAway) {
    for (const std::string& name : shipped()) {
        if (score_of(name).kind == ScoreKind::music) {
            continue;
        }
        SCOPED_TRACE(name);
        const Recording sound = render(name);

        EXPECT_GT(sound.peak(), 0.1F);
        EXPECT_LT(sound.peak(), limiter_knee);
        EXPECT_GT(sound.between(0, 0.25).peak(), 0.02F) << "it starts late";
        EXPECT_LT(std::abs(sound.mean()), 0.001);
        EXPECT_LT(sound.between(sound.seconds() - 0.1, sound.seconds()).peak(), 0.001F);
    }
}

TEST(ShippedScores, TunesSoundInEveryBarAndLoopWithoutAJumpOrAGap) {
    for (const std::string& name : shipped_tunes()) {
        SCOPED_TRACE(name);
        const Score score = score_of(name);
        const double bar = bar_seconds(score);
        const double end = score.seconds;
        const Recording sound = render(name);

        EXPECT_LT(sound.peak(), limiter_knee);
        float jump_at_bar_lines = 0;
        for (int index = 1; index < std::lround(end / bar); ++index) {
            const double line = index * bar;
            EXPECT_GT(sound.between(line, line + bar).rms(), 0.03) << "bar " << index + 1;
            jump_at_bar_lines =
                std::max(jump_at_bar_lines, sound.between(line - 0.01, line + 0.01).largest_jump());
        }
        EXPECT_LE(sound.between(end - 0.01, end + 0.01).largest_jump(), jump_at_bar_lines);
        EXPECT_GT(sound.between(end - 0.05, end).rms(), 0.002);
        EXPECT_NEAR(sound.between(end, end + 2).rms() / sound.between(0, 2).rms(), 1, 0.1);
    }
}

TEST(ShippedScores, TunesHaveFourPartsAndSixteenBarsWithAContrast) {
    for (const std::string& name : shipped_tunes()) {
        SCOPED_TRACE(name);
        const Score score = score_of(name);
        const auto bars = static_cast<int>(std::lround(score.seconds / bar_seconds(score)));

        EXPECT_GE(bars, 16);
        for (const char* part : {"melody", "bass", "harmony", "rhythm"}) {
            EXPECT_GE(std::ssize(pitches(score, part, 0, bars)), bars) << part;
        }
        std::set<std::vector<float>> openings;
        for (int bar = 0; bar < bars; bar += 8) {
            openings.insert(pitches(score, "bass", bar, bar + 2));
        }
        EXPECT_GE(openings.size(), 2U) << "every section opens on the same chords";
    }
}

TEST(ShippedScores, NoTwoPartsStrikeASemitoneApartOnABeat) {
    for (const std::string& name : shipped()) {
        const Score score = score_of(name);
        std::vector<Note> on_beats = score.notes;
        std::erase_if(on_beats, [&score](const Note& note) {
            const double beat = note.start / score.beat_seconds;
            const audio::Voice& voice = score.voices[note.voice];
            return voice.wave == audio::Wave::noise || voice.spread > 0 ||
                   note.pitch != note.end_pitch || std::abs(beat - std::round(beat)) > 1e-6;
        });
        for (std::size_t first = 0; first < on_beats.size(); ++first) {
            const Note& a = on_beats[first];
            for (const Note& b : std::span(on_beats).subspan(first)) {
                if (b.start - a.start > 1e-6) {
                    break;
                }
                EXPECT_NE(std::lround(std::abs(a.pitch - b.pitch)) % 12, 1)
                    << name << ", beat " << a.start / score.beat_seconds + 1;
            }
        }
    }
}

TEST(ShippedScores, ABetterResultIsALongerAndFullerTune) {
    for (int level = 1; level < 5; ++level) {
        const Score lower = score_of("doors/result_" + std::to_string(level));
        const Score higher = score_of("doors/result_" + std::to_string(level + 1));

        EXPECT_LT(lower.seconds, higher.seconds) << level;
        EXPECT_LT(lower.notes.size(), higher.notes.size()) << level;
    }
}

} // namespace
} // namespace chalkade::test
