#include "client/games/pizza/look/trimmings.hpp"
#include "tests/client/games/named_assets.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade::pizza {
namespace {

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
    EXPECT_EQ(test::missing_assets("pizza", {"pizza", "pizza_story"}), std::vector<std::string>());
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
