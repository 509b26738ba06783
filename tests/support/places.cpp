#include "tests/support/places.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <random>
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
    const char* folder = std::getenv("CHALKADE_PROGRAMS");
    return (folder != nullptr ? folder : build_folder() / "bin") / name;
}

std::optional<std::filesystem::path> samples_folder() {
    const char* folder = std::getenv("CHALKADE_SAMPLES");
    if (folder == nullptr || *folder == '\0') {
        return std::nullopt;
    }
    return folder;
}

std::uint16_t spare_port() {
    constexpr unsigned first = 12'000;
    constexpr unsigned count = 20'000;
    // In turn from a random start, so that one process never gets the same twice.
    static unsigned next = std::random_device()() % count;
    for (unsigned tries = 0; tries < count; ++tries) {
        const auto port = static_cast<std::uint16_t>(first + next++ % count);
        const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
        const int probe = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const int bound =
            ::bind(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address);
        ::close(probe);
        if (bound == 0) {
            return port;
        }
    }
    throw std::runtime_error("No port is free.");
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
