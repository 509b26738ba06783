#include "common/games/bloom/rules/save.hpp"

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/revival.hpp"
#include "common/sim/save_passes.hpp"
#include "schemas/bloom/save_generated.h"

namespace chalkade::bloom::rules {

using SavePass = SavePassOver<Realm>;
using LoadPass = LoadPassOver<Realm>;

namespace {

constexpr StoredFormat progress_format{"BLPR", 1, "profile"};
constexpr LinkedFormat<Realm, stored::ProgressT> progresses{progress_format};
constexpr StoredFormat save_format{"BLSV", 1, "save"};
constexpr LinkedFormat<Realm, stored::SaveT> saves{save_format};

static_assert(largest_count <= largest_saved);

constexpr std::size_t most_players = 4;
/// More than any level can put in one list.
constexpr std::size_t longest_list = 100'000;
/// Shots end a little off the board at most.
constexpr Distance farthest = 2 * board_width * tile;

std::vector<std::int32_t> numbers_in(const Line& line) {
    return {static_cast<std::int32_t>(line.a.numerator()),
            static_cast<std::int32_t>(line.a.denominator()),
            static_cast<std::int32_t>(line.b.numerator()),
            static_cast<std::int32_t>(line.b.denominator())};
}

Line line_from(LoadPass& pass, const std::vector<std::int32_t>& numbers) {
    const auto a = numbers.size() == 4 ? Rational::of(numbers[0], numbers[1]) : std::nullopt;
    const auto b = numbers.size() == 4 ? Rational::of(numbers[2], numbers[3]) : std::nullopt;
    pass.require(a && b && modest(*a) && modest(*b));
    return {a.value_or(0), b.value_or(0)};
}

} // namespace

template <typename Pass>
void link(Pass& pass, Point& point, stored::PointT& kept) {
    pass.number(point.x, kept.x, -board_width, board_width);
    pass.number(point.y, kept.y, -board_height, board_height);
}

template <typename Pass>
void link(Pass& pass, Best& best, stored::BestT& kept) {
    pass.number(best.stars, kept.stars, 0, most_stars);
    pass.number(best.score, kept.score);
}

template <typename Pass>
void link(Pass& pass, Feat& feat, stored::FeatT& kept) {
    pass.choice(feat.kind, kept.kind, RunKind::own_level);
    pass.number(feat.number, kept.number);
    pass.number(feat.score, kept.score);
}

template <typename Pass>
void link(Pass& pass, Progress& progress, stored::ProgressT& kept) {
    pass.list(progress.levels, kept.levels, level_count);
    progress.levels.resize(level_count);
    pass.list(progress.feats, kept.feats, feats_remembered);
    pass.number(progress.timed_score, kept.timed_score);
    pass.number(progress.research_points, kept.research_points);
    pass.number(progress.acorns, kept.acorns);
    pass.any(progress.research.bits, kept.research);
    pass.any(progress.hats.bits, kept.hats);
    pass.any(progress.colours.bits, kept.colours);
    pass.choice(progress.outfit.hat, kept.hat, Hat::crown);
    pass.choice(progress.outfit.colour, kept.colour, Colour::teal);
    pass.number(progress.story_seen, kept.story_seen, 0, (1 << story_parts) - 1);
    pass.number(progress.ripe, kept.ripe);
    pass.number(progress.sown, kept.sown);
}

template <typename Pass>
void link(Pass& pass, Tower& tower, stored::TowerT& kept) {
    pass.number(tower.id, kept.id, 1);
    pass.choice(tower.kind, kept.kind, TowerKind::mist);
    pass.part(tower.at, kept.at);
    pass.part(tower.gathering, kept.gathering);
    pass.number(tower.owner, kept.owner, 0, most_players - 1);
    pass.choice(tower.mode, kept.mode, AimMode::coordinates);
    pass.maybe(tower.target, kept.target);
    pass.choice(tower.bonus, kept.bonus, Bonus::full);
    pass.number(tower.health, kept.health);
    pass.number(tower.rank, kept.rank, 1, highest_rank);
    pass.choice(tower.ammo, kept.ammo, Ammo::bees);
    pass.choice(tower.element, kept.element, Element::spark);
    pass.number(tower.spent, kept.spent);
    pass.any(tower.has_fought, kept.has_fought);
    pass.number(tower.reloading, kept.reloading);
    pass.number(tower.asleep, kept.asleep);
}

template <typename Pass>
void link(Pass& pass, Bloomer& bloomer, stored::BloomerT& kept) {
    pass.number(bloomer.id, kept.id, 1);
    pass.choice(bloomer.kind, kept.kind, BloomerKind::bloom_heart);
    pass.number(bloomer.strength, kept.strength);
    pass.number(bloomer.full_health, kept.full_health, 1);
    pass.number(bloomer.health, kept.health, 1, bloomer.full_health);
    pass.number(bloomer.along, kept.along);
    pass.number(bloomer.age, kept.age);
    pass.any(bloomer.attacking, kept.attacking);
    pass.number(bloomer.tower, kept.tower);
    pass.number(bloomer.next_bite, kept.next_bite);
    pass.number(bloomer.burning, kept.burning);
    pass.number(bloomer.stung, kept.stung);
    pass.number(bloomer.slowed, kept.slowed);
    pass.number(bloomer.pushes, kept.pushes);
}

template <typename Pass>
void link(Pass& pass, Lob& lob, stored::LobT& kept) {
    pass.number(lob.tower, kept.tower, 1);
    pass.number(lob.lands, kept.lands);
}

template <typename Pass>
void link(Pass& pass, Event& event, stored::EventT& kept) {
    pass.number(event.serial, kept.serial, 1);
    pass.number(event.step, kept.step);
    pass.choice(event.kind, kept.kind, Event::Kind::combo);
    pass.number(event.tower, kept.tower);
    pass.number(event.bloomer, kept.bloomer);
    pass.choice(event.bloomer_kind, kept.bloomer_kind, BloomerKind::bloom_heart);
    pass.number(event.at.x, kept.x, -farthest, farthest);
    pass.number(event.at.y, kept.y, -farthest, farthest);
    pass.number(event.amount, kept.amount);
    pass.any(event.strong, kept.strong);
}

void link(SavePass& pass, std::shared_ptr<const Stage>& stage, stored::StageT& kept) {
    kept.level_file = stage->file;
    kept.salt = stage->salt;
    pass.hash.add(stage->file).add(stage->salt);
}

void link(LoadPass& pass, std::shared_ptr<const Stage>& stage, stored::StageT& kept) {
    Result<Level> level = parse_level(kept.level_file);
    pass.require(level && playable(*level));
    if (pass.sound) {
        stage = std::make_shared<const Stage>(std::move(*level), kept.salt);
    }
}

template <typename Pass>
void link(Pass& pass, Board& board, stored::BoardT& kept) {
    pass.part(board.stage, kept.stage);
    pass.number(board.flowers, kept.flowers);
    pass.number(board.castle, kept.castle, 0, castle_health);
    pass.number(board.score, kept.score);
    pass.number(board.step, kept.step);
    pass.number(board.wave, kept.wave);
    pass.number(board.entered, kept.entered);
    pass.number(board.last_entry, kept.last_entry, 0, board.step);
    pass.number(board.granted_rank, kept.granted_rank, 1, highest_rank);
    pass.number(board.chain, kept.chain, 0, combo_defeats - 1);
    pass.number(board.last_defeat, kept.last_defeat, 0, board.step);
    pass.number(board.boost_until, kept.boost_until);
    pass.list(board.towers, kept.towers, most_towers);
    pass.list(board.bloomers, kept.bloomers, longest_list);
    pass.list(board.events, kept.events, longest_list);
    pass.list(board.traps, kept.traps, grid_points);
    pass.list(board.lobs, kept.lobs, longest_list);
    pass.number(board.last_tower, kept.last_tower);
    pass.number(board.last_bloomer, kept.last_bloomer);
    pass.number(board.last_event, kept.last_event);
}

template <typename Pass>
void link(Pass& pass, Problem& problem, stored::ProblemT& kept) {
    pass.choice(problem.sought, kept.sought, Sought::crossing);
    pass.part(problem.from, kept.from);
    pass.part(problem.goal, kept.goal);
}

template <typename Pass>
void link(Pass& pass, Effort& effort, stored::EffortT& kept) {
    pass.part(effort.problem, kept.problem);
    pass.number(effort.slot, kept.slot);
    pass.number(effort.tries, kept.tries, 1);
    pass.any(effort.right_first, kept.right_first);
    pass.number(effort.misses, kept.misses);
    pass.number(effort.wrong_cards, kept.wrong_cards);
}

template <typename Pass>
void link(Pass& pass, Run& run, stored::RunT& kept) {
    pass.choice(run.kind, kept.kind, RunKind::own_level);
    pass.number(run.number, kept.number, 0,
                run.kind == RunKind::level ? level_count - 1 : largest_count);
    pass.any(run.eased, kept.eased);
    pass.choice(run.phase, kept.phase, Phase::lost);
    pass.choice(run.defeat, kept.defeat, Defeat::out_of_time);
    pass.choice(run.pace, kept.pace, Pace::fastest);
    pass.number(run.time_left, kept.time_left);
    pass.number(run.countdown, kept.countdown);
    pass.number(run.held, kept.held);
    pass.list(run.efforts, kept.efforts, longest_list);
    pass.part(run.board, kept.board);
}

void link(SavePass& pass, Task& task, stored::TaskT& kept) {
    pass.choice(task.mode, kept.mode, AimMode::solve);
    if (task.mode != AimMode::solve) {
        return;
    }
    kept.line = numbers_in(task.line);
    if (const auto* stretch = std::get_if<Stretch>(&task.meets)) {
        kept.meets_stretch = {stretch->from.x, stretch->from.y, stretch->to.x, stretch->to.y};
    } else {
        kept.meets_line = numbers_in(std::get<Line>(task.meets));
    }
    pass.hash.add_all(kept.line).add_all(kept.meets_line).add_all(kept.meets_stretch);
}

void link(LoadPass& pass, Task& task, stored::TaskT& kept) {
    pass.choice(task.mode, kept.mode, AimMode::solve);
    if (task.mode != AimMode::solve) {
        return;
    }
    task.line = line_from(pass, kept.line);
    if (const std::vector<std::int32_t>& ends = kept.meets_stretch; ends.size() == 4) {
        task.meets = Stretch{{ends[0], ends[1]}, {ends[2], ends[3]}};
    } else {
        task.meets = line_from(pass, kept.meets_line);
    }
}

/// Of a reply, only whether it was right bears on what follows.
void link(SavePass& pass, Try& tried, stored::TryT& kept) {
    kept.answer = encode_command(Answer{.reply = tried.reply});
    pass.hash.add(tried.judgement.correct);
}

void link(LoadPass& pass, Try& tried, stored::TryT& kept) {
    const std::optional<Command> command = decode_command(kept.answer);
    pass.require(command && std::holds_alternative<Answer>(*command));
    if (pass.sound) {
        tried.reply = std::get<Answer>(*command).reply;
    }
}

template <typename Pass>
void link(Pass& pass, Posed& posed, stored::PosedT& kept) {
    pass.number(posed.serial, kept.serial, 1);
    pass.number(posed.tower, kept.tower, 1);
    pass.part(posed.problem, kept.problem);
    pass.part(posed.task, kept.task);
    pass.maybe(posed.last, kept.last);
}

template <typename Pass>
void link(Pass& pass, Quiz& quiz, stored::QuizT& kept) {
    pass.number(quiz.draw, kept.draw);
    pass.any(quiz.settled, kept.settled);
}

template <typename Pass>
void link(Pass& pass, Share& share, stored::ShareT& kept) {
    pass.number(share.tasks, kept.tasks);
    pass.number(share.first_tries_right, kept.first_tries_right, 0, share.tasks);
    pass.number(share.stars, kept.stars, 0, most_stars);
    pass.any(share.best_score, kept.best_score);
    pass.number(share.reward.research_points, kept.research_points);
    pass.number(share.reward.acorns, kept.acorns);
}

template <typename Pass>
void link(Pass& pass, Report& report, stored::ReportT& kept) {
    pass.number(report.run, kept.run, 1);
    pass.choice(report.kind, kept.kind, RunKind::own_level);
    pass.number(report.level, kept.level, 0, level_count - 1);
    pass.any(report.finished, kept.finished);
    pass.any(report.won, kept.won);
    pass.number(report.score, kept.score);
    pass.number(report.waves, kept.waves);
    pass.number(report.waves_cleared, kept.waves_cleared, 0, report.waves);
    pass.number(report.castle, kept.castle, 0, castle_health);
    pass.part(report.share, kept.share);
}

template <typename Pass>
void link(Pass& pass, Strategist& player, stored::StrategistT& kept) {
    pass.part(player.progress, kept.progress);
    pass.any(player.connected, kept.connected);
    pass.choice(player.wish, kept.wish, Wish::leave);
    pass.maybe(player.posed, kept.posed);
    pass.maybe(player.quiz, kept.quiz);
    pass.number(player.questions_asked, kept.questions_asked);
    pass.maybe(player.share, kept.share);
    pass.maybe(player.farewell, kept.farewell);
}

template <typename Pass>
void link(Pass& pass, Realm& realm, stored::SaveT& kept) {
    std::uint64_t random = realm.random.state();
    pass.any(random, kept.random);
    realm.random = Random(random);
    pass.number(realm.now, kept.now);
    pass.list(realm.players, kept.players, most_players);
    pass.maybe(realm.run, kept.run);
    pass.number(realm.runs_started, kept.runs_started, realm.run ? 1 : 0);
    pass.number(realm.tasks_posed, kept.tasks_posed);
    pass.number(realm.last_event, kept.last_event);
}

Bytes encode_progress(Progress progress) {
    return progresses.encode(progress);
}

Result<Progress> decode_progress(ByteView bytes) {
    return progresses.decode(bytes, Progress());
}

Bytes encode_realm(Realm realm) {
    return saves.encode(realm);
}

Result<Realm> decode_realm(ByteView bytes, std::shared_ptr<const Lesson> lesson) {
    Result<Realm> realm = saves.decode(bytes, Realm{std::move(lesson), Random()});
    if (realm && !revive(*realm)) {
        return save_format.damaged();
    }
    return realm;
}

std::uint64_t hash_of(Realm realm) {
    return saves.hash(realm);
}

} // namespace chalkade::bloom::rules
