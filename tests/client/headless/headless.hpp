#pragma once

#include "client/gfx/art.hpp"
#include "client/gfx/fonts.hpp"
#include "client/ui/translator.hpp"
#include "client/ui/tree.hpp"

#include <functional>
#include <map>
#include <vector>

/// The client's drawing and widgets with the real fonts, and no window.
namespace chalkade::test {

class RecordingGpu final : public Gpu {
public:
    TextureId create_texture(const Image& /*image*/, Sampling /*sampling*/) override {
        ++live_textures;
        return ++last_texture_;
    }
    void destroy_texture(TextureId texture) override { live_textures -= texture != 0 ? 1 : 0; }
    void write_glyph(int x, int y, int width, int height, ByteView /*coverage*/) override {
        glyph_off_sheet |= std::max(x + width, y + height) > glyph_sheet_side;
    }
    void begin_frame(int /*width*/, int /*height*/) override {
        vertices.clear();
        draw_calls = 0;
    }
    void draw(std::span<const Vertex> quads, TextureId /*texture*/, Rect /*clip*/) override {
        vertices.insert(vertices.end(), quads.begin(), quads.end());
        ++draw_calls;
    }

    std::vector<Vertex> vertices;
    int draw_calls = 0;
    int live_textures = 0;
    bool glyph_off_sheet = false;

private:
    TextureId last_texture_ = 0;
};

/// The built assets and some made-up ones. Every picture is blank, and 256 pixels a side.
class BuiltAssets final : public AssetSource {
public:
    void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) override;
    void load_image(const std::string& path, std::function<void(Result<Image>)> done) override;
    void deliver();

    std::map<std::string, std::string> made_up;
    std::vector<std::string> asked_for;
    bool pictures_fail = false;

private:
    std::vector<std::function<void()>> waiting_;
};

Translator built_translator(const std::string& language);

struct Headless {
    Headless() { assets.deliver(); }

    /// Shows what `build` returns, now and after each action.
    void show(std::function<ui::Widget()> build);
    void refresh() { tree.show(builder(), screen, comfort); }
    bool send(const InputEvent& event);
    bool press(Key key, bool shift = false) { return send(KeyEvent{key, true, false, shift}); }
    void drag(Vec2 from, Vec2 to, std::int64_t finger = 0);
    void click(const std::string& id) { drag(rect(id).center(), rect(id).center()); }

    /// These throw for an id that isn't shown.
    const ui::Widget& widget(const std::string& id) const;
    Rect rect(const std::string& id) const { return widget(id).rect; }

    RecordingGpu gpu;
    BuiltAssets assets;
    Art art{gpu, assets};
    Fonts fonts{gpu, assets};
    Canvas canvas{gpu, art, fonts};
    ui::Tree tree{fonts};
    Rect screen{0, 0, 600, 400};
    ui::Comfort comfort;
    std::function<ui::Widget()> builder;
};

} // namespace chalkade::test
