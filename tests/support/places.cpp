#include "tests/support/places.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <string>

namespace chalkade::test {

std::filesystem::path source_folder() {
    return std::filesystem::canonical(build_folder() / "source");
}

std::filesystem::path build_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

std::filesystem::path program(std::string_view name) {
    return build_folder() / "bin" / name;
}

std::optional<std::filesystem::path> samples_folder() {
    const char* folder = std::getenv("CHALKADE_SAMPLES");
    if (folder == nullptr || *folder == '\0') {
        return std::nullopt;
    }
    return folder;
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "chalkade-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("Can't make " + pattern);
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view content) const {
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path_ / name;
}

} // namespace chalkade::test
