#include "server/store/backup_seal.hpp"

#include "common/core/hash.hpp"
#include "common/core/limits.hpp"

#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace chalkade::store {
namespace {

namespace fs = std::filesystem;

// Places in an SQLite file's header.
constexpr std::size_t header_bytes = 100;
constexpr std::size_t write_version_at = 18;
constexpr std::size_t user_version_at = 60;
constexpr std::size_t application_id_at = 68;
constexpr std::size_t field_bytes = 4;

constexpr char without_log = 1;
constexpr std::string_view mark = "CKBU";
constexpr std::string_view blank("\0\0\0\0", field_bytes);

/// Zeros stand for what can't be read.
std::string header_of(const fs::path& file) {
    std::string header(header_bytes, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
    return header;
}

/// Of every byte but its own and the mark's. Backups hold it, so it can never change.
std::optional<std::string> checksum_of(const fs::path& file) {
    std::ifstream in(file, std::ios::binary);
    std::string block(64 * limits::kilobyte, '\0');
    Hasher hash;
    for (bool first = true; in; first = false) {
        in.read(block.data(), std::ssize(block));
        if (first) {
            block.replace(user_version_at, field_bytes, blank);
            block.replace(application_id_at, field_bytes, blank);
        }
        hash.add(std::string_view(block).substr(0, static_cast<std::size_t>(in.gcount())));
    }
    std::string checksum;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        checksum += static_cast<char>((hash.value() >> shift) ^ (hash.value() >> (shift + 32)));
    }
    return in.eof() ? std::optional(checksum) : std::nullopt;
}

bool write_fields(const fs::path& file, std::string_view application, std::string_view checksum) {
    std::fstream out(file, std::ios::binary | std::ios::in | std::ios::out);
    out.seekp(user_version_at) << checksum;
    out.seekp(application_id_at) << application;
    out.close();
    return !out.fail();
}

} // namespace

bool seal(const fs::path& file) {
    const std::optional<std::string> checksum = checksum_of(file);
    return checksum && write_fields(file, mark, *checksum);
}

bool unseal(const fs::path& file) {
    return write_fields(file, blank, blank);
}

bool is_sealed(const fs::path& file) {
    const std::string header = header_of(file);
    return header[write_version_at] == without_log &&
           header.substr(application_id_at, field_bytes) == mark;
}

bool matches_its_seal(const fs::path& file) {
    return checksum_of(file) == header_of(file).substr(user_version_at, field_bytes);
}

} // namespace chalkade::store
