#include "common/games/hotel/commands.hpp"

#include "common/core/buffer.hpp"
#include "common/games/hotel/motion.hpp"
#include "schemas/hotel/command_generated.h"

namespace chalkade::hotel {
namespace {

constexpr const char* command_identifier = "HOCM";
constexpr const char* controls_identifier = "HOIN";

struct Packer {
    wire::ActUnion& act;

    void operator()(const Choose& choose) const { act.Set(wire::ChooseT{{}, choose.level}); }
    void operator()(const Begin& /*begin*/) const { act.Set(wire::BeginT{}); }
    void operator()(const Quit& /*quit*/) const { act.Set(wire::QuitT{}); }
    void operator()(const Proceed& proceed) const {
        act.Set(wire::ProceedT{{}, proceed.delivered});
    }
    void operator()(const Talk& /*talk*/) const { act.Set(wire::TalkT{}); }
    void operator()(const Wear& wear) const { act.Set(wire::WearT{{}, wear.uniform}); }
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
    if (const wire::ChooseT* choose = in->act.AsChoose()) {
        return Choose{choose->level};
    }
    if (in->act.AsBegin() != nullptr) {
        return Begin{};
    }
    if (in->act.AsQuit() != nullptr) {
        return Quit{};
    }
    if (const wire::ProceedT* proceed = in->act.AsProceed()) {
        return Proceed{proceed->delivered};
    }
    if (in->act.AsTalk() != nullptr) {
        return Talk{};
    }
    if (const wire::WearT* wear = in->act.AsWear()) {
        return Wear{wear->uniform};
    }
    return std::nullopt;
}

Bytes encode_controls(const Controls& controls) {
    return pack(wire::ControlsT{{}, controls.way, controls.jump, controls.jumps},
                controls_identifier);
}

std::optional<Controls> decode_controls(ByteView bytes) {
    const auto in = unpack<wire::ControlsT>(bytes, controls_identifier);
    return in ? std::optional(Controls{in->way, in->jump, in->jumps}) : std::nullopt;
}

} // namespace chalkade::hotel
