#pragma once

#include "common/games/bloom/bot/bot.hpp"
#include "common/games/bloom/commands.hpp"

#include <memory>
#include <string>
#include <vector>

namespace chalkade::bloom {

/// Bots at one board of the real rules, with no host.
class Playing {
public:
    /// Settings that are left out take their solo defaults.
    Playing(const Settings& settings, std::uint64_t seed, const std::string& level_file = {});

    void seat(std::unique_ptr<Bot> bot);
    /// Until the run is won or lost, or no bot can go on.
    Scene finish_run();
    /// Every bot moves once, and then a second passes if a wave is under way. False when nothing
    /// has happened.
    bool take_turns();

    Scene scene() const;
    /// The codes, in order.
    const std::vector<std::string>& refusals() const { return refusals_; }
    std::int32_t questions_asked() const { return questions_asked_; }

private:
    Rows rows_for(Slot slot) const;
    bool answer_question(Slot slot);

    std::unique_ptr<Match> match_;
    std::vector<std::unique_ptr<Bot>> bots_;
    std::vector<std::string> refusals_;
    std::int32_t questions_asked_ = 0;
};

} // namespace chalkade::bloom
