#include "common/games/doors/rules/save.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "common/core/hash.hpp"
#include "common/games/doors/rules/results.hpp"
#include "schemas/doors/save_generated.h"

namespace chalkade::doors {
namespace {

constexpr StoredFormat progress_format{"DRPR", 1, "profile"};
constexpr StoredFormat save_format{"DRSV", 1, "save"};

/// Far more than play can earn, and far enough from overflow for any more to be added.
constexpr std::int32_t largest_count = 1'000'000'000;

bool between(std::int32_t value, std::int32_t least, std::int32_t most) {
    return value >= least && value <= most;
}

stored::ProgressT to_stored(const Progress& progress) {
    stored::ProgressT out;
    out.open_grades = progress.open_grades;
    out.passed_grades = progress.passed_grades;
    out.coins = progress.coins;
    for (const Item item : progress.owned) {
        out.owned.push_back(number_in(item));
    }
    out.look = progress.outfit.look;
    out.hat = number_in(progress.outfit.hat);
    out.backpack = number_in(progress.outfit.backpack);
    if (progress.chosen_rules) {
        out.chosen_rules = static_cast<std::int8_t>(*progress.chosen_rules);
    }
    out.bonuses = progress.bonuses;
    return out;
}

std::optional<Progress> from_stored(const stored::ProgressT& in) {
    if (!between(in.open_grades, 1, grade_count) || !between(in.coins, 0, largest_count) ||
        in.bonuses.size() > bonuses_remembered) {
        return std::nullopt;
    }
    Progress progress{.open_grades = in.open_grades,
                      .passed_grades = in.passed_grades,
                      .coins = in.coins,
                      .outfit = {in.look, Item{in.hat}, Item{in.backpack}},
                      .bonuses = in.bonuses};
    for (const std::uint8_t item : in.owned) {
        progress.owned.insert(Item{item});
    }
    if (in.chosen_rules >= 0) {
        progress.chosen_rules = enum_up_to(RuleSet::gentle, in.chosen_rules);
    }
    return progress;
}

stored::RunT to_stored(const Run& run) {
    stored::RunT out;
    out.number = run.number;
    out.grade = run.grade;
    out.rules = number_in(run.rules);
    for (const Door& door : run.doors) {
        out.subjects.push_back(door.subject);
        out.marks.push_back(number_in(door.mark));
    }
    out.door = run.door;
    out.lives = run.lives;
    out.bonus = run.bonus;
    out.needed_to_pass = run.needed_to_pass;
    out.completed = run.completed;
    out.promoted = run.promoted;
    out.coins_earned = run.coins_earned;
    out.earlier_bonuses = run.earlier_bonuses;
    return out;
}

std::optional<Run> from_stored(const stored::RunT& in) {
    if (in.subjects.size() != in.marks.size() || !between(in.grade, 1, grade_count) ||
        !between(in.number, 0, largest_count) || !between(in.bonus, 0, largest_count) ||
        !between(in.lives, 0, starting_lives) || in.earlier_bonuses.size() > bonuses_remembered) {
        return std::nullopt;
    }
    Run run{.number = in.number,
            .grade = in.grade,
            .rules = enum_up_to(RuleSet::gentle, in.rules),
            .door = in.door,
            .lives = in.lives,
            .bonus = in.bonus,
            .needed_to_pass = in.needed_to_pass,
            .completed = in.completed,
            .promoted = in.promoted,
            .coins_earned = in.coins_earned,
            .earlier_bonuses = in.earlier_bonuses};
    for (std::size_t door = 0; door < in.subjects.size(); ++door) {
        run.doors.push_back({in.subjects[door], enum_up_to(DoorMark::later_try, in.marks[door])});
    }
    return run;
}

} // namespace

Bytes encode_progress(const Progress& progress) {
    return pack_stored(to_stored(progress), progress_format);
}

Result<Progress> decode_progress(ByteView bytes) {
    const auto in = unpack_stored<stored::ProgressT>(bytes, progress_format);
    if (!in) {
        return in.error();
    }
    std::optional<Progress> progress = from_stored(*in);
    if (!progress) {
        return progress_format.damaged();
    }
    return std::move(*progress);
}

Bytes encode_match(const SavedMatch& match) {
    const Child& child = match.child;
    stored::SaveT out;
    out.joined = match.joined;
    out.random = child.random.state();
    out.phase = number_in(child.phase);
    out.questions_asked = child.questions_asked;
    out.progress = std::make_unique<stored::ProgressT>(to_stored(child.progress));
    out.run = std::make_unique<stored::RunT>(to_stored(child.run));
    return pack_stored(std::move(out), save_format);
}

Result<SavedMatch> decode_match(ByteView bytes) {
    const auto in = unpack_stored<stored::SaveT>(bytes, save_format);
    if (!in) {
        return in.error();
    }
    const std::optional<Progress> progress =
        in->progress ? from_stored(*in->progress) : std::nullopt;
    const std::optional<Run> run = in->run ? from_stored(*in->run) : std::nullopt;
    const Phase phase = enum_up_to(Phase::credits, in->phase);
    if (!progress || !run ||
        (phase != Phase::hall && !between(run->door, 0, door_count(*run) - 1))) {
        return save_format.damaged();
    }
    return SavedMatch{in->joined,
                      {Random(in->random), phase, in->questions_asked, *progress, *run}};
}

std::uint64_t hash_of(const SavedMatch& match) {
    const Child& child = match.child;
    Hasher hash;
    hash.add(match.joined).add(child.random.state()).add(child.phase).add(child.questions_asked);

    const Progress& progress = child.progress;
    hash.add(progress.open_grades).add(progress.passed_grades).add(progress.coins);
    hash.add_all(progress.owned).add_all(progress.bonuses);
    hash.add(progress.outfit.look).add(progress.outfit.hat).add(progress.outfit.backpack);
    hash.add(progress.chosen_rules.has_value()).add(progress.chosen_rules.value_or(RuleSet{}));

    const Run& run = child.run;
    hash.add(run.number).add(run.grade).add(run.rules).add(run.doors.size());
    for (const Door& door : run.doors) {
        hash.add(door.subject).add(door.mark);
    }
    hash.add(run.door).add(run.lives).add(run.bonus).add(run.needed_to_pass).add(run.completed);
    return hash.add(run.promoted).add(run.coins_earned).add_all(run.earlier_bonuses).value();
}

} // namespace chalkade::doors
