#include "client/ui/numbers.hpp"
#include "server/files/files.hpp"
#include "tests/client/headless/headless.hpp"
#include "tests/support/places.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace chalkade {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// What stands between each `open` and the next `close`, where that is spelled like a key.
Names names_between(const std::string& text, const std::string& open, char close) {
    Names names;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
        const std::size_t start = at + open.size();
        const std::size_t end =
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.", start);
        if (end != std::string::npos && text[end] == close) {
            names.insert(text.substr(start, end - start));
        }
    }
    return names;
}

std::vector<std::string> domains() {
    std::vector<std::string> names;
    for (const auto& entry :
         fs::directory_iterator(test::source_folder() / "assets/translations")) {
        if (entry.is_directory()) {
            names.push_back(entry.path().filename());
        }
    }
    return names;
}

Names keys_written(const std::string& domain, const std::string& language) {
    const fs::path file =
        test::source_folder() / "assets/translations" / domain / (language + ".po");
    Names keys = names_between(*read_file(file), "\nmsgid \"", '"');
    keys.erase("");
    return keys;
}

/// Keys, and the beginnings of keys that the code completes.
Names keys_used(const std::string& domain) {
    Names keys;
    // The shell asks for these by a game's id.
    if (fs::exists(test::source_folder() / "client/games" / domain)) {
        keys = {domain + ".title", domain + ".tagline", domain + ".refusal."};
    }
    for (const auto& entry : fs::recursive_directory_iterator(test::source_folder() / "client")) {
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
            for (const std::string& rest :
                 names_between(*read_file(entry), '"' + domain + '.', '"')) {
                keys.insert(domain + '.' + rest);
            }
        }
    }
    return keys;
}

bool covers(const std::string& used, const std::string& key) {
    return used.ends_with('.') || used.ends_with('_') ? key.starts_with(used) : key == used;
}

TEST(Translations, EveryStringThatTheCodeUsesExistsInBothLanguages) {
    ASSERT_GT(keys_used("shell").size(), 40U);
    for (const std::string& domain : domains()) {
        const Names written = keys_written(domain, "en");
        EXPECT_EQ(written, keys_written(domain, "et"));
        for (const std::string& used : keys_used(domain)) {
            const auto is_it = [&used](const std::string& key) { return covers(used, key); };
            EXPECT_TRUE(std::any_of(written.begin(), written.end(), is_it)) << used;
        }
    }
}

TEST(Translations, EveryStringIsUsedAndHasTheSameValuesInBothLanguages) {
    const Translator english = test::built_translator("en");
    const Translator estonian = test::built_translator("et");
    for (const std::string& domain : domains()) {
        const Names used = keys_used(domain);
        for (const std::string& key : keys_written(domain, "en")) {
            const auto is_it = [&key](const std::string& each) { return covers(each, key); };
            EXPECT_TRUE(std::any_of(used.begin(), used.end(), is_it)) << key;
            EXPECT_TRUE(english.has(key) && estonian.has(key)) << key;
            EXPECT_EQ(names_between(english.count(key, 2), "{", '}'),
                      names_between(estonian.count(key, 2), "{", '}'))
                << key;
        }
    }
}

TEST(Translations, EveryReasonForNotJoiningHasItsOwnMessage) {
    const Translator estonian = test::built_translator("et");
    std::istringstream codes(
        "server_unreachable wrong_code room_full name_taken bad_name room_ended "
        "seat_taken_over update_needed room_damaged bad_address bad_code room_locked "
        "not_on_roster picture_needed wrong_picture rude_name name_not_offered not_approved "
        "removed link_needed bad_link seat_moved");
    for (std::string code; codes >> code;) {
        EXPECT_TRUE(estonian.has("shell.failure." + code)) << code;
    }
}

TEST(Translator, ChoosesTheSingularForOneAlone) {
    const Translator tr = test::built_translator("et");

    EXPECT_EQ(tr.count("shell.lobby.pupils", 1), "Kohal on 1 õpilane");
    EXPECT_EQ(tr.count("shell.lobby.pupils", 0), "Kohal on 0 õpilast");
    EXPECT_EQ(tr.count("shell.lobby.pupils", 21), "Kohal on 21 õpilast");
}

TEST(Translator, EstonianHasADecimalCommaAndSoASemicolonInPoints) {
    const Translator english = test::built_translator("en");
    const Translator estonian = test::built_translator("et");

    EXPECT_EQ(written_number("-0.5", estonian), "−0,5");
    EXPECT_EQ(written_number("0,5", english), "0.5");
    EXPECT_EQ(written_point("3", "-2", estonian), "(3; −2)");
    EXPECT_EQ(written_point("1.5", "-2", english), "(1.5, −2)");
}

TEST(Translator, LeavesAPupilsTextAsItIs) {
    EXPECT_EQ(test::built_translator("en")("shell.lobby.hello", {{"name", "{name} %s {"}}),
              "You’re in, {name} %s {!");
}

TEST(Translator, RefusesACatalogueThatIsCutShort) {
    const std::string whole =
        *read_file(test::build_folder() / "share/chalkade/translations/en.mo");
    for (std::size_t length = 0; length + 1 < whole.size(); length += 97) {
        EXPECT_FALSE(Translator::parse("en", as_bytes(whole).first(length))) << length;
    }
}

} // namespace
} // namespace chalkade
