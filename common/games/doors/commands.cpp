#include "common/games/doors/commands.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "schemas/doors/command_generated.h"

namespace chalkade::doors {
namespace {

constexpr const char* identifier = "DRCM";

struct Packer {
    wire::ActUnion& act;

    void operator()(const StartRun& start) const { act.Set(wire::StartRunT{{}, start.grade}); }
    void operator()(const WalkOn& walk) const { act.Set(wire::WalkOnT{{}, walk.door}); }
    void operator()(const LeaveRun& /*leave*/) const { act.Set(wire::LeaveRunT{}); }
    void operator()(const ChooseRules& choice) const {
        act.Set(wire::ChooseRulesT{{}, number_in(choice.rules)});
    }
    void operator()(const Buy& buy) const { act.Set(wire::BuyT{{}, number_in(buy.item)}); }
    void operator()(const Dress& dress) const {
        const Outfit& outfit = dress.outfit;
        act.Set(wire::DressT{{}, outfit.look, number_in(outfit.hat), number_in(outfit.backpack)});
    }
};

} // namespace

Bytes encode_command(const Command& command) {
    wire::CommandT out;
    std::visit(Packer{out.act}, command);
    return pack(out, identifier);
}

std::optional<Command> decode_command(ByteView bytes) {
    const auto in = unpack<wire::CommandT>(bytes, identifier);
    if (!in) {
        return std::nullopt;
    }
    if (const wire::StartRunT* start = in->act.AsStartRun()) {
        return StartRun{start->grade};
    }
    if (const wire::WalkOnT* walk = in->act.AsWalkOn()) {
        return WalkOn{walk->door};
    }
    if (in->act.AsLeaveRun() != nullptr) {
        return LeaveRun{};
    }
    if (const wire::ChooseRulesT* choice = in->act.AsChooseRules()) {
        return ChooseRules{enum_up_to(RuleSet::gentle, choice->rules)};
    }
    if (const wire::BuyT* buy = in->act.AsBuy()) {
        return Buy{Item{buy->item}};
    }
    if (const wire::DressT* dress = in->act.AsDress()) {
        return Dress{{dress->look, Item{dress->hat}, Item{dress->backpack}}};
    }
    return std::nullopt;
}

} // namespace chalkade::doors
