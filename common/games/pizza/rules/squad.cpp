#include "common/games/pizza/rules/squad.hpp"

#include <algorithm>

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t usual_most_monsters = 600;
constexpr std::int32_t usual_most_shots = 700;
constexpr std::size_t busy_events = 64;

bool is_decoration(Event::Kind kind) {
    return kind == Event::Kind::defeated || kind == Event::Kind::explosion ||
           kind == Event::Kind::arc;
}

} // namespace

std::int32_t Squad::connected() const {
    return static_cast<std::int32_t>(
        std::count_if(mages.begin(), mages.end(), [](const Mage& one) { return one.connected; }));
}

const Minute& Squad::minute() const {
    const auto& minutes = tuning().minutes;
    const auto passed = static_cast<std::size_t>(world.step / (60 * steps_per_second));
    return lesson.swarm > 0 ? minutes.back() : minutes[std::min(passed, minutes.size() - 1)];
}

std::size_t Squad::most_monsters() const {
    return static_cast<std::size_t>(lesson.swarm > 0 ? lesson.swarm : usual_most_monsters);
}

std::size_t Squad::most_shots() const {
    return static_cast<std::size_t>(std::max(lesson.swarm, usual_most_shots));
}

void Squad::make_room() {
    world.monsters.reserve(most_monsters());
    world.shots.reserve(most_shots());
    world.hazards.reserve(most_hazards);
    world.pickups.reserve(most_pickups);
    world.events.reserve(most_events);
    grid.reserve(most_monsters());
    for (Mage& one : mages) {
        one.progress.high_scores.reserve(high_scores_kept + 1);
    }
}

std::int32_t Squad::full_health(const Mage& of) const {
    return tuning().health + strength(of, Talent::vigour) + strength(of, Ability::vitality);
}

std::int32_t Squad::empowered(const Mage& by, std::int32_t damage) const {
    return (damage * (100 + strength(by, Ability::might) + strength(by, Talent::power)) + 50) / 100;
}

void Squad::show(Event event) {
    const auto decorations = [this] {
        return static_cast<std::size_t>(
            std::count_if(world.events.begin(), world.events.end(),
                          [](const Event& one) { return is_decoration(one.kind); }));
    };
    // A defeat matters more than the blast that caused it.
    const std::size_t room = event.kind == Event::Kind::defeated ? busy_events : busy_events / 2;
    if (world.events.size() >= most_events ||
        (is_decoration(event.kind) && world.events.size() >= room && decorations() >= room)) {
        return;
    }
    event.id = ++world.last_event;
    event.step = world.step;
    event.at = snapped(event.at);
    event.to = snapped(event.to);
    world.events.push_back(event);
}

const Mage* Squad::prey_near(Spot at) const {
    const Mage* nearest = nullptr;
    for (const Mage& one : mages) {
        if (one.active() &&
            (nearest == nullptr || (one.life.stride.at - at).length_squared() <
                                       (nearest->life.stride.at - at).length_squared())) {
            nearest = &one;
        }
    }
    return nearest;
}

Spot snapped(Spot at) {
    const auto whole = [](Length length) {
        return (length + (length < 0 ? -pixel / 2 : pixel / 2)) / pixel * pixel;
    };
    return {whole(at.x), whole(at.y)};
}

Track course_of(Spot at, Spot velocity, std::int32_t step) {
    const Spot start = snapped(at);
    return {start.x, start.y, velocity.x, velocity.y, step};
}

} // namespace chalkade::pizza::rules
