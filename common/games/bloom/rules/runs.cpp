#include "common/games/bloom/rules/runs.hpp"

#include "common/core/hash.hpp"
#include "common/games/bloom/level/generated.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "common/games/bloom/rules/class_board.hpp"
#include "common/games/bloom/rules/refusals.hpp"
#include "common/games/bloom/rules/results.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

/// The starting flowers buy two towers, so later players bring their own.
constexpr std::size_t players_provided_for = 2;

Verdict check_own_level(std::string_view file) {
    const Result<Level> level = read_playable_level(file);
    if (!level) {
        return Error{"bad_level", level.error().message};
    }
    if (!level->title.empty()) {
        return Error{"bad_level", "title must be left out of a level that a player starts."};
    }
    return {};
}

/// A challenge, or a board for the whole class, is the same for everybody.
EquationDial dial_for(const Realm& realm, const StartRun& command) {
    const bool chosen = realm.lesson->dial == EquationDial::as_designed && !realm.whole_class() &&
                        !is_challenge(command.kind);
    return chosen ? command.equation : realm.lesson->dial;
}

Level dialled(const Level& level, EquationDial dial) {
    return dial == EquationDial::as_designed ? level : with_dial(level, dial);
}

/// Somebody's own level may leave too little room for another way of aiming.
Level own_level(const Lesson& lesson, const StartRun& command, EquationDial dial) {
    const Level level =
        command.level_file.empty() ? *lesson.teacher_level : *parse_level(command.level_file);
    const Level turned = dialled(level, dial);
    return turned == level || read_playable_level(write_level(turned)) ? turned : level;
}

Level level_for(Realm& realm, const StartRun& command, std::int32_t number) {
    const EquationDial dial = dial_for(realm, command);
    const std::uint64_t seed = realm.whole_class() ? 0 : realm.random.next();
    switch (command.kind) {
    case RunKind::skirmish:
        return skirmish_level(seed, dial, command.road);
    case RunKind::timed:
        return dialled(timed_level(seed), dial);
    case RunKind::daily:
        return dialled(daily_level(number), dial);
    case RunKind::weekly:
        return dialled(weekly_level(number), dial);
    case RunKind::own_level:
        return own_level(*realm.lesson, command, dial);
    case RunKind::level:
        break;
    }
    return dialled(realm.lesson->content->levels[static_cast<std::size_t>(number)], dial);
}

/// Gathering points change from run to run, except where players compare their boards, or where a
/// trial has shown that the level can be won.
std::uint32_t salt_for(Realm& realm, RunKind kind, const Level& level) {
    if (!realm.whole_class() &&
        (kind == RunKind::level || kind == RunKind::skirmish || kind == RunKind::timed)) {
        return static_cast<std::uint32_t>(realm.random.next());
    }
    Hasher road;
    for (const Point corner : level.ground.road) {
        road.add(corner.x).add(corner.y);
    }
    return static_cast<std::uint32_t>(road.value());
}

void take_part(Realm& realm, std::size_t slot) {
    realm.players[slot].share.emplace();
    if (slot >= players_provided_for) {
        gain(realm.run->board.flowers, realm.tuning().partner_flowers);
    }
}

/// A run that is under way ends as a loss.
void leave(Realm& realm) {
    if (!realm.run) {
        return;
    }
    for (Strategist& player : realm.players) {
        if (player.share) {
            player.farewell = report_of(realm, *player.share);
            player.farewell->finished = true;
        }
        player.share.reset();
        player.wish = Wish::none;
        player.posed.reset();
        player.quiz.reset();
    }
    realm.last_event = realm.run->board.last_event;
    realm.run.reset();
}

/// `run` has its kind, its number and its stage.
void begin(Realm& realm, Run run) {
    const bool given_up = realm.run && !realm.run->over();
    leave(realm);
    ++realm.runs_started;
    run.time_left = realm.tuning().timed_seconds * steps_per_second;
    Board& board = realm.run.emplace(std::move(run)).board;
    board.tuning = &realm.tuning();
    board.flowers = board.level().flowers;
    board.last_event = realm.last_event;
    for (const PlacedTower& tower : board.level().towers) {
        raise_tower(board, tower.kind, tower.at, board.last_tower % realm.lesson->seats);
    }
    if (realm.whole_class()) {
        prepare_class_board(board);
    }
    for (std::size_t slot = 0; slot < realm.players.size(); ++slot) {
        take_part(realm, slot);
        if (!given_up) {
            realm.players[slot].farewell.reset();
        }
    }
}

