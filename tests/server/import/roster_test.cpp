#include "server/import/roster.hpp"

#include "common/core/text.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

using Names = std::vector<std::string>;

/// A label that the teacher should look at ends in "?"; a refusal gives its code.
Names labels(std::string_view list, RosterChoices choices = {}, const Names& in_class = {}) {
    const Result<RosterPreview> preview = preview_roster(list, choices, in_class);
    if (!preview) {
        return {preview.error().code};
    }
    Names found;
    for (const RosterEntry& entry : preview->entries) {
        found.push_back(entry.label + (entry.doubt == RosterEntry::Doubt::none ? "" : "?"));
    }
    return found;
}

TEST(Roster, EveryUsualShapeOfListGivesTheSameLabels) {
    for (const char* list : {
             "Uku Saar\nMaria Kask\nMaria Tamm",
             "Uku\nMaria Kask\n\n  Maria   Tamm  \n",
             "Uku\tSaar\r\nMaria\tKask\r\nMaria\tTamm\r\n",
             "1. Uku Saar\n2) Maria Kask\n3 Maria Tamm",
             "1.\tUku Saar\n2.\tMaria Kask\n3.\tMaria Tamm",
             "• Uku Saar\n- Maria Kask\n* Maria Tamm",
             "Saar, Uku\nKask, Maria\nTamm, Maria",
             "Uku,Saar\nMaria,Kask\nMaria,Tamm",
             "Uku Saar, Maria Kask, Maria Tamm",
             "1;Uku;Saar;2B;M\n2;Maria;Kask;2B;N\n3;Maria;Tamm;2B;N",
             "Uku Saar\tAnu Saar\nMaria Kask\tEve Kask\nMaria Tamm\tIvo Tamm",
             "sep=;\nPerekonnanimi;Eesnimi\nSaar;Uku\nKask;Maria\nTamm;Maria",
             "Last name, First name\nSaar, Uku\nKask, Maria\nTamm, Maria",
             "ID,Student name,Email\n7,\"Saar, Uku\",u@x\n8,\"Kask, Maria\",m@x\n9,\"Tamm, "
             "Maria\",",
             "2B nimekiri\nNr\tÕpilase nimi\n1\tUku Saar\n2\tMaria Kask\n3\tMaria Tamm",
         }) {
        EXPECT_EQ(labels(list), Names({"Uku", "Maria K.", "Maria T."})) << list;
    }
}

TEST(Roster, OneLetterIsAnInitialOrAGenderInAnyAlphabet) {
    EXPECT_EQ(labels("Mari K\nUku Õ"), Names({"Mari K", "Uku Õ"}));
    EXPECT_EQ(labels("Ж;Анна;Орлова\nМ;Иван;Петров"), Names({"Анна", "Иван"}));
}

TEST(Roster, LettersSurviveEachEncodingAndAWorkbook) {
    const Names expected = {"Õie", "Jüri", "Šarlote"};
    std::string utf16 = "\xFF\xFE";
    for (const char32_t point : to_code_points("Õie\tKask\r\nJüri\tMägi\r\nŠarlote\tSaar\r\n")) {
        utf16 += {static_cast<char>(point & 0xFF), static_cast<char>(point >> 8)};
    }
    const std::string rows = test::sheet_rows({{"Nr", "Perenimi", "Eesnimi"},
                                               {"1", "Kask", "Õie"},
                                               {"2", "Mägi", "Jüri"},
                                               {"3", "Saar", "Šarlote"}},
                                              3);

    EXPECT_EQ(labels("\uFEFFO\u0303ie\n\u202AJüri\u202C\nŠarlote"), expected);
    EXPECT_EQ(labels(utf16), expected);
    EXPECT_EQ(labels("\xD5ie;Kask\nJ\xFCri;M\xE4gi\n\x8A"
                     "arlote;Saar"),
              expected);
    EXPECT_EQ(labels("\xD5ie;Kask\nJ\xFCri;M\xE4gi\n\xD0"
                     "arlote;Saar"),
              expected);
    EXPECT_EQ(labels(test::xlsx_file({{"Empty", ""}, {"2B", rows}})), expected);
}

