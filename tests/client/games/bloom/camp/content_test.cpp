#include "common/games/bloom/level/level.hpp"
#include "server/files/files.hpp"
#include "tests/client/headless/headless.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom::camp {
namespace {

namespace fs = std::filesystem;

std::string first_level_where(const std::function<bool(const Level&)>& holds) {
    for (std::int32_t number = 1; number < level_count; ++number) {
        const fs::path file =
            test::source_folder() / "assets/content/bloom/levels" / (level_id(number) + ".json");
        if (holds(*parse_level(*read_file(file)))) {
            return level_id(number);
        }
    }
    return "none";
}

std::string first_level_with(TowerKind kind) {
    return first_level_where([kind](const Level& level) {
        return std::count(level.tray.begin(), level.tray.end(), kind) > 0;
    });
}

TEST(CampContent, ResearchNamesTheFirstLevelWhereItCanBeUsed) {
    const std::string elements = first_level_where([](const Level& each) { return each.upgrades; });
    const std::map<std::string, std::string> firsts{
        {"beam_tower", first_level_with(TowerKind::beam)},
        {"mist_tower", first_level_with(TowerKind::mist)},
        {"fire", elements},
        {"ice", elements},
        {"spark", elements}};
    for (const std::string language : {"en", "et"}) {
        const Translator tr = test::built_translator(language);
        for (const auto& [research, level] : firsts) {
            EXPECT_TRUE(tr("bloom_camp.research_hint." + research).ends_with(level + "."))
                << research << " is first used in " << level;
        }
    }
}

/// A sprite that is missing draws nothing, and nothing else would tell.
TEST(CampContent, EverySpriteThatTheCampNamesInFullExists) {
    int sprites = 0;
    for (const auto& source :
         fs::directory_iterator(test::source_folder() / "client/games/bloom/camp")) {
        const std::string code = *read_file(source);
        const std::string opening = "\"bloom/";
        for (std::size_t at = code.find(opening); at != std::string::npos;
             at = code.find(opening, at + 1)) {
            const std::string name = code.substr(at + 1, code.find('"', at + 1) - at - 1);
            const bool sound = std::count(name.begin(), name.end(), '/') == 1;
            if (!sound && !name.ends_with('_') && !name.ends_with('/')) {
                ++sprites;
                EXPECT_TRUE(fs::exists(test::source_folder() / "assets/art" / (name + ".svg")))
                    << name;
            }
        }
    }
    EXPECT_GT(sprites, 50);
}

} // namespace
} // namespace chalkade::bloom::camp
