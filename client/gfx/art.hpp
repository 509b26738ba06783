#pragma once

#include "client/platform/platform.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chalkade {

struct Sprite {
    TextureId texture = 0;
    /// Its part of the texture, from 0 to 1.
    Rect source;
    /// In design units.
    Vec2 size;
};

/// Sprites and icons, loaded when they are first asked for. A set is a top folder of assets/art.
class Art {
public:
    Art(Gpu& gpu, AssetSource& assets) : gpu_(gpu), assets_(assets) {}

    /// Starts loading the set if need be. True once it has all come, or has failed.
    bool ready(std::string_view set);
    /// Why a set failed, once for each failure.
    std::optional<Error> take_failure() { return std::exchange(failure_, std::nullopt); }
    /// Null while it loads, or if there is none of that name.
    const Sprite* sprite(std::string_view name);

    struct Icon {
        Sprite sprite;
        bool missing = false;
        bool loading = false;
        int tries_left = 0;
        std::uint64_t asked_at = 0;
        std::uint64_t used_at = 0;
    };
    /// Its sprite has no texture while it loads. One that fails is asked for a few more times.
    const Icon& icon(std::string_view name);
    /// A question's own picture, which is kept as an icon is.
    const Icon& picture_file(std::string_view id);
    /// Call between frames: it frees the icons that have been out of use the longest.
    void tidy();

private:
    struct Page {
        std::string file;
        std::vector<std::pair<std::string, Rect>> sprites;
    };

    const Icon& single(const std::string& path, bool well_named);
    void load_pages(const std::string& set, std::string_view index);
    void add_page(const Page& page, const Image& image, float scale, Sampling sampling);

    Gpu& gpu_;
    AssetSource& assets_;
    /// How many files each set still waits for.
    std::map<std::string, std::size_t, std::less<>> awaited_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::map<std::string, Icon, std::less<>> icons_;
    std::optional<Error> failure_;
    std::uint64_t frame_ = 0;
};

} // namespace chalkade
