#include "client/gfx/particles.hpp"
#include "common/core/text.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

using Lines = std::vector<std::string>;

Wrapped wrap_monospaced(std::string_view text, float columns) {
    return wrap_text(to_code_points(text), columns, [](char32_t) { return 1.0F; });
}

TEST(Wrapping, BreaksAtSpacesAndLineFeeds) {
    EXPECT_EQ(wrap_monospaced("the cat sat on a mat", 7).lines,
              (Lines{"the cat", "sat on", "a mat"}));
    EXPECT_EQ(wrap_monospaced("one\n\ntwo", 20).lines, (Lines{"one", "", "two"}));
    EXPECT_EQ(wrap_monospaced("", 20).lines, (Lines{""}));
}

TEST(Wrapping, BreaksAfterAHyphenInAWordButNotInANumber) {
    EXPECT_EQ(wrap_monospaced("a non-living", 8).lines, (Lines{"a non-", "living"}));
    EXPECT_EQ(wrap_monospaced("is 12-15", 6).lines, (Lines{"is", "12-15"}));
}

TEST(Wrapping, KeepsANumberWithANoBreakSpaceTogether) {
    EXPECT_EQ(wrap_monospaced("is 10\u00A0000", 7).lines, (Lines{"is", "10\u00A0000"}));
}

TEST(Wrapping, CutsAWordThatIsTooLongByCharactersAndNotByBytes) {
    EXPECT_EQ(wrap_monospaced("jäääär", 4).lines, (Lines{"jäää", "är"}));
}

TEST(Wrapping, LosesNoCharacterAndOverflowsNoLine) {
    Random random(7);
    const std::u32string alphabet = U"abõž-  \n";
    const auto without_blanks = [](std::string text) {
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
        return text;
    };
    for (int round = 0; round < 300; ++round) {
        std::u32string text(random.below(60), U' ');
        for (char32_t& character : text) {
            character = random.pick(alphabet);
        }
        const std::uint32_t columns = 1 + random.below(12);
        std::string joined;
        for (const std::string& line :
             wrap_monospaced(to_utf8(text), static_cast<float>(columns)).lines) {
            EXPECT_LE(count_characters(line), columns);
            joined += line;
        }
        EXPECT_EQ(without_blanks(joined), without_blanks(to_utf8(text)));
    }
}

TEST(Fonts, CoverLatinVietnameseGreekCyrillicAndSchoolMaths) {
    test::Headless client;
    const std::u32string wanted = U"õäöüšžÕÄÖÜŠŽ„“”’…°€£ Tiếng Việt ữỡặ Ελληνικά ωΩ Кириллица ґїё "
                                  U"−×÷·±≠≈≤≥√π∞²³½¾∠⊥∥∈∪∩→\u00A0";
    client.fonts.width(wanted, false);
    client.fonts.width(wanted, true);
    client.assets.deliver();

    for (const char32_t character : wanted) {
        EXPECT_TRUE(client.fonts.covers(character)) << to_utf8(std::u32string(1, character));
    }
}

TEST(Fonts, FetchTheFallbackOnlyWhenATextNeedsIt) {
    test::Headless client;
    client.fonts.width(U"Öösel sõi mäger žürii šokolaadi: 3 × 4 − 2 · 1 ÷ 5 €", true);
    EXPECT_EQ(client.assets.asked_for.size(), 2U);

    client.fonts.width(U"λόγος", true);
    EXPECT_EQ(client.assets.asked_for.back(), "fonts/DejaVuSans-Bold.ttf");
}

TEST(Canvas, DrawsEveryLetterEvenWhenTheGlyphSheetFillsInMidFrame) {
    test::Headless client;
    const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::size_t drawn = 0;
    client.canvas.begin({1280, 720, 1});
    for (int size = 280; size < 300; ++size) {
        for (const char letter : letters) {
            client.canvas.text({&letter, 1}, {600, 300}, {static_cast<float>(size)});
            ++drawn;
        }
    }
    client.canvas.end();

    EXPECT_EQ(client.gpu.vertices.size(), drawn * 4);
    EXPECT_GT(client.canvas.draw_calls(), 1);
    EXPECT_FALSE(client.gpu.glyph_off_sheet);
}

TEST(Canvas, DrawsAThousandSpritesWithShapesAndTextInOneCall) {
    test::Headless client;
    client.assets.made_up["art/toy.atlas"] =
        "chalkade-atlas 1 2 smooth\npage toy-1.png\nsprite toy/ball 8 8 64 32\n";
    EXPECT_FALSE(client.art.ready("toy"));
    client.assets.deliver();
    ASSERT_TRUE(client.art.ready("toy"));

    client.canvas.begin({1280, 720, 1});
    for (int count = 0; count < 1000; ++count) {
        client.canvas.sprite("toy/ball", {100, 100});
        client.canvas.circle({100, 120}, 8, black);
        client.canvas.text("7", {100, 80}, {});
    }
    client.canvas.end();

    EXPECT_EQ(client.canvas.draw_calls(), 1);
    EXPECT_EQ(client.gpu.vertices.size(), 3000U * 4);
    EXPECT_EQ(client.gpu.vertices[0].position, (Vec2{84, 92}));
}

TEST(Canvas, MagnifiesALargeWindowAndNeverShrinksASmallOne) {
    test::Headless client;
    client.canvas.begin({1920, 1080, 1});
    EXPECT_EQ(client.canvas.bounds(), (Rect{0, 0, 1280, 720}));
    client.canvas.begin({720, 1280, 2});
    EXPECT_EQ(client.canvas.bounds(), (Rect{0, 0, 360, 640}));
}

TEST(Art, ReportsASetThatCannotBeLoadedAndStopsWaiting) {
    test::Headless client;
    client.art.ready("absent");
    client.assets.deliver();

    EXPECT_TRUE(client.art.ready("absent"));
    EXPECT_EQ(client.art.take_failure().value().code, "file_missing");
}

TEST(Art, NeverTurnsAnIconNameIntoAnotherPath) {
    test::Headless client;
    client.assets.asked_for.clear();

    EXPECT_TRUE(client.art.icon("../fonts/x").missing);
    EXPECT_TRUE(client.assets.asked_for.empty());
}

TEST(Art, AsksAgainForAPictureThatFailedButNotForEver) {
    test::Headless client;
    const auto show = [&](const char* id, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            client.art.picture_file(id);
            client.assets.deliver();
            client.art.tidy();
        }
        return client.art.picture_file(id).missing;
    };
    client.assets.pictures_fail = true;
    client.assets.asked_for.clear();

    EXPECT_TRUE(show("lost", 5000));
    EXPECT_EQ(client.assets.asked_for.size(), 10U);
    EXPECT_TRUE(show("late", 10));
    client.assets.pictures_fail = false;
    EXPECT_FALSE(show("late", 200));
}

TEST(Art, FreesIconsThatAreNoLongerShown) {
    test::Headless client;
    for (int question = 0; question < 300; ++question) {
        client.art.icon("icon-" + std::to_string(question));
        client.assets.deliver();
        client.art.tidy();
    }
    EXPECT_LE(client.gpu.live_textures, 65);
}

TEST(Particles, AreBoundedAndDieAway) {
    Particles particles;
    particles.emit({.count = 5000, .seconds = 1});
    EXPECT_EQ(particles.count(), Particles::most);

    particles.update(1.3F);
    EXPECT_EQ(particles.count(), 0U);
}

} // namespace
} // namespace chalkade
