#pragma once

#include "common/games/doors/commands.hpp"
#include "common/questions/indexed_bank.hpp"
#include "tests/fixtures/banks.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

#include <functional>
#include <stdexcept>

namespace chalkade::doors {

/// One child's match, played through the game contract alone.
class School {
public:
    explicit School(const Settings& settings = {}, PlayMode mode = PlayMode::solo,
                    std::shared_ptr<const Bank> bank = test::graded_bank(), ByteView progress = {})
        : game_(*test::games_in(test::source_folder() / "assets").find("doors")),
          match_(game_.rules->start({*resolve_settings(game_.info().settings, settings, mode), 7,
                                     IndexedBank(std::move(bank)).outline()})) {
        match_->join(progress);
    }

    const Match& match() const { return *match_; }

    Scene scene() const {
        Rows rows;
        match_->project(0, rows);
        return read_scene(rows);
    }

    /// The refusal's code, or "accepted".
    std::string send(const Command& command) {
        const Bytes bytes = encode_command(command);
        const Verdict verdict = match_->check(0, bytes);
        if (!verdict) {
            return verdict.error().code;
        }
        match_->apply(0, bytes);
        return "accepted";
    }

    void answer_right(Millis after = 1'000) { mark(true, true, after); }
    void answer_wrong() { mark(false, false, 1'000); }
    void have_answer_revealed() { mark(false, true, 1'000); }

    void walk_on() {
        if (send(WalkOn{scene().door}) != "accepted") {
            throw std::logic_error("The door is shut.");
        }
    }

    /// To the results, with one wrong try at each door for which `misses` holds.
    void play_out(const std::function<bool(const Scene&)>& misses) {
        for (Scene now = scene(); now.phase == Phase::question; now = scene()) {
            if (misses(now)) {
                answer_wrong();
            }
            answer_right();
            walk_on();
        }
    }

    Scene play_run(std::int32_t grade, std::int32_t first_tries_right) {
        if (scene().phase != Phase::question && send(StartRun{grade}) != "accepted") {
            throw std::logic_error("The grade is locked.");
        }
        play_out([&](const Scene& now) { return now.door >= first_tries_right; });
        return scene();
    }

private:
    void mark(bool correct, bool settled, Millis after) {
        const std::uint32_t serial = match_->question_for(0).value().serial;
        tries_ = serial == std::exchange(serial_, serial) ? tries_ + 1 : 1;
        match_->mark(0, {correct, settled, tries_, after});
    }

    Game game_;
    std::unique_ptr<Match> match_;
    std::uint32_t serial_ = 0;
    std::uint32_t tries_ = 0;
};

} // namespace chalkade::doors
