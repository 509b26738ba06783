#include "client/platform/sdl/level_folder.hpp"

#include "client/platform/sdl/disk.hpp"
#include "common/core/text.hpp"
#include "server/files/files.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

namespace fs = std::filesystem;

Result<std::string> read_document(const fs::path& path) {
    return read_ordinary_file(path, Documents::most_bytes);
}

bool holds_another(const fs::path& path, std::string_view text) {
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(path, ignored))) {
        return false;
    }
    const Result<std::string> held = read_document(path);
    return !held || *held != text;
}

fs::path whole_path(const fs::path& path) {
    std::error_code problem;
    fs::path whole = fs::absolute(path, problem);
    return problem ? path : whole;
}

} // namespace

LevelFolder::LevelFolder(const fs::path& profile) : folder_(whole_path(profile / "levels")) {}

void LevelFolder::begin_frame(const fs::path& dropped) {
    dropped_ = dropped;
}

Result<std::string> LevelFolder::save(const std::string& name, std::string_view text,
                                      IfTaken if_taken) {
    const fs::path wanted = fs::path(name).filename();
    fs::path path = folder_ / wanted;
    for (int copy = 2; if_taken != IfTaken::replace && holds_another(path, text); ++copy) {
        if (if_taken == IfTaken::refuse) {
            return Error{"file_exists", path.string() + " holds something else."};
        }
        path = folder_ /
               (wanted.stem().string() + '-' + std::to_string(copy) + wanted.extension().string());
    }
    for (const fs::path& each : {folder_.parent_path(), folder_}) {
        if (const Result<void> made = make_private_folder(each); !made) {
            return made.error();
        }
    }
    if (const Result<void> written = replace_file(path, text); !written) {
        return written.error();
    }
    return path.filename().string();
}

std::vector<std::string> LevelFolder::list() const {
    std::vector<std::pair<fs::file_time_type, std::string>> files;
    std::error_code problem;
    for (fs::directory_iterator entry(folder_, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        std::error_code ignored;
        std::string name = entry->path().filename().string();
        if (name.ends_with(".json") && is_valid_utf8(name) && entry->is_regular_file(ignored)) {
            files.emplace_back(entry->last_write_time(ignored), std::move(name));
        }
    }
    std::sort(files.rbegin(), files.rend());
    std::vector<std::string> names;
    for (auto& file : files) {
        names.push_back(std::move(file.second));
    }
    return names;
}

void LevelFolder::open(const std::string& name) {
    opened_ = folder_ / fs::path(name).filename();
}

std::optional<Document> LevelFolder::take_opened() {
    const fs::path path = std::exchange(opened_.empty() ? dropped_ : opened_, {});
    if (path.empty()) {
        return std::nullopt;
    }
    return Document{to_utf8(to_code_points(path.filename().string())), read_document(path)};
}

} // namespace chalkade
