#include "client/shell/question/picture.hpp"
#include "client/shell/question/spoken_text.hpp"
#include "client/shell/settings/preferences.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

using Kind = PictureItem::Kind;
using Phrases = std::vector<std::string>;

TEST(Preferences, TheFirstVersionOfTheFileOpens) {
    const Preferences expected{
        20, 0, 150, true, true, "et", "school:8080", {{"school:8080", "123456", "Õie", "secret"}}};

    EXPECT_EQ(*decode_preferences(R"({"version": 1, "music_percent": 20, "effects_percent": 0,
        "text_percent": 150, "reduced_motion": true, "read_aloud": true, "language": "et",
        "server": "school:8080",
        "seats": [{"server": "school:8080", "code": "123456", "name": "Õie", "token": "secret"}]})"),
              expected);
    EXPECT_EQ(*decode_preferences(encode_preferences(expected)), expected);
}

TEST(Preferences, OddValuesFallBackOneByOne) {
    const Preferences read = *decode_preferences(R"({"version": 1, "music_percent": "loud",
        "effects_percent": -4, "text_percent": 1e99, "language": "../x", "seats": [7, {}]})");

    EXPECT_EQ(read, (Preferences{.effects_percent = 0, .text_percent = 200}));
}

TEST(Preferences, DamagedAndNewerFilesAreToldApart) {
    for (const char* text : {"", "{", "[]", "7", "{}", R"({"version": "1"})"}) {
        EXPECT_EQ(decode_preferences(text).error().code, "settings_damaged") << text;
    }
    EXPECT_EQ(decode_preferences(R"({"version": 2})").error().code, "settings_too_new");
}

TEST(Preferences, ATokenServesOnlyItsOwnServerCodeAndName) {
    Preferences preferences;
    preferences.keep_seat({"school", "123456", "Mari", "hers"});
    preferences.keep_seat({"school", "123456", "Jaan", "his"});

    ASSERT_NE(preferences.seat_for({"school", "123456", "mari"}), nullptr);
    EXPECT_EQ(preferences.seat_for({"school", "123456", "mari"})->token, "hers");
    EXPECT_EQ(preferences.seat_for({"school", "123456", "Kati"}), nullptr);
    EXPECT_EQ(preferences.seat_for({"school", "654321", "Mari"}), nullptr);
    EXPECT_EQ(preferences.seat_for({"elsewhere", "123456", "Mari"}), nullptr);

    preferences.forget_room({"school", "123456"});
    EXPECT_TRUE(preferences.seats.empty());
}

TEST(Pictures, TheNotationNamesIconsGroupsAndFigures) {
    EXPECT_EQ(parse_picture("dog-face red-apple*7  clock:3:05"),
              (Picture{{Kind::icon, "dog-face", 1},
                       {Kind::icon, "red-apple", 7},
                       {Kind::clock, "", 3, 5}}));
    EXPECT_EQ(parse_picture("shape:hexagon fraction:3:4 rectangle:6:2"),
              (Picture{{Kind::shape, "hexagon"},
                       {Kind::fraction, "", 3, 4},
                       {Kind::rectangle, "", 6, 2}}));
    EXPECT_EQ(parse_picture(""), Picture{});
}

TEST(Pictures, WhatCannotBeDrawnIsKeptAsWritten) {
    for (const char* item :
         {"egg*21", "egg*-1", "egg*", "clock:3:60", "clock:3", "fraction:5:4", "fraction:0:0",
          "rectangle:0:2", "shape:blob", "rectangle:99999999999:1"}) {
        EXPECT_EQ(parse_picture(item), (Picture{{Kind::unknown, item}}));
    }
}

TEST(Pictures, GroupsAreLaidOutInFives) {
    EXPECT_FLOAT_EQ(proportions_of(parse_picture("egg*3")), 3);
    EXPECT_FLOAT_EQ(proportions_of(parse_picture("egg*7")), 5.0F / 2);
    EXPECT_FLOAT_EQ(proportions_of(parse_picture("egg*20")), 5.0F / 4);
}

TEST(SpokenText, AGapIsAPause) {
    EXPECT_EQ(spoken_phrases("The ___ barks.", "en"), (Phrases{"The", "barks."}));
    EXPECT_EQ(spoken_phrases("p_____g", "en"), (Phrases{"p", "g"}));
}

TEST(SpokenText, SignsAreSaidInTheQuestionsLanguage) {
    EXPECT_EQ(spoken_phrases("12 : 3 = ___", "et").at(0), "12 jagatud 3 võrdub");
    EXPECT_EQ(spoken_phrases("9 − 2 × 3 at 4:30", "en"), Phrases{"9 minus 2 times 3 at 4:30"});
}

} // namespace
} // namespace chalkade
