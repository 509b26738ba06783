#include "tests/packs/spelling.hpp"

#include "common/core/text.hpp"
#include "server/files/files.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

#include <sstream>
#include <stdexcept>

namespace chalkade::test {
namespace {

std::set<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    std::set<std::string> words;
    for (std::string word; stream >> word;) {
        words.insert(word);
    }
    return words;
}

} // namespace

std::set<std::string> misspelt_words(const std::string& text, const std::string& language) {
    const std::string planted = "qwxzzy";
    std::string checked = planted;
    for (const std::string& word : words_of(text)) {
        if (word.find("___") == std::string::npos &&
            word.find_first_of("0123456789") == std::string::npos) {
            checked += "\n" + word;
        }
    }
    const ScratchFolder folder;
    const Finished hunspell =
        run({"hunspell", "-l", "-i", "utf-8", "-d", language == "en" ? "en_GB" : "et_EE",
             folder.write("words.txt", checked).string()},
            {{"LC_ALL", "C.UTF-8"}});
    std::set<std::string> unknown;
    for (const std::string& word : words_of(hunspell.out)) {
        if (count_characters(word) > 1) {
            unknown.insert(fold_for_comparison(word));
        }
    }
    if (hunspell.status != 0 || unknown.erase(planted) == 0) {
        throw std::runtime_error("hunspell checked nothing. " + hunspell.err);
    }
    std::istringstream list(
        *read_file(source_folder() / "tests/packs" / ("accepted_" + language + ".txt")));
    for (std::string line; std::getline(list, line);) {
        for (const std::string& word : words_of(line.substr(0, line.find('#')))) {
            unknown.erase(word);
        }
    }
    return unknown;
}

} // namespace chalkade::test
