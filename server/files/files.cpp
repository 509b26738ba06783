#include "server/files/files.hpp"

#include "common/core/limits.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace chalkade {
namespace {

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags)
        : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (descriptor_ >= 0) {
            ::close(descriptor_);
        }
    }

    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

Error failure(std::string_view verb, const std::filesystem::path& path) {
    return {errno == ENOENT ? "file_missing" : "file_failed",
            fmt::format("Can't {} {}: {}.", verb, path.string(),
                        std::generic_category().message(errno))};
}

bool write_synced(const std::filesystem::path& path, std::string_view content) {
    const OpenFile file(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (file.descriptor() < 0) {
        return false;
    }
    while (!content.empty()) {
        const ssize_t written = ::write(file.descriptor(), content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return ::fsync(file.descriptor()) == 0;
}

} // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    const OpenFile file(path, O_RDONLY);
    if (file.descriptor() < 0) {
        return failure("read", path);
    }
    std::string content;
    std::array<char, 64 * limits::kilobyte> block{};
    while (content.size() <= most_bytes) {
        const ssize_t count = ::read(file.descriptor(), block.data(), block.size());
        if (count == 0) {
            return content;
        }
        if (count < 0 && errno != EINTR) {
            return failure("read", path);
        }
        content.append(block.data(), count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    return Error{"file_too_large", fmt::format("{} is larger than the limit of {} MB.",
                                               path.string(), most_bytes / limits::megabyte)};
}

Result<void> replace_file(const std::filesystem::path& path, std::string_view content) {
    // Renaming would put an ordinary file in the place of a device, a pipe or a link.
    std::error_code missing;
    if (std::filesystem::is_other(path, missing)) {
        return Error{"file_failed",
                     fmt::format("Can't write {}: It isn't an ordinary file.", path.string())};
    }
    const std::filesystem::path linked = std::filesystem::canonical(path, missing);
    const std::filesystem::path& target = missing ? path : linked;
    const std::filesystem::path draft = fmt::format("{}.{}.new", target.string(), ::getpid());
    if (!write_synced(draft, content) || ::rename(draft.c_str(), target.c_str()) != 0) {
        Error error = failure("write", path);
        ::unlink(draft.c_str());
        return error;
    }
    const OpenFile folder(target.has_parent_path() ? target.parent_path() : ".", O_RDONLY);
    if (folder.descriptor() >= 0) {
        ::fsync(folder.descriptor());
    }
    return {};
}

std::filesystem::path assets_folder() {
    if (const char* chosen = std::getenv("CHALKADE_ASSETS")) {
        return chosen;
    }
    std::error_code ignored;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", ignored);
    return program.parent_path().parent_path() / "share" / "chalkade";
}

} // namespace chalkade
