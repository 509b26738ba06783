#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/shell/game/hands_off.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::pizza {

/// The question, if there is one, and the choice of three abilities.
class UpgradeScreen {
public:
    explicit UpgradeScreen(Visit& visit) : visit_(visit) {}

    /// `pressed` is as `HandsOff` takes it.
    void update(float elapsed, bool pressed);
    /// Nothing while no upgrade is under way.
    ui::Widget widgets();

private:
    const Choice& choice() const { return *visit_.scene.run.choice; }
    void hear_verdict();
    void tell_of_timeout();
    std::string timer_text() const;
    ui::Widget question();
    ui::Widget offer_card(Ability ability, std::size_t place);
    ui::Widget offers();
    ui::Widget waiting() const;

    Visit& visit_;
    std::int32_t number_ = 0;
    Choice::State state_ = Choice::State::picking;
    std::array<std::int32_t, ability_count> ranks_before_{};
    HandsOff hands_off_;
    bool running_out_ = false;
    float since_verdict_ = 0;
    /// The right answer has been seen, with its explanation.
    bool question_read_ = false;
};

} // namespace chalkade::pizza
