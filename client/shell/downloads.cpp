#include "client/shell/downloads.hpp"

#include <algorithm>
#include <type_traits>

namespace chalkade {
namespace {

constexpr Millis first_retry = 500;
constexpr Millis slowest_retry = 4'000;
/// Pictures are most of the bytes, and are asked for only once a small index has named them.
constexpr float pictures_share = 0.85F;

} // namespace

template <typename File, typename Load>
void Downloads::start(const std::string& path, Load load, std::function<void(Result<File>)> done) {
    if (downloads_.empty()) {
        progress_ = 0;
    }
    downloads_.push_back({path, std::is_same_v<File, Image>});
    Download& download = downloads_.back();
    const auto arrive = [this, &download, done = std::move(done)](Result<File> file) {
        if (!file && file.error().code == "fetch_failed") {
            ++download.failures;
            download.retry_at = now_ + std::min(slowest_retry, first_retry * download.failures);
            return;
        }
        // Any question can name an icon or a picture, so a missing one says nothing about the
        // build.
        const bool of_question =
            download.path.starts_with("icons/") || download.path.starts_with("pictures/");
        lacks_files_ = lacks_files_ || (!file && !of_question);
        download.over = true;
        done(std::move(file));
    };
    download.fetch = [this, load, path, arrive] { (source_.*load)(path, arrive); };
    download.fetch();
}

void Downloads::load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) {
    start<Bytes>(path, &AssetSource::load_bytes, std::move(done));
}

void Downloads::load_image(const std::string& path, std::function<void(Result<Image>)> done) {
    start<Image>(path, &AssetSource::load_image, std::move(done));
}

void Downloads::update(Millis now) {
    now_ = now;
    for (Download& download : downloads_) {
        if (download.retry_at && now >= *download.retry_at) {
            download.retry_at.reset();
            download.fetch();
        }
    }
    progress_ = std::max(progress_, pictures_share * part_done(true) +
                                        (1 - pictures_share) * part_done(false));
    if (std::all_of(downloads_.begin(), downloads_.end(),
                    [](const Download& download) { return download.over; })) {
        downloads_.clear();
        progress_ = 1;
    }
}

float Downloads::part_done(bool pictures) const {
    float done = 0;
    float count = 0;
    for (const Download& download : downloads_) {
        if (download.is_picture == pictures) {
            done += download.over ? 1 : source_.part_loaded(download.path);
            ++count;
        }
    }
    return count > 0 ? done / count : 0;
}

bool Downloads::stalled() const {
    return std::any_of(downloads_.begin(), downloads_.end(), [](const Download& download) {
        return !download.over && download.failures > 0;
    });
}

} // namespace chalkade
