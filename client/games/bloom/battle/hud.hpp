#pragma once

#include "client/games/bloom/battle/plan.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::bloom::battle {

/// The bar over the board, and the meters that lie on its edge: the boss, the combo, the clock.
class Hud {
public:
    Hud(Battle& battle, Plan& plan);

    void update(float elapsed);
    ui::Widget bar(ui::Action open_menu) const;
    ui::Widget meters() const;
    /// The timed challenge's clock, or a shared wave's countdown. Empty when neither runs.
    ui::Widget clock() const;

private:
    /// A number that runs up to its value, and jumps when that changes.
    struct Counter {
        float shown = 0;
        std::int32_t value = 0;
        float since_change = long_ago;

        void follow(std::int32_t now, float elapsed);
        std::string figures() const;
        Transform pose() const;
    };

    ui::Widget health_chip(std::string id, std::string_view picture, std::string label,
                           const Counter& health, std::int32_t full) const;
    ui::Widget flower_chip() const;
    bool shows_score() const;
    ui::Widget score_chip() const;
    ui::Widget forecast_chip() const;
    ui::Widget boss_bar(const BloomerSeen& boss) const;
    ui::Widget combo_meter() const;
    void count_flowers(float elapsed);

    Battle& battle_;
    Plan& plan_;
    Counter kingdom_;
    Counter castle_;
    Counter flowers_;
    Counter score_;
    /// How long the flowers that the counter lacks have been in the air.
    float flowers_flying_ = 0;
    std::optional<std::int32_t> last_second_;
};

} // namespace chalkade::bloom::battle
