#pragma once

#include "client/ui/translator.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chalkade::bloom::editor {

/// An error's message from `parse_level`, in the player's language. Nothing for any other sentence,
/// such as the system's reason why a file can't be read.
std::optional<std::string> mistake_in_words(std::string_view message, const Translator& tr);

} // namespace chalkade::bloom::editor
