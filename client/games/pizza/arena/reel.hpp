#pragma once

#include <string>
#include <vector>

namespace chalkade::pizza {

/// The names of a series of sprites, made once so that drawing a crowd builds no strings.
class Reel {
public:
    /// From `<stem>0` on.
    Reel(const std::string& stem, std::size_t count) {
        for (std::size_t frame = 0; frame < count; ++frame) {
            names_.push_back(stem + std::to_string(frame));
        }
    }

    /// These two wrap round.
    const std::string& operator[](std::size_t frame) const { return names_[frame % names_.size()]; }
    const std::string& at(float frame) const {
        return (*this)[static_cast<std::size_t>(frame > 0 ? frame : 0)];
    }

private:
    std::vector<std::string> names_;
};

} // namespace chalkade::pizza
