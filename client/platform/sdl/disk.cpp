#include "client/platform/sdl/disk.hpp"

#include "common/core/limits.hpp"
#include "server/files/files.hpp"

#include <stb/stb_image.h>

#include <utility>

namespace chalkade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_file_bytes = 64 * limits::megabyte;

Result<Bytes> read_bytes(const fs::path& path) {
    const Result<std::string> content = read_file(path, most_file_bytes);
    if (!content) {
        return content.error();
    }
    return Bytes(content->begin(), content->end());
}

Result<Image> decoded_image(const Result<Bytes>& file, const std::string& name) {
    if (!file) {
        return file.error();
    }
    constexpr int channels = 4;
    Image image;
    stbi_uc* decoded = stbi_load_from_memory(file->data(), static_cast<int>(file->size()),
                                             &image.width, &image.height, nullptr, channels);
    if (decoded == nullptr) {
        return Error{"picture_damaged", "The picture " + name + " is damaged."};
    }
    image.pixels.assign(decoded,
                        decoded + static_cast<std::size_t>(image.width) * image.height * channels);
    stbi_image_free(decoded);
    for (std::size_t at = 0; at < image.pixels.size(); at += channels) {
        const unsigned alpha = image.pixels[at + 3];
        for (std::size_t part = at; alpha != 255 && part < at + 3; ++part) {
            image.pixels[part] =
                static_cast<std::uint8_t>((image.pixels[part] * alpha + 127) / 255);
        }
    }
    return image;
}

Result<Image> read_image(const fs::path& path) {
    return decoded_image(read_bytes(path), path.string());
}

template <typename Content>
Worker::Job loading(Result<Content> (*read)(const fs::path&), fs::path path,
                    std::function<void(Result<Content>)> done) {
    return [read, path = std::move(path), done = std::move(done)]() -> Worker::Sequel {
        return [done, content = read(path)]() mutable { done(std::move(content)); };
    };
}

} // namespace

Result<void> make_private_folder(const fs::path& folder) {
    std::error_code problem;
    if (fs::create_directories(folder, problem)) {
        fs::permissions(folder, fs::perms::owner_all, problem);
    }
    if (problem) {
        return Error{"file_failed",
                     "Can't make the folder " + folder.string() + ": " + problem.message() + "."};
    }
    return {};
}

Result<std::string> read_ordinary_file(const fs::path& path, std::size_t most_bytes) {
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        return Error{"file_failed", path.string() + " isn't a file."};
    }
    return read_file(path, most_bytes);
}

void AssetFolder::decode_image(Result<Bytes> file, std::function<void(Result<Image>)> done) {
    worker_.add([file = std::move(file), done = std::move(done)]() -> Worker::Sequel {
        return [done, image = decoded_image(file, "of a question")]() mutable {
            done(std::move(image));
        };
    });
}

void AssetFolder::load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) {
    worker_.add(loading(read_bytes, folder_ / path, std::move(done)));
}

void AssetFolder::load_image(const std::string& path, std::function<void(Result<Image>)> done) {
    worker_.add(loading(read_image, folder_ / path, std::move(done)));
}

Result<Bytes> ProfileFolder::read(const std::string& name) {
    const std::lock_guard lock(mutex_);
    if (const auto found = latest_.find(name); found != latest_.end()) {
        return found->second;
    }
    return read_bytes(folder_ / name);
}

void ProfileFolder::write(const std::string& name, ByteView content) {
    const std::lock_guard lock(mutex_);
    latest_[name].assign(content.begin(), content.end());
    if (queued_.insert(name).second) {
        worker_.add([this, name] {
            write_latest(name);
            return Worker::Sequel();
        });
    }
}

void ProfileFolder::write_latest(const std::string& name) {
    std::unique_lock lock(mutex_);
    const Bytes content = latest_[name];
    queued_.erase(name);
    lock.unlock();

    Result<void> written = make_private_folder(folder_);
    if (written) {
        written = replace_file(folder_ / name, as_text(content));
    }
    if (!written) {
        lock.lock();
        failure_ = written.error();
    }
}

std::optional<Error> ProfileFolder::take_failure() {
    const std::lock_guard lock(mutex_);
    return std::exchange(failure_, std::nullopt);
}

std::string ProfileFolder::place_of(const std::string& name) const {
    return (folder_ / name).string();
}

} // namespace chalkade
