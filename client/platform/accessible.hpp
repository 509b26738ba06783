#pragma once

#include "client/platform/geometry.hpp"
#include "client/platform/input.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

/// What a widget is to a screen reader. A `none` only lays out or decorates.
enum class Role : std::uint8_t {
    none,
    group,
    dialog,
    heading,
    text,
    image,
    /// Text that is announced when it appears or changes.
    status,
    button,
    checkbox,
    radio,
    slider,
    textbox,
};

/// A widget as a platform mirrors it.
struct AccessibleNode {
    Role role = Role::group;
    std::string id;
    std::string label;
    std::string value;
    /// Of the label, as two letters; empty for its parent's. The root has the whole screen's.
    std::string language;
    std::optional<bool> checked;
    /// A slider stands at `step`, from 0 to `steps`.
    int step = 0;
    int steps = 0;
    /// What a text box takes.
    TextKind text_kind = TextKind::words;
    std::size_t most_characters = 0;
    bool enabled = true;
    bool focused = false;
    /// Both in CSS pixels: all of it, and the part that isn't scrolled out of sight.
    Rect rect;
    Rect visible;
    std::vector<AccessibleNode> children;

    bool operator==(const AccessibleNode&) const = default;
};

} // namespace chalkade
