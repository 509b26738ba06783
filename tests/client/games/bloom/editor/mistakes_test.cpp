#include "client/games/bloom/editor/mistakes.hpp"
#include "common/games/bloom/level/level.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom::editor {
namespace {

std::string in_estonian(const std::string& file) {
    static const Translator estonian = test::built_translator("et");
    const std::string message = parse_level(file).error().message;
    return mistake_in_words(message, estonian).value_or("English: " + message);
}

TEST(EditorMistakes, AFilesFirstMistakeIsNamedInEstonianWithItsFieldAndNumbers) {
    const std::string open = R"({"version": 1, "road": [], )";
    const std::string aimed = open + R"("aiming": {"modes": [], "slopes": []}, )";
    const std::string sixty = R"({"kind": "bud", "count": 60})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{", "Tasemefail pole korrektne JSON (rida 1)."},
        {std::string(1, '\0'), "Tasemefail pole UTF-8 tekst."},
        {"[]", "Tasemefail peab olema objekt, looksulgudes."},
        {"[[[[[[[[[", "[0][0][0][0][0][0][0][0] on liiga sügaval."},
        {"{}", "version puudub."},
        {R"({"version": 2})", "version on 2, aga see Chalkade loeb tasemeid kuni versioonini 1."},
        {R"({"version": 1, "road": 1})",
         "road peab olema nurksulgudes loend, milles on kuni 40 liiget."},
        {R"({"version": 1, "road": [[3]]})", "road[0] peab olema punkt, näiteks [3, 5]."},
        {R"({"version": 1, "road": [[99, 3]]})",
         "road[0][0] peab olema täisarv vahemikus 0 kuni 20."},
        {open + R"("road": []})", "road on antud kaks korda."},
        {open + R"("my pond": 1})", "my pond pole tuntud väli."},
        {open + R"("title": 1})", "title peab olema jutumärkides tekst."},
        {open + R"("title": "a\nb"})", "title peab olema üks rida, milles on kuni 40 märki."},
        {open + R"("land": "sea"})", "land peab olema üks neist: meadow, marsh, crags."},
        {open + R"("terrain": []})", "terrain peab koosnema 13 reast."},
        {open + R"("terrain": ["", "", "", "", "", "", "", "", "", "", "", "", ""]})",
         "terrain[0] peab koosnema 21 märgist, mis on valitud nende seast: .~#%."},
        {open + R"("aiming": {"modes": [], "slopes": ["x"]}})",
         R"(aiming.slopes[0] peab olema täisarv või jutumärkides murd, näiteks "-1/2", )"
         "mille lugeja ja nimetaja on kuni 8."},
        {aimed + R"("tray": ["drop", "drop"]})", "tray[1] on loendis juba olemas."},
        {aimed + R"("upgrades": 1})", "upgrades peab olema true või false."},
        {aimed + R"("waves": [{"groups": [)" + sixty + ", " + sixty + "]}]}",
         "waves[0].groups[1].count teeb laine suuremaks kui 60 õitsejat."},
    };

    for (const auto& [file, mistake] : cases) {
        EXPECT_EQ(in_estonian(file), mistake);
    }
}

TEST(EditorMistakes, TheSystemsReasonIsLeftAsItIs) {
    EXPECT_FALSE(
        mistake_in_words("Can't read a.json: Permission denied.", test::built_translator("et")));
}

} // namespace
} // namespace chalkade::bloom::editor