TEST(Roster, NoRealNameIsFilteredOrTakenForAHeading) {
    EXPECT_EQ(labels("Uku\nDick\nNo\nNr\nO\n王芳\nMari Liis\nAnna-Liisa"),
              Names({"Uku", "Dick", "No", "Nr", "O", "王芳", "Mari Liis", "Anna-Liisa"}));
    EXPECT_EQ(labels("Uku\tLast\nAnna\tFirst"), Names({"Uku", "Anna"}));
    EXPECT_EQ(labels("Uku\nNimi\nAnna"), Names({"Uku", "Nimi", "Anna"}));
    EXPECT_EQ(labels("Nimi\nUku", {.no_heading = true}), Names({"Nimi", "Uku"}));
    EXPECT_EQ(preview_roster("Nimi\nUku", {}, {})->headings, Names({"Nimi"}));
}

TEST(Roster, NamesakesGetAsMuchOfTheSurnameAsTellsThemApart) {
    EXPECT_EQ(labels("Maria Kask\nMaria Kuusk\nMaria Õun\nJan van der Berg"),
              Names({"Maria Ka.", "Maria Ku.", "Maria Õ.", "Jan"}));
    EXPECT_EQ(labels("Maria Tamm\nMaria Tamme"), Names({"Maria Tamm", "Maria Tamme"}));
    EXPECT_EQ(labels("Maria K.\nMaria T\nUku Saar"), Names({"Maria K.", "Maria T", "Uku"}));
}

TEST(Roster, NamesakesThatNothingTellsApartAreNumberedAndShown) {
    EXPECT_EQ(labels("Maria\nUku\nmaria\nMaria 2"),
              Names({"Maria?", "Uku", "maria 3?", "Maria 2"}));
    EXPECT_EQ(labels("Maria Kask\nMaria Kask"), Names({"Maria K.?", "Maria K. 2?"}));
}

TEST(Roster, TheTeacherCanSayThatSurnamesComeFirst) {
    for (const char* list : {"Saar Uku\nKask Mari Liis", "Saar;Uku\nKask;Mari Liis"}) {
        EXPECT_TRUE(preview_roster(list, {}, {})->order_unknown);
        EXPECT_EQ(labels(list, {.surname_first = true}), Names({"Uku", "Mari Liis"}));
    }
    EXPECT_FALSE(preview_roster("Saar, Uku", {}, {})->order_unknown);
}

TEST(Roster, APupilWhoMayBeInTheClassAlreadyIsShown) {
    EXPECT_EQ(labels("Uku Saar\nMaria Kask\nMaria Tamm\nAnna Lepp", {}, {"Uku", "Maria K."}),
              Names({"Uku S.?", "Maria K. 2?", "Maria T.", "Anna"}));
}

TEST(Roster, ALongNameIsShortenedAndKeepsItsInitial) {
    const std::string name = test::repeated("Õ", 30);

    EXPECT_EQ(labels(name + " Kask\n" + name + " Tamm"),
              Names({test::repeated("Õ", 21) + " K.?", test::repeated("Õ", 21) + " T.?"}));
}

TEST(Roster, WhatIsNoClassListIsRefused) {
    EXPECT_EQ(labels(""), Names({"bad_roster"}));
    EXPECT_EQ(labels("Name\n ;; \n"), Names({"bad_roster"}));
    EXPECT_EQ(labels("\"Uku\nAnna"), Names({"bad_roster"}));
    EXPECT_EQ(labels("%PDF-1.7\n"), Names({"unsupported_format"}));
    EXPECT_EQ(labels(test::png_file()), Names({"unsupported_format"}));
    EXPECT_EQ(labels(test::repeated("Uku\n", 501)), Names({"too_many_pupils"}));
    EXPECT_EQ(labels(test::repeated("Uku\n", 500)).back(), "Uku 500?");
}

} // namespace
} // namespace chalkade
