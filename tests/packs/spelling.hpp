#pragma once

#include <set>
#include <string>

namespace chalkade::test {

/// The words that are neither in hunspell's dictionary nor on the language's accepted list. Gaps,
/// single letters and words with digits aren't checked. Throws if hunspell doesn't do its work.
std::set<std::string> misspelt_words(const std::string& text, const std::string& language);

} // namespace chalkade::test
