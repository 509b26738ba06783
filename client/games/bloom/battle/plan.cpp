#include "client/games/bloom/battle/plan.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

namespace chalkade::bloom::battle {
namespace {

constexpr std::size_t most_suggestions = 5;
constexpr std::int32_t tiles_between_suggestions = 4;

std::vector<Point> places_of(const std::vector<TowerSeen>& towers) {
    std::vector<Point> places;
    places.reserve(towers.size());
    for (const TowerSeen& tower : towers) {
        places.push_back(tower.at);
    }
    return places;
}

std::int32_t tiles_between(Point one, Point other) {
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

/// The line rises, and its points leave room for their labels and for the y-axis.
bool easy_to_read(Point tower, Point target) {
    return (tower.x - target.x) * (tower.y - target.y) > 0 && tiles_between(tower, target) > 1 &&
           tower.x != 0;
}

/// Those that can also reach another tower's crowd come first, and then those by the road's middle.
/// A level's first line had better be easy to read.
std::vector<Point> suggest(const Sites& sites, TowerKind kind, const std::vector<Point>& places,
                           const std::vector<Standing>& towers) {
    std::multimap<Distance, Point> ranked;
    for (const Point place : places) {
        const Point gathering = sites.gathering(kind, place).value_or(place);
        const std::vector<Target> targets = sites.targets(kind, {place, gathering}, towers);
        const bool helps = std::any_of(targets.begin(), targets.end(), [](const Target& target) {
            return target.use == Target::Use::other_gathering;
        });
        const Distance along = sites.road().along(gathering).value_or(0);
        const bool cramped = std::any_of(towers.begin(), towers.end(), [&](const Standing& tower) {
            return tiles_between(tower.at, place) < 2;
        });
        const Distance off_middle = std::abs(along - sites.road().length() / 2);
        const bool hard_start =
            towers.empty() && aimed_by_function(kind) && !easy_to_read(place, gathering);
        const Distance drawbacks = (helps ? 0 : 4) + (cramped ? 8 : 0) + (hard_start ? 6 : 0);
        ranked.emplace(off_middle + drawbacks * tile, place);
    }
    std::vector<Point> chosen;
    for (const auto& entry : ranked) {
        const bool apart = std::all_of(chosen.begin(), chosen.end(), [&entry](Point other) {
            return tiles_between(entry.second, other) >= tiles_between_suggestions;
        });
        if (apart && chosen.size() < most_suggestions) {
            chosen.push_back(entry.second);
        }
    }
    return chosen;
}

} // namespace

Sites Plan::sites() const {
    const RunSeen& run = battle_.scene.run;
    return {run.ground, run.aiming, run.salt};
}

const TowerSeen* Plan::tower() const {
    const bool selected =
        step_ == Step::targeting || step_ == Step::inspecting || step_ == Step::trapping;
    return selected ? battle_.run().tower(tower_) : nullptr;
}

const Target* Plan::target() const {
    const auto found = std::find_if(targets_.begin(), targets_.end(),
                                    [this](const Target& each) { return each.point == cursor_; });
    return step_ == Step::targeting && found != targets_.end() ? &*found : nullptr;
}

void Plan::update(float elapsed) {
    since_refusal_ += elapsed;
    if (step_ == Step::building) {
        follow_building();
    }
    // A wave starts on a clear board, though towers can be looked at during it.
    const bool was_planning = std::exchange(planning_, battle_.planning());
    const bool looking = !was_planning && (step_ == Step::inspecting || step_ == Step::scouting);
    const bool needs_tower = step_ >= Step::targeting && step_ <= Step::trapping;
    if (battle_.scene.run.task || (!battle_.planning() && !looking) ||
        (needs_tower && tower() == nullptr)) {
        step_ = Step::idle;
    }
    if (step_ != Step::idle && surveyed_ != places_of(battle_.run().towers)) {
        survey();
    }
    if (step_ == Step::trapping) {
        traps_ = battle_.run().trap_tasks(*tower());
    }
}

void Plan::follow_building() {
    for (const Receipt& receipt : battle_.stage.receipts()) {
        if (receipt.id == build_order_ && receipt.refusal) {
            step_ = Step::idle;
            return;
        }
    }
    for (const TowerSeen& built : battle_.run().towers) {
        if (built.at == cursor_) {
            return select(built.id);
        }
    }
}

void Plan::survey() {
    const RunSeen& run = battle_.run();
    const Sites rules = sites();
    std::vector<Standing> standing = run.standing();
    surveyed_ = places_of(run.towers);
    if (step_ == Step::placing) {
        places_.clear();
        const Axes& axes = run.ground.axes;
        for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
            for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
                if (!rules.obstacle(kind_, {x, y}, standing)) {
                    places_.push_back({x, y});
                }
            }
        }
        suggested_ = suggest(rules, kind_, places_, standing);
        point_at(cursor_);
    } else if (const TowerSeen* from = tower()) {
        std::erase_if(standing, [from](const Standing& each) { return each.at == from->at; });
        targets_ = rules.targets(from->kind, {from->at, from->gathering}, standing);
    }
}

