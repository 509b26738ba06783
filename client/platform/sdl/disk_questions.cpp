#include "client/platform/sdl/disk_questions.hpp"

#include "client/platform/sdl/disk.hpp"
#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/import.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace chalkade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_listed = 200;
constexpr std::size_t most_looked_at = 5'000;

std::string shown(const fs::path& path) {
    return to_utf8(to_code_points(path.string()));
}

fs::path downloads_folder() {
    std::error_code ignored;
    const char* home = std::getenv("HOME");
    for (const fs::path& folder : {fs::path(home == nullptr ? "" : home) / "Downloads",
                                   fs::path(home == nullptr ? "" : home)}) {
        if (folder.is_absolute() && fs::is_directory(folder, ignored)) {
            return folder;
        }
    }
    return fs::current_path(ignored);
}

} // namespace

void DiskQuestions::begin_frame(const fs::path& dropped) {
    dropped_ = dropped;
    worker_.deliver();
}

void DiskQuestions::wait_until_opened() {
    worker_.wait_until_idle();
    worker_.deliver();
}

const std::string* DiskQuestions::picture(const std::string& id) const {
    const auto found = pictures_.find(id);
    return found == pictures_.end() ? nullptr : &found->second;
}

QuestionFiles::Folder DiskQuestions::list(const std::string& path) const {
    const fs::path place = path.empty() ? downloads_folder() : fs::path(path);
    Folder folder{shown(place), place.has_relative_path() ? place.parent_path() : ""};
    std::error_code problem;
    std::size_t looked_at = 0;
    for (fs::directory_iterator entry(place, problem), end;
         !problem && entry != end && ++looked_at < most_looked_at; entry.increment(problem)) {
        std::error_code ignored;
        const std::string name = shown(entry->path().filename());
        const bool is_folder = entry->is_directory(ignored);
        if (!name.starts_with('.') && (is_folder || has_question_file_ending(name))) {
            folder.entries.push_back({name, entry->path(), is_folder});
        }
    }
    std::ranges::sort(folder.entries, {}, [](const Entry& entry) {
        return std::pair(!entry.is_folder, fold_for_comparison(entry.name));
    });
    folder.entries.resize(std::min(folder.entries.size(), most_listed));
    return folder;
}

void DiskQuestions::open(const std::string& path) {
    ++waiting_;
    worker_.add([this, path]() -> Worker::Sequel {
        const std::string name = shown(fs::path(path).filename());
        const Result<std::string> content = read_ordinary_file(path, limits::upload_bytes);
        Result<ImportReport> report = content ? import_questions(*content, name) : content.error();
        auto opened = std::make_shared<OpenedQuestions>(
            OpenedQuestions{name, report ? Error() : report.error()});
        if (report) {
            opened->bank = std::make_shared<const Bank>(std::move(report->bank));
            opened->skipped = report->skipped.size();
            for (const SkippedQuestion& skipped : report->skipped) {
                opened->remarks.push_back(skipped.where + ": " + skipped.reason);
            }
            opened->remarks.insert(opened->remarks.end(), report->warnings.begin(),
                                   report->warnings.end());
        }
        return [this, opened,
                pictures = report ? std::move(report->pictures) : PictureFiles()]() mutable {
            --waiting_;
            opened_ = opened;
            if (opened->bank) {
                in_use_ = *opened->bank;
                pictures_ = std::move(pictures);
            }
        };
    });
}

void DiskQuestions::allow_drop() {
    if (!dropped_.empty()) {
        open(std::exchange(dropped_, {}));
    }
}

void DiskQuestions::close() {
    opened_.reset();
    in_use_.reset();
    pictures_.clear();
}

} // namespace chalkade
