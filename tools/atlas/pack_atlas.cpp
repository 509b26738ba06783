// Packs rendered sprites into atlas pages, and writes the index that client/gfx/art.cpp reads.

#include <png.h>
#include <stb/stb_rect_pack.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;

constexpr int page_side = 4096;
/// Sprites sit on a grid of this size with their edge pixels repeated as far again, so that no
/// mipmap mixes two of them and tiles meet without a seam.
constexpr int margin = 8;
constexpr std::uintmax_t most_set_bytes = 3'000'000;

struct Picture {
    std::string name;
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

Picture read_picture(const fs::path& folder, const std::string& name) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const fs::path path = folder / (name + ".png");
    if (png_image_begin_read_from_file(&image, path.c_str()) == 0) {
        throw std::runtime_error("Can't read " + path.string() + ": " + image.message);
    }
    image.format = PNG_FORMAT_RGBA;
    Picture picture{name, static_cast<int>(image.width), static_cast<int>(image.height)};
    picture.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error("Can't read " + path.string() + ": " + image.message);
    }
    if (std::max(picture.width, picture.height) > page_side - 2 * margin) {
        throw std::runtime_error("The sprite " + name + " is too large for an atlas page.");
    }
    if (name.find(' ') != std::string::npos) {
        throw std::runtime_error("The sprite \"" + name + "\" has a space in its name.");
    }
    return picture;
}

void write_picture(const Picture& picture, const fs::path& path) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.width),
                    .height = static_cast<png_uint_32>(picture.height),
                    .format = PNG_FORMAT_RGBA};
    if (png_image_write_to_file(&image, path.c_str(), 0, picture.pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error("Can't write " + path.string() + ": " + image.message);
    }
}

int cell_side(int pixels) {
    return (pixels + margin - 1) / margin * margin + 2 * margin;
}

/// Takes the cells that fit one page out of `waiting`.
std::vector<stbrp_rect> fill_page(std::vector<stbrp_rect>& waiting) {
    std::vector<stbrp_node> nodes(page_side);
    stbrp_context context{};
    stbrp_init_target(&context, page_side, page_side, nodes.data(), page_side);
    stbrp_pack_rects(&context, waiting.data(), static_cast<int>(waiting.size()));
    const auto packed = std::stable_partition(
        waiting.begin(), waiting.end(), [](const stbrp_rect& cell) { return !cell.was_packed; });
    std::vector<stbrp_rect> cells(packed, waiting.end());
    waiting.erase(packed, waiting.end());
    return cells;
}

Picture draw_page(const std::vector<stbrp_rect>& cells, const std::vector<Picture>& sprites) {
    Picture page;
    for (const stbrp_rect& cell : cells) {
        page.width = std::max(page.width, cell.x + cell.w);
        page.height = std::max(page.height, cell.y + cell.h);
    }
    page.pixels.resize(static_cast<std::size_t>(page.width) * page.height);
    for (const stbrp_rect& cell : cells) {
        const Picture& sprite = sprites[cell.id];
        for (int y = 0; y < cell.h; ++y) {
            const int row = std::clamp(y - margin, 0, sprite.height - 1);
            for (int x = 0; x < cell.w; ++x) {
                const int column = std::clamp(x - margin, 0, sprite.width - 1);
                page.pixels[(cell.y + y) * page.width + cell.x + x] =
                    sprite.pixels[row * sprite.width + column];
            }
        }
    }
    return page;
}

void pack(const fs::path& index_path, const std::string& heading,
          const std::vector<Picture>& sprites) {
    std::vector<stbrp_rect> waiting;
    for (const Picture& sprite : sprites) {
        waiting.push_back({.id = static_cast<int>(waiting.size()),
                           .w = cell_side(sprite.width),
                           .h = cell_side(sprite.height)});
    }
    std::ostringstream index;
    index << heading << '\n';
    std::uintmax_t bytes = 0;
    for (int number = 1; !waiting.empty(); ++number) {
        const std::vector<stbrp_rect> cells = fill_page(waiting);
        const std::string file = index_path.stem().string() + "-" + std::to_string(number) + ".png";
        write_picture(draw_page(cells, sprites), index_path.parent_path() / file);
        bytes += fs::file_size(index_path.parent_path() / file);
        index << "page " << file << '\n';
        for (const stbrp_rect& cell : cells) {
            const Picture& sprite = sprites[cell.id];
            index << "sprite " << sprite.name << ' ' << cell.x + margin << ' ' << cell.y + margin
                  << ' ' << sprite.width << ' ' << sprite.height << '\n';
        }
    }
    if (bytes > most_set_bytes) {
        throw std::runtime_error("The art of " + index_path.stem().string() + " takes " +
                                 std::to_string(bytes) + " bytes; the limit is 3 MB.");
    }
    if (!(std::ofstream(index_path) << index.str() << std::flush)) {
        throw std::runtime_error("Can't write " + index_path.string() + ".");
    }
}

} // namespace

int main(int count, char** values) {
    const std::vector<std::string> words(values + 1, values + count);
    if (words.size() < 5) {
        std::cerr << "Usage: pack_atlas INDEX SCALE smooth|pixelated FOLDER SPRITE...\n";
        return 2;
    }
    try {
        std::vector<Picture> sprites;
        for (std::size_t at = 4; at < words.size(); ++at) {
            sprites.push_back(read_picture(words[3], words[at]));
        }
        pack(words[0], "chalkade-atlas 1 " + words[1] + " " + words[2], sprites);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
    return 0;
}
