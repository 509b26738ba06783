#include "tests/client/games/bloom/figures/studio.hpp"

#include "tests/support/places.hpp"

#include <fstream>
#include <sstream>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

/// Of every picture that `BuiltAssets` loads.
constexpr float page_side = 256;

Rect view_box_of(const fs::path& svg) {
    std::string line;
    std::getline(std::ifstream(svg), line);
    const std::string attribute = "viewBox=\"";
    Rect box;
    std::istringstream(line.substr(line.find(attribute) + attribute.size())) >> box.x >> box.y >>
        box.width >> box.height;
    return box;
}

} // namespace

/// A sprite's x in the atlas is its number. The set has another name, so that the real one is asked
/// for only when a sprite isn't found.
Studio::Studio() {
    const fs::path art = source_folder() / "assets" / "art";
    std::ostringstream atlas;
    atlas << "chalkade-atlas 1 1 smooth\npage studio.png\n";
    for (const char* folder :
         {"towers", "bloomers", "castle", "strategist", "shots", "icons", "royals"}) {
        for (const auto& file : fs::recursive_directory_iterator(art / "bloom" / folder)) {
            if (file.path().extension() == ".svg") {
                const fs::path name = file.path().lexically_relative(art).replace_extension();
                const Rect box = view_box_of(file.path());
                atlas << "sprite " << name.string() << ' ' << drawings_.size() << " 0 " << box.width
                      << ' ' << box.height << '\n';
                drawings_.push_back({name.string(), box});
            }
        }
    }
    client_.assets.made_up["art/studio.atlas"] = atlas.str();
    client_.art.ready("studio");
    client_.assets.deliver();
}

Picture Studio::draw(const std::function<void(Canvas&)>& figure) {
    client_.canvas.begin({1280, 720, 1});
    figure(client_.canvas);
    client_.canvas.end();

    Picture picture{.vertices = client_.gpu.vertices};
    Vec2 low{1280, 720};
    Vec2 high;
    for (std::size_t index = 0; index < picture.vertices.size(); ++index) {
        const Vertex& corner = picture.vertices[index];
        if (corner.paint != Vertex::sprite) {
            continue;
        }
        if (index % 4 == 0) {
            picture.sprites.insert(drawings_.at(std::lround(corner.source.x * page_side)).name);
        }
        low = {std::min(low.x, corner.position.x), std::min(low.y, corner.position.y)};
        high = {std::max(high.x, corner.position.x), std::max(high.y, corner.position.y)};
    }
    picture.bounds = {low.x, low.y, high.x - low.x, high.y - low.y};
    return picture;
}

bool Studio::missed_a_sprite() const {
    const std::vector<std::string>& asked = client_.assets.asked_for;
    return std::find(asked.begin(), asked.end(), "art/bloom.atlas") != asked.end();
}

} // namespace chalkade::test
