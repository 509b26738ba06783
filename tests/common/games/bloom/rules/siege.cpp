#include "tests/common/games/bloom/rules/siege.hpp"

#include "common/games/bloom/rules/game.hpp"
#include "common/games/bloom/rules/save.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

#include <stdexcept>

namespace chalkade::bloom {
namespace {

std::shared_ptr<const Rules> rules_with(const std::optional<Level>& every_level) {
    ContentFiles files = shipped_content();
    for (auto& [path, text] : files) {
        if (every_level && path != rules::tuning_path) {
            text = write_level(*every_level);
        }
    }
    const Result<Game> game = load_game(game_entry(), files);
    if (!game) {
        throw std::runtime_error(game.error().message);
    }
    return game->rules;
}

Reply wrong_reply(const Task& task) {
    const Reply right = right_reply(task);
    if (const auto* picked = std::get_if<PickCard>(&right)) {
        return PickCard{(picked->card + 1) % 3};
    }
    if (std::holds_alternative<FillTable>(right)) {
        return FillTable{std::vector<Rational>(task.xs.size(), 99)};
    }
    return std::holds_alternative<Line>(right) ? Reply(Line{99, 99}) : ExactPoint{99, 99};
}

} // namespace

ContentFiles shipped_content() {
    ContentFiles files;
    for (const std::string& path : game_entry().content_paths) {
        files[path] = test::contents_of(test::source_folder() / "assets" / path);
    }
    return files;
}

const Rules& shipped_rules() {
    static const std::shared_ptr<const Rules> loaded = rules_with({});
    return *loaded;
}

const rules::Tuning& tuning() {
    static const rules::Tuning read =
        *rules::parse_tuning(shipped_content().at(std::string(rules::tuning_path)));
    return read;
}

Level lane(const std::vector<Group>& groups) {
    return {.ground = {.road = {{0, 6}, {20, 6}}},
            .aiming = {.slopes = {-1, 1}, .extreme = true, .traps = true},
            .flowers = 2'000,
            .tray = {TowerKind::drop, TowerKind::bomb, TowerKind::beam, TowerKind::mist},
            .ammo = {Ammo::herbicide, Ammo::pesticide, Ammo::tornado, Ammo::bees},
            .upgrades = true,
            .waves = {{groups}, {groups}}};
}

Level stroll() {
    Level level = lane();
    level.aiming.slopes = {-2, -1, 1, 2};
    level.waves.pop_back();
    return level;
}

Group tough(BloomerKind kind, std::int32_t count, std::int32_t gap_ms) {
    return {kind, count, gap_ms, 1'000};
}

rules::Progress all_researched() {
    rules::Progress progress;
    for (std::uint8_t research = 0; research <= number_in(Research::spark); ++research) {
        progress.research.add(Research{research});
    }
    return progress;
}

Siege::Siege(const Plan& plan, const std::string& level_file)
    : rules_(rules_with(plan.shipped)),
      setup_{*resolve_settings(rules_->info().settings, plan.settings, PlayMode::solo), plan.seed,
             plan.bank, level_file},
      match_(rules_->start(setup_)) {
    match_->set_date(monday_noon);
    join(plan.progress);
}

Siege::Siege(const Level& level) : Siege(level, {}) {}

Siege::Siege(const Level& level, const Plan& plan) : Siege(plan, write_level(level)) {
    if (phase() != Phase::planning) {
        throw std::logic_error(parse_level(setup_.level_file).error().message);
    }
}

void Siege::join(const rules::Progress& progress) {
    match_->join(rules::encode_progress(progress));
    match_->set_connected(static_cast<Slot>(match_->players() - 1), true);
}

Scene Siege::scene(Slot slot) const {
    Rows rows;
    match_->project(slot, rows);
    return read_scene(rows);
}

TowerSeen Siege::tower(std::int32_t id, Slot slot) const {
    const RunSeen seen = run(slot);
    if (seen.tower(id) == nullptr) {
        throw std::logic_error("There is no such tower.");
    }
    return *seen.tower(id);
}

BloomerSeen Siege::bloomer(std::int32_t id) const {
    for (const BloomerSeen& seen : run().bloomers) {
        if (seen.id == id) {
            return seen;
        }
    }
    throw std::logic_error("There is no such Bloomer.");
}

std::string Siege::send(const Command& command, Slot slot) {
    const Bytes bytes = encode_command(command);
    if (const Verdict verdict = match_->check(slot, bytes); !verdict) {
        return verdict.error().code;
    }
    match_->apply(slot, bytes);
    return "accepted";
}

void Siege::order(const Command& command, Slot slot) {
    if (const std::string verdict = send(command, slot); verdict != "accepted") {
        throw std::logic_error("Command " + std::to_string(command.index()) + ": " + verdict);
    }
}

std::int32_t Siege::build(TowerKind kind, Point at, Slot slot) {
    order(Build{kind, at}, slot);
    return run().towers.back().id;
}

Answer Siege::answer(bool right, Slot slot) const {
    const TaskSeen seen = run(slot).task.value();
    return {seen.serial, seen.tries, right ? right_reply(seen.task) : wrong_reply(seen.task)};
}

void Siege::pose(std::int32_t id, std::optional<Point> target, Slot slot) {
    order(ChooseTarget{id, target.value_or(tower(id).gathering)}, slot);
}

void Siege::aim_first_try(std::int32_t id, std::optional<Point> target, Slot slot) {
    pose(id, target, slot);
    order(answer(true, slot), slot);
}

void Siege::aim(std::int32_t id, std::optional<Point> target, Slot slot) {
    pose(id, target, slot);
    if (run(slot).task->task.mode != AimMode::given) {
        order(answer(false, slot), slot);
    }
    order(answer(true, slot), slot);
}

std::int32_t Siege::arm(TowerKind kind, Point at, std::optional<Point> target) {
    const std::int32_t id = build(kind, at);
    aim(id, target);
    return id;
}

void Siege::pass(std::int32_t ticks) {
    for (; ticks > 0 && match_->moving(); --ticks) {
        match_->step();
        for (const Event& event : run().events) {
            if (events_.empty() || event.serial > events_.back().serial) {
                events_.push_back(event);
            }
        }
    }
}

void Siege::pass_until(const std::function<bool(const RunSeen&)>& reached) {
    while (!reached(run())) {
        if (!match_->moving()) {
            throw std::logic_error("The match stands still.");
        }
        pass(1);
    }
}

void Siege::pass_until(Event::Kind kind, std::size_t count) {
    pass_until([&](const RunSeen& /*seen*/) { return events(kind).size() >= count; });
}

void Siege::finish_wave() {
    pass_until([this](const RunSeen& /*seen*/) { return phase() != Phase::wave; });
}

void Siege::fight() {
    order(StartWave{});
    finish_wave();
}

void Siege::win() {
    aim_first_try(build(TowerKind::drop, {8, 8}));
    while (phase() == Phase::planning) {
        fight();
    }
    if (phase() != Phase::won) {
        throw std::logic_error("The run was lost.");
    }
}

std::vector<Event> Siege::events(Event::Kind kind) const {
    std::vector<Event> found = events_;
    std::erase_if(found, [kind](const Event& event) { return event.kind != kind; });
    return found;
}

} // namespace chalkade::bloom
