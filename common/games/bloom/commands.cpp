#include "common/games/bloom/commands.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/games/bloom/numbering.hpp"
#include "schemas/bloom/command_generated.h"

namespace chalkade::bloom {
namespace {

constexpr const char* identifier = "BLCM";

wire::StartRunT sent(const StartRun& in) {
    return {{},           number_in(in.kind), in.level, number_in(in.equation), number_in(in.road),
            in.level_file};
}

wire::RestartT sent(const Restart& /*in*/) {
    return {};
}

wire::LeaveRunT sent(const LeaveRun& /*in*/) {
    return {};
}

wire::BuildT sent(const Build& in) {
    return {{}, number_in(in.kind), in.at.x, in.at.y};
}

wire::ChooseTargetT sent(const ChooseTarget& in) {
    return {{}, in.tower, in.target.x, in.target.y};
}

wire::PlanTrapT sent(const PlanTrap& in) {
    return {{}, in.tower, in.choice};
}

wire::CloseTaskT sent(const CloseTask& /*in*/) {
    return {};
}

wire::UpgradeT sent(const Upgrade& in) {
    return {{}, in.tower};
}

wire::RepairT sent(const Repair& in) {
    return {{}, in.tower};
}

wire::PurifyT sent(const Purify& in) {
    return {{}, in.tower};
}

wire::RemoveT sent(const Remove& in) {
    return {{}, in.tower};
}

wire::LoadT sent(const Load& in) {
    return {{}, in.tower, number_in(in.ammo)};
}

wire::InfuseT sent(const Infuse& in) {
    return {{}, in.tower, number_in(in.element)};
}

wire::StartWaveT sent(const StartWave& /*in*/) {
    return {};
}

wire::SetPaceT sent(const SetPace& in) {
    return {{}, number_in(in.pace)};
}

wire::CloseQuestionT sent(const CloseQuestion& /*in*/) {
    return {};
}

wire::StudyT sent(const Study& in) {
    return {{}, number_in(in.research)};
}

wire::HarvestT sent(const Harvest& /*in*/) {
    return {};
}

wire::BuyHatT sent(const BuyHat& in) {
    return {{}, number_in(in.hat)};
}

wire::BuyColourT sent(const BuyColour& in) {
    return {{}, number_in(in.colour)};
}

wire::SeeStoryT sent(const SeeStory& in) {
    return {{}, in.part};
}

wire::LookAroundT sent(const LookAround& /*in*/) {
    return {};
}

wire::DressT sent(const Dress& in) {
    return {{}, number_in(in.outfit.hat), number_in(in.outfit.colour)};
}

/// A number too large to send goes as 0/0, which no server takes.
wire::AnswerT sent(const Answer& in) {
    wire::AnswerT out{{}, in.task, in.tries, static_cast<std::uint8_t>(in.reply.index())};
    for (const Rational& number : numbers_in(in.reply)) {
        const auto numerator = static_cast<std::int32_t>(number.numerator());
        const auto denominator = static_cast<std::int32_t>(number.denominator());
        const bool fits = Rational::of(numerator, denominator) == number;
        out.numbers.emplace_back(fits ? numerator : 0, fits ? denominator : 0);
    }
    return out;
}

std::optional<Command> received(const wire::AnswerT& in) {
    std::vector<Rational> numbers;
    for (const wire::Fraction& fraction : in.numbers) {
        const auto number = Rational::of(fraction.numerator(), fraction.denominator());
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    const std::optional<Reply> reply = reply_of(in.form, numbers);
    return reply ? std::optional<Command>(Answer{in.task, in.tries, *reply}) : std::nullopt;
}

struct Unpacker {
    bool unknown_kind = false;

    template <typename Enum>
    Enum kind(std::uint8_t number) {
        unknown_kind = unknown_kind || number > number_in(last_of<Enum>);
        return enum_up_to(last_of<Enum>, number);
    }

    std::optional<Command> command(const wire::ActUnion& act) {
        switch (act.type) {
        case wire::Act::StartRun:
            return StartRun{kind<RunKind>(act.AsStartRun()->kind), act.AsStartRun()->level,
                            kind<EquationDial>(act.AsStartRun()->equation),
                            kind<RoadDial>(act.AsStartRun()->road), act.AsStartRun()->level_file};
        case wire::Act::Restart:
            return Restart{};
        case wire::Act::LeaveRun:
            return LeaveRun{};
        case wire::Act::Build:
            return Build{kind<TowerKind>(act.AsBuild()->kind),
                         {act.AsBuild()->x, act.AsBuild()->y}};
        case wire::Act::ChooseTarget:
            return ChooseTarget{act.AsChooseTarget()->tower,
                                {act.AsChooseTarget()->x, act.AsChooseTarget()->y}};
        case wire::Act::PlanTrap:
            return PlanTrap{act.AsPlanTrap()->tower, act.AsPlanTrap()->choice};
        case wire::Act::CloseTask:
            return CloseTask{};
        case wire::Act::Upgrade:
            return Upgrade{act.AsUpgrade()->tower};
        case wire::Act::Repair:
            return Repair{act.AsRepair()->tower};
        case wire::Act::Purify:
            return Purify{act.AsPurify()->tower};
        case wire::Act::Remove:
            return Remove{act.AsRemove()->tower};
        case wire::Act::Load:
            return Load{act.AsLoad()->tower, kind<Ammo>(act.AsLoad()->ammo)};
        case wire::Act::Infuse:
            return Infuse{act.AsInfuse()->tower, kind<Element>(act.AsInfuse()->element)};
        case wire::Act::StartWave:
            return StartWave{};
        case wire::Act::SetPace:
            return SetPace{kind<Pace>(act.AsSetPace()->pace)};
        case wire::Act::CloseQuestion:
            return CloseQuestion{};
        case wire::Act::Study:
            return Study{kind<Research>(act.AsStudy()->research)};
        case wire::Act::Harvest:
            return Harvest{};
        case wire::Act::BuyHat:
            return BuyHat{kind<Hat>(act.AsBuyHat()->hat)};
        case wire::Act::BuyColour:
            return BuyColour{kind<Colour>(act.AsBuyColour()->colour)};
        case wire::Act::SeeStory:
            return SeeStory{act.AsSeeStory()->part};
        case wire::Act::LookAround:
            return LookAround{};
        case wire::Act::Dress:
            return Dress{{kind<Hat>(act.AsDress()->hat), kind<Colour>(act.AsDress()->colour)}};
        case wire::Act::Answer:
            return received(*act.AsAnswer());
        default:
            return std::nullopt;
        }
    }
};

} // namespace

Bytes encode_command(const Command& command) {
    wire::CommandT out;
    std::visit([&](const auto& act) { out.act.Set(sent(act)); }, command);
    return pack(out, identifier);
}

std::optional<Command> decode_command(ByteView bytes) {
    const auto in = unpack<wire::CommandT>(bytes, identifier);
    if (!in || in->act.value == nullptr) {
        return std::nullopt;
    }
    Unpacker unpacker;
    std::optional<Command> command = unpacker.command(in->act);
    return unpacker.unknown_kind ? std::nullopt : command;
}

} // namespace chalkade::bloom
