#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace chalkade {

/// An error names the file and the system's reason, or the limit that it passed.
Result<std::string> read_file(const std::filesystem::path& path,
                              std::size_t most_bytes = std::string::npos);

/// Synced, and whole or not at all: a crash leaves the old content or the new.
Result<void> replace_file(const std::filesystem::path& path, std::string_view content);

/// `../share/chalkade` from the running program, or `$CHALKADE_ASSETS`.
std::filesystem::path assets_folder();

} // namespace chalkade
