#include "common/games/bloom/rules/match.hpp"

#include "common/games/bloom/rules/aiming.hpp"
#include "common/games/bloom/rules/building.hpp"
#include "common/games/bloom/rules/camping.hpp"
#include "common/games/bloom/rules/projection.hpp"
#include "common/games/bloom/rules/questions.hpp"
#include "common/games/bloom/rules/results.hpp"
#include "common/games/bloom/rules/runs.hpp"
#include "common/games/bloom/rules/save.hpp"
#include "common/games/bloom/rules/waves.hpp"

namespace chalkade::bloom::rules {
namespace {

class BloomMatch final : public Match {
public:
    explicit BloomMatch(Realm realm) : realm_(std::move(realm)) {}

    void join(ByteView progress) override {
        rules::join(realm_, progress.empty() ? Progress{} : *decode_progress(progress));
    }

    Slot players() const override { return static_cast<Slot>(realm_.players.size()); }
    bool full() const override { return players() >= realm_.lesson->seats; }

    void set_connected(Slot slot, bool connected) override {
        realm_.players[slot].connected = connected;
        if (!connected) {
            realm_.players[slot].wish = Wish::none;
        }
        heed_readiness(realm_);
    }

    void set_date(UnixMillis now) override { rules::set_date(realm_, now); }

    Verdict check(Slot slot, ByteView bytes) const override {
        const std::optional<Command> command = decode_command(bytes);
        if (!command) {
            return Error{"bad_command", "The server doesn't know that command."};
        }
        return std::visit([&](const auto& act) { return rules::check(realm_, slot, act); },
                          *command);
    }

    void apply(Slot slot, ByteView bytes) override {
        if (realm_.run && realm_.players[slot].share) {
            realm_.players[slot].farewell.reset();
        }
        const Command command = decode_command(bytes).value();
        // Whoever plays on no longer asks to restart or leave.
        if (Strategist& player = realm_.players[slot];
            player.giving_up() && !std::holds_alternative<LookAround>(command)) {
            player.wish = Wish::none;
        }
        std::visit([&](const auto& act) { rules::apply(realm_, slot, act); }, command);
        heed_readiness(realm_);
    }

    std::optional<Attempt> attempt_in(Slot slot, ByteView bytes) const override {
        const std::optional<Command> command = decode_command(bytes);
        const Answer* answer = command ? std::get_if<Answer>(&*command) : nullptr;
        if (answer == nullptr || !rules::check(realm_, slot, *answer)) {
            return std::nullopt;
        }
        return rules::attempt_in(realm_, slot, *answer);
    }

    bool moving() const override { return rules::moving(realm_); }

    void step() override {
        if (moving()) {
            tick(realm_);
        }
    }

    std::optional<QuestionRequest> question_for(Slot slot) const override {
        return rules::question_for(realm_, slot);
    }

    void mark(Slot slot, const Mark& mark) override { take_mark(realm_, slot, mark); }

    void project(Slot viewer, Rows& rows) const override {
        write_scene(scene_of(realm_, viewer), rows);
    }

    Outcome outcome(Slot slot) const override { return outcome_of(realm_, slot); }

    Bytes progress(Slot slot) const override {
        return encode_progress(realm_.players[slot].progress);
    }

    Bytes save() const override { return encode_realm(realm_); }
    std::uint64_t hash() const override { return hash_of(realm_); }

private:
    Realm realm_;
};

} // namespace

std::unique_ptr<Match> match_in(Realm realm) {
    return std::make_unique<BloomMatch>(std::move(realm));
}

} // namespace chalkade::bloom::rules
