#include "client/gfx/art.hpp"

#include <algorithm>
#include <sstream>

namespace chalkade {
namespace {

constexpr std::size_t most_icons = 64;
/// A question's own picture can take as much memory as this many icons.
constexpr std::size_t icons_per_picture = 4;
constexpr int tries_per_icon = 10;
constexpr std::uint64_t frames_between_tries = 180;

/// Names come from question files, so nothing else may reach a path.
bool is_icon_name(std::string_view name) {
    return !name.empty() &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

} // namespace

bool Art::ready(std::string_view set) {
    if (const auto found = awaited_.find(set); found != awaited_.end()) {
        return found->second == 0;
    }
    const std::string name(set);
    awaited_[name] = 1;
    assets_.load_bytes("art/" + name + ".atlas", [this, name](Result<Bytes> index) {
        if (index) {
            load_pages(name, as_text(*index));
        } else {
            failure_ = index.error();
        }
        --awaited_[name];
    });
    return false;
}

/// The index is what tools/atlas writes.
void Art::load_pages(const std::string& set, std::string_view index) {
    std::istringstream words{std::string(index)};
    std::string word;
    std::string filter;
    int version = 0;
    float scale = 0;
    words >> word >> version >> scale >> filter;
    if (word != "chalkade-atlas" || version != 1 || scale <= 0) {
        failure_ = Error{"art_damaged", "The file art/" + set + ".atlas is damaged."};
        return;
    }
    std::vector<Page> pages;
    for (std::string name; words >> word >> name;) {
        Rect place;
        if (word == "page") {
            pages.push_back({name, {}});
        } else if (words >> place.x >> place.y >> place.width >> place.height && !pages.empty()) {
            pages.back().sprites.emplace_back(name, place);
        }
    }
    const Sampling sampling = filter == "pixelated" ? Sampling::pixelated : Sampling::smooth;
    awaited_[set] += pages.size();
    for (const Page& page : pages) {
        assets_.load_image("art/" + page.file, [=, this](Result<Image> image) {
            if (image) {
                add_page(page, *image, scale, sampling);
            } else {
                failure_ = image.error();
            }
            --awaited_[set];
        });
    }
}

void Art::add_page(const Page& page, const Image& image, float scale, Sampling sampling) {
    const TextureId texture = gpu_.create_texture(image, sampling);
    const auto width = static_cast<float>(image.width);
    const auto height = static_cast<float>(image.height);
    for (const auto& [name, place] : page.sprites) {
        const Rect source{place.x / width, place.y / height, place.width / width,
                          place.height / height};
        sprites_[name] = {texture, source, place.size() * (1 / scale)};
    }
}

const Sprite* Art::sprite(std::string_view name) {
    if (const auto found = sprites_.find(name); found != sprites_.end()) {
        return &found->second;
    }
    ready(name.substr(0, name.find('/')));
    return nullptr;
}

const Art::Icon& Art::icon(std::string_view name) {
    return single("icons/" + std::string(name) + ".png", is_icon_name(name));
}

const Art::Icon& Art::picture_file(std::string_view id) {
    return single("pictures/" + std::string(id), is_icon_name(id));
}

const Art::Icon& Art::single(const std::string& path, bool well_named) {
    const Icon fresh{.missing = !well_named, .tries_left = well_named ? tries_per_icon : 0};
    Icon& icon = icons_.try_emplace(path, fresh).first->second;
    icon.used_at = frame_;
    const bool due = !icon.missing || frame_ >= icon.asked_at + frames_between_tries;
    if (icon.sprite.texture == 0 && !icon.loading && icon.tries_left > 0 && due) {
        icon.loading = true;
        icon.asked_at = frame_;
        --icon.tries_left;
        assets_.load_image(path, [this, &icon](Result<Image> image) {
            icon.loading = false;
            icon.missing = !image;
            if (image) {
                const TextureId texture = gpu_.create_texture(*image, Sampling::smooth);
                icon.sprite = {texture, {0, 0, 1, 1}, {1, 1}};
            }
        });
    }
    return icon;
}

void Art::tidy() {
    // By path, those of questions come after the icons.
    const auto pictures =
        static_cast<std::size_t>(std::distance(icons_.lower_bound("pictures/"), icons_.end()));
    if (icons_.size() + pictures * (icons_per_picture - 1) > most_icons) {
        const auto oldest =
            std::min_element(icons_.begin(), icons_.end(), [](const auto& one, const auto& other) {
                return one.second.used_at < other.second.used_at;
            });
        const Icon& icon = oldest->second;
        if (!icon.loading && icon.used_at < frame_) {
            gpu_.destroy_texture(icon.sprite.texture);
            icons_.erase(oldest);
        }
    }
    ++frame_;
}

} // namespace chalkade
