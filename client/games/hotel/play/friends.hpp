#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::hotel {

/// What McMaggot and Baldric say, and the first level's few words of guidance.
class Friends {
public:
    explicit Friends(const Visit& visit) : visit_(visit) {}

    void update(float elapsed, const Winston& winston, bool talks);
    bool one_is_near() const { return near_.has_value(); }
    std::optional<Part> speaker() const { return seconds_left_ > 0 ? speaker_ : std::nullopt; }
    ui::Widget widgets() const;

private:
    void talk(const Winston& winston);
    std::string guidance() const;

    const Visit& visit_;
    std::optional<Part> near_;
    std::optional<Part> speaker_;
    std::string line_;
    float seconds_left_ = 0;
    int mcmaggots_lines_ = 0;
    Place at_;
};

} // namespace chalkade::hotel
