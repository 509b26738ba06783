#pragma once

#include "common/core/bytes.hpp"
#include "common/games/bloom/scene.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

/// What a player of BLOOM can do. Any of them can be refused with `not_now`, and one that costs
/// something with `not_enough_flowers`, `not_enough_points` or `not_enough_acorns`.
namespace chalkade::bloom {

/// From the camp, or once a run is won or lost. Refusals: `locked`, `teacher_chooses`, `bad_level`.
struct StartRun {
    RunKind kind = RunKind::level;
    std::int32_t level = 0;
    EquationDial equation = EquationDial::as_designed;
    /// For a skirmish.
    RoadDial road = RoadDial::bends;
    /// For `own_level`: a level file with no title, as journals hold no typed text. Empty for the
    /// teacher's.
    std::string level_file;
};

/// These two end a run that is under way as a loss. On a shared board they wait, like `StartWave`,
/// until the others ask for the same, unless the run is over.
struct Restart {};
struct LeaveRun {};

/// The commands from here to `StartWave` are for planning only (`wave_in_progress`). Those that
/// name a tower can be refused with `no_such_tower`, `not_your_tower` or `purify_first`.
/// Refusals: `cannot_build_there`, `not_in_tray`.
struct Build {
    TowerKind kind = TowerKind::drop;
    Point at;
};

/// Poses the tower's task. Its old aim stands until the new one is solved. Refusals:
/// `vertical_line`, `not_a_target`.
struct ChooseTarget {
    std::int32_t tower = 0;
    Point target;
};

/// Poses one of `RunSeen::trap_tasks`. The trap is paid for when it is solved. Refusal:
/// `no_crossing`.
struct PlanTrap {
    std::int32_t tower = 0;
    std::int32_t choice = 0;
};

/// It names the task and its tries so far, so that a double tap counts once. Refusal: `bad_reply`.
struct Answer {
    std::int32_t task = 0;
    std::int32_t tries = 0;
    Reply reply;
};

/// Puts the task away, solved or not.
struct CloseTask {};

struct Upgrade {
    std::int32_t tower = 0;
};
struct Repair {
    std::int32_t tower = 0;
};
struct Purify {
    std::int32_t tower = 0;
};
struct Remove {
    std::int32_t tower = 0;
};
/// These two last until they are replaced. Refusal: `not_in_shop`.
struct Load {
    std::int32_t tower = 0;
    Ammo ammo = Ammo::water;
};
struct Infuse {
    std::int32_t tower = 0;
    Element element = Element::none;
};

/// On a shared board it says that the player is ready. Refusal: `aim_a_tower`.
struct StartWave {};
/// During a wave, or at any time in the timed challenge.
struct SetPace {
    Pace pace = Pace::normal;
};

/// Puts the teacher's question away, once it is settled.
struct CloseQuestion {};

/// These five are for the camp. Refusals: `already_owned`, `not_owned`, `nothing_ripe`.
struct Study {
    Research research = Research::beam_tower;
};
struct Harvest {};
/// What is bought is put on too.
struct BuyHat {
    Hat hat = Hat::none;
};
struct BuyColour {
    Colour colour = Colour::red;
};
struct Dress {
    Outfit outfit;
};

/// At any time. See `Camp::story_seen`.
struct SeeStory {
    std::int32_t part = 0;
};
/// Does nothing, at any time, but the host tells the date first: it brings the camp up to date.
struct LookAround {};

using Command =
    std::variant<StartRun, Restart, LeaveRun, Build, ChooseTarget, PlanTrap, Answer, CloseTask,
                 Upgrade, Repair, Purify, Remove, Load, Infuse, StartWave, SetPace, CloseQuestion,
                 Study, Harvest, BuyHat, BuyColour, Dress, SeeStory, LookAround>;

Bytes encode_command(const Command& command);
/// Nothing for bytes that fail verification.
std::optional<Command> decode_command(ByteView bytes);

} // namespace chalkade::bloom
