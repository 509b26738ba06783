#include "common/games/pizza/commands.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/games/pizza/motion.hpp"
#include "schemas/pizza/command_generated.h"

namespace chalkade::pizza {
namespace {

constexpr const char* command_identifier = "PZCM";
constexpr const char* controls_identifier = "PZIN";

struct Packer {
    wire::ActUnion& act;

    void operator()(const StartRun& /*start*/) const { act.Set(wire::StartRunT{}); }
    void operator()(const LeaveRun& /*leave*/) const { act.Set(wire::LeaveRunT{}); }
    void operator()(const Pick& pick) const {
        act.Set(wire::PickT{{}, pick.choice, number_in(pick.ability)});
    }
    void operator()(const Reroll& reroll) const { act.Set(wire::RerollT{{}, reroll.choice}); }
    void operator()(const Proceed& proceed) const { act.Set(wire::ProceedT{{}, proceed.choice}); }
    void operator()(const Learn& learn) const {
        act.Set(wire::LearnT{{}, number_in(learn.talent)});
    }
    void operator()(const TakeSpell& take) const {
        act.Set(wire::TakeSpellT{{}, number_in(take.spell)});
    }
    void operator()(const SeeOpening& /*see*/) const { act.Set(wire::SeeOpeningT{}); }
};

} // namespace

Bytes encode_command(const Command& command) {
    wire::CommandT out;
    std::visit(Packer{out.act}, command);
    return pack(out, command_identifier);
}

std::optional<Command> decode_command(ByteView bytes) {
    const auto in = unpack<wire::CommandT>(bytes, command_identifier);
    if (!in) {
        return std::nullopt;
    }
    if (in->act.AsStartRun() != nullptr) {
        return StartRun{};
    }
    if (in->act.AsLeaveRun() != nullptr) {
        return LeaveRun{};
    }
    if (const wire::PickT* pick = in->act.AsPick(); pick && pick->ability < ability_count) {
        return Pick{pick->choice, Ability{pick->ability}};
    }
    if (const wire::RerollT* reroll = in->act.AsReroll()) {
        return Reroll{reroll->choice};
    }
    if (const wire::ProceedT* proceed = in->act.AsProceed()) {
        return Proceed{proceed->choice};
    }
    if (const wire::LearnT* learn = in->act.AsLearn(); learn && learn->talent < talent_count) {
        return Learn{Talent{learn->talent}};
    }
    if (const wire::TakeSpellT* take = in->act.AsTakeSpell(); take && take->spell < spell_count) {
        return TakeSpell{Spell{take->spell}};
    }
    if (in->act.AsSeeOpening() != nullptr) {
        return SeeOpening{};
    }
    return std::nullopt;
}

Bytes encode_controls(const Controls& controls) {
    return pack(wire::ControlsT{{},
                                controls.across,
                                controls.along,
                                controls.aim,
                                controls.fire,
                                controls.auto_aim,
                                controls.dashes,
                                controls.shots},
                controls_identifier);
}

std::optional<Controls> decode_controls(ByteView bytes) {
    const auto in = unpack<wire::ControlsT>(bytes, controls_identifier);
    if (!in) {
        return std::nullopt;
    }
    return Controls{in->across, in->along, in->aim, in->fire, in->auto_aim, in->dashes, in->shots};
}

} // namespace chalkade::pizza
