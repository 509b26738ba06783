#include "client/audio/score.hpp"
#include "common/core/random.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace chalkade::audio {
namespace {

const std::string head = "score 1\ntempo 60\nvoice a pulse steps=1 gate=1\n";

std::vector<Note> notes_of(const std::string& part) {
    const Result<Score> score = read_score(head + part);
    EXPECT_TRUE(score) << score.error().message;
    return score ? score->notes : std::vector<Note>{};
}

TEST(Score, NoteNamesAreMidiPitches) {
    std::vector<float> pitches;
    for (const Note& note : notes_of("a: A4 C4 F#5 Bb2 B3 C0 # a comment")) {
        pitches.push_back(note.pitch);
    }
    EXPECT_EQ(pitches, (std::vector<float>{69, 60, 78, 46, 59, 12}));
}

TEST(Score, HoldsLengthenAndRestsWaitAcrossLines) {
    const auto notes = notes_of("a: C4 - . D4 |\r\n\r\na: - - E4");

    ASSERT_EQ(notes.size(), 3U);
    EXPECT_EQ(notes[0].length, 2);
    EXPECT_EQ(notes[1].start, 3);
    EXPECT_EQ(notes[1].length, 3);
    EXPECT_EQ(notes[2].start, 6);
}

TEST(Score, ChordsSlidesAccentsAndRepeatedBars) {
    const auto notes = notes_of("a: C4+E4! G4>G5? . . | % |");

    ASSERT_EQ(notes.size(), 6U);
    EXPECT_EQ(notes[1].start, 0);
    EXPECT_GT(notes[1].loudness, 1);
    EXPECT_EQ(notes[2].end_pitch, 79);
    EXPECT_LT(notes[2].loudness, 1);
    EXPECT_EQ(notes[5].start, 5);
}

TEST(Score, ACrowdStraysOnlyAsFarAsItIsTold) {
    const auto notes = notes_of("voice b noise crowd=8 scatter=0.2 spread=3\nb: A4");

    ASSERT_EQ(notes.size(), 8U);
    EXPECT_LT(notes.front().start, notes.back().start);
    for (const Note& note : notes) {
        EXPECT_LE(note.start, 0.2);
        EXPECT_NEAR(note.pitch, 69, 3);
    }
}

TEST(Score, AnErrorNamesItsLineAndCause) {
    const std::string music = "score 1\nkind music\nvoice a bell steps=1\nvoice b bell steps=1\n";
    const std::pair<std::string, std::string> cases[] = {
        {"", "line 1: The score has no notes."},
        {"\ntempo 90", "line 2: A score starts with its version"},
        {"score 1\ntempo fast", R"(line 2: "tempo" takes a number from 30 to 600, not "fast".)"},
        {"score 1\nbeats 2.5", R"(line 2: "beats" takes a whole number)"},
        {"score 1\nkind opera", R"(line 2: "opera" is no kind of score.)"},
        {"score 1\nspeed 3", "line 2: A line starts with"},
        {head + "tempo 90", R"(line 4: "tempo" takes one value, and comes before the voices.)"},
        {"score 1\nblend", R"(line 2: "blend" takes one value)"},
        {"score 1\nblend other\nvoice a bell\na: C4", "line 4: Only music can blend."},
        {head + "voice b", "line 4: A voice needs a name and a wave"},
        {head + "voice b harp", R"(line 4: "harp" is no wave.)"},
        {head + "voice b bell loud=1", R"(line 4: "loud=1" is no setting)"},
        {head + "voice b bell attack=0", R"(line 4: "attack" takes a number from 0.001 to 5)"},
        {head + "voice a bell", R"(line 4: There is already a voice called "a".)"},
        {head + "b: C4", R"(line 4: No voice called "b")"},
        {head + "a: C4\na: H4", R"(line 5: "H4" is no note.)"},
        {head + "a: C4+", R"(line 4: "C4+" is no note.)"},
        {head + "a: . -", R"(line 4: A "-" holds a note)"},
        {head + "a: C4 %", R"(line 4: A "%" repeats a bar)"},
        {head + "a: C4 . . . | C4 . . |", "line 4: Bar 2 has 3 steps, but needs 4."},
        {music + "a: C4", R"(line 5: Music loops, but the part "a" ends inside a bar.)"},
        {music + "a: C4 . . . %\nb: C4 . . .", R"(line 6: Music loops, but the parts "a" and "b")"},
    };
    for (const auto& [text, message] : cases) {
        const Result<Score> score = read_score(text);
        ASSERT_FALSE(score) << text;
        EXPECT_EQ(score.error().code, "bad_score");
        EXPECT_EQ(score.error().message.substr(0, message.size()), message);
    }
}

TEST(Score, ANewerVersionAsksForAnUpdate) {
    EXPECT_EQ(read_score("score 2\nanything").error().code, "score_too_new");
}

TEST(Score, DamagedTextIsReadOrRefusedByLine) {
    const std::string whole = head + "voice b noise crowd=2\na: C4+E4! - G4>G5? . | % |\nb: C8 .";
    const std::string marks = " \n#:=+>|%-.!?bC09\xFF";
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text = whole;
        for (int edit = 0; edit < 2; ++edit) {
            const std::uint32_t place = random.below(static_cast<std::uint32_t>(text.size()));
            text[place] = random.pick(marks);
        }
        const Result<Score> score = read_score(text);
        if (score) {
            ASSERT_TRUE(std::isfinite(score->seconds) && score->seconds > 0) << text;
        } else {
            ASSERT_EQ(score.error().message.substr(0, 5), "line ") << text;
        }
    }
}

} // namespace
} // namespace chalkade::audio
