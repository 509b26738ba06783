#include "client/shell/input/key_bindings.hpp"
#include "client/shell/settings/preferences.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace chalkade {
namespace {

class Keys : public testing::Test {
protected:
    static std::vector<KeyAction> with_two_games() {
        std::vector<KeyAction> all = shell_actions();
        all.push_back({.id = "hotel-ring", .usual = Key::r, .game = "hotel"});
        all.push_back({.id = "garden-dig", .usual = Key::d, .game = "garden"});
        all.push_back({.id = "garden-rake", .usual = Key::r, .game = "garden"});
        return all;
    }

    const KeyAction& action(const std::string& id) const {
        return *std::find_if(keys.actions().begin(), keys.actions().end(),
                             [&](const KeyAction& one) { return one.id == id; });
    }

    ChosenKeys chosen;
    KeyBindings keys{with_two_games(), chosen};
};

TEST_F(Keys, AKeyThatIsTakenIsSwapped) {
    EXPECT_EQ(keys.bind(action("answer-1"), digit_key(2)), &action("answer-2"));

    EXPECT_EQ(keys.meaning_of(digit_key(2), ""), digit_key(1));
    EXPECT_EQ(keys.meaning_of(digit_key(1), ""), digit_key(2));
}

TEST_F(Keys, EscapeIsNeverHandedOnInASwap) {
    keys.bind(action("menu"), Key::space);

    EXPECT_EQ(keys.key_of(action("press")), Key::none);
    EXPECT_EQ(keys.meaning_of(Key::escape, ""), Key::escape);
}

TEST_F(Keys, TheArrowsStillSteerBesideTheirNewKeys) {
    keys.bind(action("up"), Key::w);

    EXPECT_EQ(keys.meaning_of(Key::w, ""), Key::up);
    EXPECT_EQ(keys.meaning_of(Key::up, ""), Key::up);
}

TEST_F(Keys, TwoGamesMayShareAKey) {
    EXPECT_EQ(keys.bind(action("hotel-ring"), Key::d), nullptr);

    EXPECT_EQ(keys.meaning_of(Key::d, "hotel"), Key::r);
    EXPECT_EQ(keys.meaning_of(Key::d, "garden"), Key::d);
}

TEST_F(Keys, ANewGameDoesNotTakeAKeyThatThePupilHasChosen) {
    chosen["right"] = Key::d;

    EXPECT_EQ(keys.key_of(action("garden-dig")), Key::none);
    EXPECT_EQ(keys.meaning_of(Key::d, "garden"), Key::right);
}

TEST_F(Keys, NoSeriesOfChoicesGivesOneKeyTwoJobs) {
    std::mt19937 random(7); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    for (int turn = 0; turn < 1'000; ++turn) {
        const KeyAction& moved = keys.actions()[random() % keys.actions().size()];
        const Key key = turn % 2 == 0 ? keys.actions()[random() % keys.actions().size()].usual
                                      : static_cast<Key>(random() % 46);
        keys.bind(moved, key);

        ASSERT_TRUE(!KeyBindings::can_bind(key) || keys.key_of(moved) == key) << turn;
        for (const std::string game : {"hotel", "garden"}) {
            std::set<Key> used;
            for (const KeyAction& each : keys.actions()) {
                const bool holds = each.game.empty() || each.game == game;
                const Key own = keys.key_of(each);
                ASSERT_TRUE(!holds || own == Key::none || used.insert(own).second) << turn;
            }
        }
    }
}

TEST(StoredKeys, AreUsageIdsAndOnlyThoseThatCanBeChosen) {
    const Preferences read = *decode_preferences(R"({"version": 1,
        "keys": {"up": 26, "press": 0, "down": 40, "left": "a", "right": 999, "later-game": 4}})");

    EXPECT_EQ(read.keys,
              (ChosenKeys{{"up", Key::w}, {"press", Key::none}, {"later-game", Key::a}}));
    EXPECT_EQ(*decode_preferences(encode_preferences(read)), read);
}

} // namespace
} // namespace chalkade
