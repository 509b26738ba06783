#pragma once

#include "client/gfx/canvas.hpp"
#include "client/shell/game/stage.hpp"
#include "client/ui/widget.hpp"

#include <string>
#include <string_view>

namespace chalkade {

/// One of several screens that share a `Visit` and are drawn from a `State`.
template <typename Visit, typename State>
class VisitedScreen {
public:
    explicit VisitedScreen(Visit& visit) : visit_(visit) {}
    VisitedScreen(const VisitedScreen&) = delete;
    VisitedScreen& operator=(const VisitedScreen&) = delete;
    virtual ~VisitedScreen() = default;

    void advance(float elapsed) {
        age_ += elapsed;
        update(elapsed);
    }
    /// The state has changed, and this is still the screen for it.
    virtual void react(const State& /*before*/) {}
    virtual ui::Widget widgets() = 0;
    virtual void draw(Canvas& canvas) = 0;

protected:
    virtual void update(float /*elapsed*/) {}

    Visit& visit() const { return visit_; }
    Stage& stage() const { return visit_.stage; }
    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return visit_.tr(key, values);
    }
    /// Seconds for which it has been shown.
    float age() const { return age_; }
    /// The time that drives idle motion. It stands still when motion is reduced.
    float sway() const { return visit_.calm() ? 0 : age_; }

private:
    Visit& visit_;
    float age_ = 0;
};

} // namespace chalkade
