#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace chalkade::test {

std::filesystem::path source_folder();
std::filesystem::path build_folder();
/// One of the programs that users run.
std::filesystem::path program(std::string_view name);
/// The public question files, when `CHALKADE_SAMPLES` names their folder.
std::optional<std::filesystem::path> samples_folder();

/// A free port of 127.0.0.1, for a program that can't pick its own or must come back on the same.
/// It is below those that the system hands out.
std::uint16_t spare_port();

/// A new empty folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Returns the new file's path.
    std::filesystem::path write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

} // namespace chalkade::test
