#include "client/games/pizza/look/trimmings.hpp"
#include "server/files/files.hpp"
#include "tests/client/headless/headless.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace chalkade::pizza {
namespace {

namespace fs = std::filesystem;

class PizzaContent : public testing::Test {
protected:
    PizzaContent() {
        client.art.ready("pizza");
        client.art.ready("pizza_story");
        client.assets.deliver();
    }

    template <typename Kind>
    void expect_all(std::uint8_t count, const std::vector<std::string>& endings) {
        for (std::uint8_t number = 0; number < count; ++number) {
            EXPECT_TRUE(client.art.sprite(icon_of(Kind{number}))) << icon_of(Kind{number});
            for (const std::string& ending : endings) {
                EXPECT_TRUE(estonian.has(key_of(Kind{number}) + ending)) << key_of(Kind{number});
            }
        }
    }

    test::Headless client;
    Translator estonian = test::built_translator("et");
};

TEST_F(PizzaContent, EveryAbilityTalentSpellAndFragmentHasItsPictureAndWords) {
    expect_all<Ability>(ability_count, {"", ".text", ".more"});
    expect_all<Talent>(talent_count, {"", ".text"});
    expect_all<Spell>(spell_count, {"", ".text"});
    for (std::int32_t fragment = 0; fragment < fragment_count; ++fragment) {
        const std::string name = "fragment_" + std::to_string(fragment);
        EXPECT_TRUE(client.art.sprite("pizza_story/" + name)) << name;
        EXPECT_TRUE(estonian.has("pizza.story." + name + ".title")) << name;
    }
}

TEST_F(PizzaContent, EverySpriteAndSoundThatTheViewNamesExists) {
    const fs::path built = test::build_folder() / "share/chalkade";
    const std::string known = *read_file(built / "art/pizza.atlas") +
                              *read_file(built / "art/pizza_story.atlas") +
                              *read_file(built / "scores/index.txt");
    const std::regex literal("\"(pizza(_story)?/[a-z0-9_/]+)\"");
    int names = 0;
    for (const auto& entry :
         fs::recursive_directory_iterator(test::source_folder() / "client/games/pizza")) {
        const std::string source = entry.is_regular_file() ? *read_file(entry) : "";
        for (std::sregex_iterator at(source.begin(), source.end(), literal), end; at != end; ++at) {
            const std::string name = (*at)[1];
            const bool stem = name.ends_with('_') || name.ends_with('/');
            EXPECT_TRUE(known.find(stem ? name : name + " ") != std::string::npos ||
                        known.find(name + "\n") != std::string::npos)
                << name;
            ++names;
        }
    }
    EXPECT_GT(names, 80);
}

TEST(PizzaLook, ItsTextStandsOutFromItsPanels) {
    for (const Color ink : {palette::ink, palette::soft_ink, palette::gold, palette::mint,
                            palette::cyan, palette::violet}) {
        EXPECT_GE(contrast(ink, palette::card), 4.5F);
        EXPECT_GE(contrast(ink, palette::panel), 4.5F);
    }
}

} // namespace
} // namespace chalkade::pizza
