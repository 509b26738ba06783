#pragma once

#include "client/platform/platform.hpp"
#include "client/ui/tree.hpp"

#include <optional>
#include <set>
#include <string>

namespace chalkade {

/// Small children tap twice. The second tap mustn't press what the first one brought under the
/// finger, such as an answer behind "Try again", nor untick what the first one ticked. A
/// mouse's double click is held to the first rule only.
class DoubleTaps {
public:
    /// Whether to drop this event. Ask before `tree` handles it; positions are in design units.
    bool is_stray(const PointerEvent& event, const ui::Tree& tree, Millis now);

private:
    struct Tap {
        Vec2 position;
        Millis time = 0;
        /// The ids of the controls that could be pressed then.
        std::set<std::string> in_reach;
    };

    /// The latest that ended on a control.
    std::optional<Tap> last_;
    std::optional<std::int64_t> stray_finger_;
};

} // namespace chalkade
