#pragma once

#include "client/games/pizza/play/hands.hpp"

namespace chalkade::pizza {

/// The one line at the foot of the screen: what to try next in a first run, what a new minute
/// brings, and who needs help. It also shows a newcomer the goal, the keys, and which mage is
/// theirs.
class Coach {
public:
    explicit Coach(const Visit& visit);

    void update(float elapsed, const Controls& controls);
    ui::Widget widgets(const Hands& hands, const Arena& arena) const;

private:
    enum class Tip : std::uint8_t { walk, fire, coins, dash, none };

    bool followed(const Controls& controls) const;
    std::string tip_text(const Hands& hands) const;
    std::string line(const Hands& hands) const;
    ui::Widget note(const Hands& hands) const;
    ui::Widget goal() const;
    ui::Widget keys(const Hands& hands) const;
    ui::Widget own_mark() const;
    void announce(std::string news, std::string_view sound);

    const Visit& visit_;
    Tip tip_;
    bool newcomer_;
    float age_ = 0;
    float tip_age_ = 0;
    bool tip_followed_ = false;
    std::int32_t minute_;
    std::int32_t fragments_;
    std::string news_;
    float news_left_ = 0;
};

} // namespace chalkade::pizza