/// On the same ground, with the same gathering points. What was missed is remembered, as its answer
/// may have been shown.
void restart(Realm& realm) {
    const Run& run = *realm.run;
    std::vector<Effort> missed = run.efforts;
    std::erase_if(missed, [](const Effort& each) { return each.right_first && each.misses == 0; });
    begin(realm, {.kind = run.kind,
                  .number = run.number,
                  .eased = run.eased,
                  .efforts = std::move(missed),
                  .board = {.stage = run.board.stage}});
}

/// Notes the wish, and tells whether it is granted. Wishes are counted only when one is made, so
/// that a dropped connection never ends a run.
bool carries(Realm& realm, Slot slot, Wish wish) {
    realm.players[slot].wish = wish;
    const std::int32_t everybody = realm.connected_players();
    return realm.run->over() || (everybody > 0 && realm.wishing(wish) == everybody);
}

Verdict check_in_run(const Realm& realm) {
    if (!realm.run) {
        return refuse(Refusal::not_now);
    }
    return {};
}

} // namespace

/// Clearing a level opens the next. A level that the teacher sets is open from the start.
bool level_open(const Lesson& lesson, const Progress& progress, std::int32_t level) {
    if (level < 0 || level >= level_count) {
        return false;
    }
    if (lesson.free_choice) {
        return level == 0 || progress.cleared(level - 1) || progress.cleared(level);
    }
    if (lesson.set_kind != RunKind::level || level < lesson.set_level) {
        return false;
    }
    return level == lesson.set_level || (lesson.onward && progress.cleared(level - 1) &&
                                         level_open(lesson, progress, level - 1));
}

bool challenge_open(const Lesson& lesson, const Progress& progress, RunKind kind) {
    if (!lesson.free_choice) {
        return lesson.set_kind == kind;
    }
    return std::any_of(progress.levels.begin(), progress.levels.end(),
                       [](const Best& best) { return best.stars > 0; });
}

Verdict check(const Realm& realm, Slot slot, const StartRun& command) {
    if (realm.run && !realm.run->over()) {
        return refuse(Refusal::not_now);
    }
    const Lesson& lesson = *realm.lesson;
    const Progress& progress = realm.players[slot].progress;
    if (command.kind != RunKind::own_level && !command.level_file.empty()) {
        return Error{"bad_level", "Only a player's own level comes with a file."};
    }
    if (command.kind == RunKind::own_level && command.level_file.empty() && lesson.teacher_level) {
        return {};
    }
    bool open = lesson.free_choice;
    if (command.kind == RunKind::level) {
        open = level_open(lesson, progress, command.level);
    } else if (is_challenge(command.kind)) {
        open = challenge_open(lesson, progress, command.kind);
    }
    if (!open) {
        const bool ahead = command.kind == RunKind::level && lesson.set_kind == RunKind::level &&
                           lesson.onward && command.level > lesson.set_level;
        return refuse(lesson.free_choice || ahead ? Refusal::locked : Refusal::teacher_chooses);
    }
    return command.kind == RunKind::own_level ? check_own_level(command.level_file) : Verdict{};
}

void apply(Realm& realm, Slot /*slot*/, const StartRun& command) {
    Run run{.kind = command.kind,
            .eased = dial_for(realm, command) == EquationDial::given &&
                     realm.lesson->dial != EquationDial::given};
    if (command.kind == RunKind::level) {
        run.number = command.level;
    } else if (is_challenge(command.kind)) {
        run.number = challenge_number(command.kind, realm.now);
    }
    Level level = level_for(realm, command, run.number);
    const std::uint32_t salt = salt_for(realm, command.kind, level);
    run.board.stage = std::make_shared<const Stage>(std::move(level), salt);
    begin(realm, std::move(run));
}

Verdict check(const Realm& realm, Slot /*slot*/, const Restart& /*command*/) {
    return check_in_run(realm);
}

void apply(Realm& realm, Slot slot, const Restart& /*command*/) {
    if (carries(realm, slot, Wish::restart)) {
        restart(realm);
    }
}

Verdict check(const Realm& realm, Slot /*slot*/, const LeaveRun& /*command*/) {
    return check_in_run(realm);
}

void apply(Realm& realm, Slot slot, const LeaveRun& /*command*/) {
    if (carries(realm, slot, Wish::leave)) {
        leave(realm);
    }
}

void join(Realm& realm, Progress progress) {
    grow_garden(progress, realm.tuning(), realm.now);
    realm.players.push_back({std::move(progress)});
    const Lesson& lesson = *realm.lesson;
    if (realm.players.size() == 1 && lesson.set_kind) {
        apply(realm, 0, StartRun{*lesson.set_kind, lesson.set_level});
    } else if (realm.run && !realm.run->over()) {
        take_part(realm, realm.players.size() - 1);
    }
}

} // namespace chalkade::bloom::rules
