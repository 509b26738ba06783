#include "server/unpack/zip.hpp"

#include "common/core/limits.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <cctype>

namespace chalkade::unpack {
namespace {

/// The first of January 2000.
constexpr time_t fixed_time = 946'728'000;

Error damaged(std::string_view trouble) {
    return {"unreadable_file",
            fmt::format("The file is damaged: {}. Save it again, and use the new copy.", trouble)};
}

Error too_large() {
    return {"file_too_large",
            fmt::format("Unpacked, the file is larger than the limit of {} MB. Split it into "
                        "smaller files.",
                        limits::unpacked_bytes / limits::megabyte)};
}

std::string plain_name(std::string name) {
    for (char& character : name) {
        const int lower = std::tolower(static_cast<unsigned char>(character));
        character = character == '\\' ? '/' : static_cast<char>(lower);
    }
    return name;
}

zip_stat_t facts_of(zip* archive, std::uint64_t place) {
    zip_stat_t facts;
    zip_stat_init(&facts);
    zip_stat_index(archive, place, 0, &facts);
    return facts;
}

} // namespace

bool is_zip(std::string_view file) {
    return file.starts_with("PK\x03\x04") || file.starts_with("PK\x05\x06");
}

Result<Zip> Zip::open(std::string_view file) {
    zip_source_t* source = zip_source_buffer_create(file.data(), file.size(), 0, nullptr);
    zip* archive = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (archive == nullptr) {
        zip_source_free(source);
        return damaged("it is a ZIP archive or a workbook that was cut short");
    }
    Zip opened;
    opened.archive_.reset(archive, &zip_discard);
    std::uint64_t claimed = 0;
    const auto entries = static_cast<std::uint64_t>(zip_get_num_entries(archive, 0));
    for (std::uint64_t place = 0; place < entries; ++place) {
        const zip_stat_t facts = facts_of(archive, place);
        if (facts.size > limits::unpacked_bytes - claimed) {
            return too_large();
        }
        claimed += facts.size;
        opened.places_.emplace(plain_name(facts.name == nullptr ? "" : facts.name), place);
    }
    return opened;
}

bool Zip::has(const std::string& name) const {
    return places_.contains(plain_name(name));
}

Result<std::string> Zip::read(const std::string& name) {
    const auto found = places_.find(plain_name(name));
    if (found == places_.end()) {
        return damaged("one of its parts is missing");
    }
    const std::uint64_t size = facts_of(archive_.get(), found->second).size;
    unpacked_ += size;
    if (unpacked_ > limits::unpacked_bytes) {
        return too_large();
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(
        zip_fopen_index(archive_.get(), found->second, 0), &zip_fclose);
    if (!part) {
        return damaged("a part is locked with a password, or packed in an unknown way");
    }
    std::string content(size + 1, '\0');
    const zip_int64_t length = zip_fread(part.get(), content.data(), content.size());
    if (length > 0 && static_cast<std::uint64_t>(length) > size) {
        return damaged(fmt::format("a part unpacks to more than it claims, and may pass the limit "
                                   "of {} MB",
                                   limits::unpacked_bytes / limits::megabyte));
    }
    // The checksum is compared only by the read that finds the end.
    if (length != static_cast<zip_int64_t>(size) ||
        zip_fread(part.get(), &content.back(), 1) != 0) {
        return damaged("one of its parts can't be unpacked");
    }
    content.pop_back();
    return content;
}

Result<std::string> zipped(const std::map<std::string, std::string_view>& files) {
    const Error failure{"out_of_memory", "The archive couldn't be made."};
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> out(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free);
    zip* archive = out ? zip_open_from_source(out.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (archive == nullptr) {
        return failure;
    }
    zip_source_keep(out.get());
    bool added = true;
    for (const auto& [name, content] : files) {
        zip_source_t* source = zip_source_buffer(archive, content.data(), content.size(), 0);
        const zip_int64_t place = zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8);
        const auto entry = static_cast<zip_uint64_t>(place);
        added = added && place >= 0 && zip_file_set_mtime(archive, entry, fixed_time, 0) == 0 &&
                zip_set_file_compression(archive, entry, ZIP_CM_DEFLATE, 3) == 0;
    }
    if (!added || zip_close(archive) != 0) {
        zip_discard(archive);
        return failure;
    }
    zip_stat_t facts;
    if (zip_source_stat(out.get(), &facts) != 0 || zip_source_open(out.get()) != 0) {
        return failure;
    }
    std::string bytes(facts.size, '\0');
    const zip_int64_t length = zip_source_read(out.get(), bytes.data(), bytes.size());
    zip_source_close(out.get());
    return length == static_cast<zip_int64_t>(bytes.size()) ? Result(std::move(bytes)) : failure;
}

} // namespace chalkade::unpack
