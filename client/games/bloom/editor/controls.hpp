#pragma once

#include "client/games/bloom/editor/bench.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/games/bloom/paint/slab.hpp"
#include "client/ui/widgets.hpp"

#include <span>
#include <string>
#include <vector>

/// The editor's widgets, in BLOOM's look.
namespace chalkade::bloom::editor {

inline constexpr float margin = 8;

/// How the screen is shared out.
struct Plan {
    explicit Plan(const Stage& stage);

    /// The panel is beside the board, and not under it.
    bool wide;
    /// The bars' buttons have room for their names.
    bool roomy;
    float panel_width;
};

/// A size of text that grows with the player's setting by no more than `most`.
float capped(const Bench& bench, float size, float most);

ui::Widget words(const Bench& bench, std::string content, Color color = palette::outline);
ui::Widget caption(const Bench& bench, std::string content);
/// A picture, and words beside it.
ui::Widget note(const Bench& bench, ui::Widget picture, std::string content,
                Color color = palette::outline);
ui::Widget icon(std::string sprite, float side = 30);
ui::Widget icon(ui::Symbol symbol);
ui::Widget warning_icon();

/// With an empty `picture` it has only its label.
ui::Widget action(const Bench& bench, std::string id, std::string label, ui::Widget picture,
                  ui::Action on_press, Color fill = white);
/// Its label is for screen readers only.
ui::Widget round_action(std::string id, std::string label, ui::Widget picture, ui::Action on_press,
                        Color fill = palette::paper);

/// A radio button or a checkbox, with its picture, if any, over its name.
struct Option {
    std::string id;
    std::string name;
    std::string sprite;
    bool chosen = false;
    ui::Action on_press;
    /// Under the name.
    std::string detail;
};

/// In equal cells that fill the panel, each at least `least` wide at the usual size of text.
ui::Widget options(const Bench& bench, Role role, std::vector<Option> all, float least);
/// As `options`, in a given width.
ui::Widget options_within(const Bench& bench, Role role, std::vector<Option> all, float least,
                          float width);
ui::Widget switch_for(Bench& bench, std::string id, std::string label, bool on,
                      const std::function<void(Level&, bool)>& set);

struct Stepping {
    /// Its buttons are `<id>-less` and `<id>-more`.
    std::string id;
    std::string label;
    std::string shown;
    std::int32_t value = 0;
    /// Rising. The value may lie between two.
    std::span<const std::int32_t> stops;
    std::int32_t most = 0;
    std::function<void(Level&, std::int32_t)> set;
};

ui::Widget stepper(Bench& bench, const Stepping& stepping);

} // namespace chalkade::bloom::editor