void Plan::take_from_tray(TowerKind kind) {
    step_ = Step::placing;
    kind_ = kind;
    survey();
    const Axes& axes = battle_.run().ground.axes;
    point_at(suggested_.empty() ? Point{axes.left, axes.bottom} : suggested_.front());
}

void Plan::select(std::int32_t id) {
    step_ = Step::inspecting;
    tower_ = id;
    const TowerSeen* chosen = tower();
    if (chosen == nullptr) {
        step_ = Step::idle;
    } else if (battle_.planning() && chosen->mine && !chosen->aim && !chosen->infected()) {
        aim();
    }
}

void Plan::select_next() {
    const std::vector<TowerSeen>& towers = battle_.run().towers;
    if (towers.empty()) {
        return;
    }
    const TowerSeen* now = tower();
    tower_ = now == nullptr || now == &towers.back() ? towers.front().id : (now + 1)->id;
    step_ = Step::inspecting;
}

void Plan::aim() {
    const TowerSeen* from = tower();
    if (from == nullptr) {
        return;
    }
    if (battle_.dictated()) {
        choose_target(from->gathering);
        return;
    }
    step_ = Step::targeting;
    missed_.reset();
    survey();
    cursor_ = from->gathering;
}

void Plan::plan_trap() {
    if (const TowerSeen* from = tower()) {
        traps_ = battle_.run().trap_tasks(*from);
        step_ = Step::trapping;
    }
}

void Plan::scout() {
    step_ = step_ == Step::scouting ? Step::idle : Step::scouting;
}

void Plan::cancel() {
    step_ = step_ == Step::targeting || step_ == Step::trapping ? Step::inspecting : Step::idle;
}

void Plan::point_at(Point point) {
    cursor_ = point;
    if (step_ == Step::placing) {
        const Sites rules = sites();
        obstacle_ = rules.obstacle(kind_, point, battle_.run().standing());
        gathering_ = obstacle_ ? std::nullopt : rules.gathering(kind_, point);
    } else if (target() != nullptr) {
        missed_.reset();
    }
}

void Plan::steer(Vec2 way) {
    const Point next{cursor_.x + static_cast<std::int32_t>(way.x),
                     cursor_.y - static_cast<std::int32_t>(way.y)};
    if (battle_.run().ground.axes.contains(next)) {
        point_at(next);
    }
}

void Plan::confirm() {
    if (step_ == Step::placing) {
        if (obstacle_) {
            return refuse();
        }
        build_order_ = battle_.send(Build{kind_, cursor_});
        step_ = Step::building;
    } else if (const TowerSeen* from = tower(); from != nullptr && step_ == Step::targeting) {
        if (const std::optional<Miss> miss = sites().miss(from->kind, from->at, cursor_)) {
            missed_ = {cursor_, *miss};
            return refuse();
        }
        choose_target(cursor_);
    }
}

void Plan::choose_target(Point point) {
    battle_.send(ChooseTarget{tower_, point});
}

void Plan::refuse() {
    since_refusal_ = 0;
    battle_.stage.play_sound("shell/error");
}

} // namespace chalkade::bloom::battle
