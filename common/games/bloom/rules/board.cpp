#include "common/games/bloom/rules/board.hpp"

#include <cstdlib>
#include <utility>

namespace chalkade::bloom::rules {
namespace {

/// How many events may be in the scene for one of this kind to join them. An event takes about 17
/// bytes to send and stays for a second, so this is what holds a client under 3 kB/s.
std::size_t room_for(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::hit:
    case Event::Kind::sparked:
        return 50;
    case Event::Kind::shot:
    case Event::Kind::bitten:
        return 80;
    default:
        return 250;
    }
}

} // namespace

Stage::Stage(Level played, std::uint32_t gathering_salt)
    : level(std::move(played)), salt(gathering_salt), file(write_level(level)),
      sites(level.ground, level.aiming, salt) {}

Tower* Board::tower(std::int32_t id) {
    return const_cast<Tower*>(std::as_const(*this).tower(id));
}

const Tower* Board::tower(std::int32_t id) const {
    const auto found = std::find_if(towers.begin(), towers.end(),
                                    [id](const Tower& each) { return each.id == id; });
    return found != towers.end() ? &*found : nullptr;
}

std::vector<Standing> Board::standing() const {
    std::vector<Standing> all;
    for (const Tower& each : towers) {
        all.push_back({each.at, each.gathering});
    }
    return all;
}

std::int32_t Board::healthy_towers() const {
    return bounded(std::count_if(towers.begin(), towers.end(),
                                 [](const Tower& each) { return !each.infected(); }));
}

std::int32_t Board::living_bloomers() const {
    std::int64_t to_come = -entered;
    for (const Group& group : groups()) {
        to_come += group.count;
    }
    return bounded(bounded(to_come) +
                   std::count_if(bloomers.begin(), bloomers.end(),
                                 [](const Bloomer& each) { return each.alive(); }));
}

void Board::tell(Event event) {
    if (events.size() < room_for(event.kind)) {
        event.serial = ++last_event;
        event.step = step;
        events.push_back(event);
    }
}

void Board::forget_events_before(Steps first_kept) {
    std::erase_if(events, [first_kept](const Event& event) { return event.step < first_kept; });
}

bool in_square(Spot spot, Spot centre, Distance reach) {
    return std::abs(spot.x - centre.x) <= reach && std::abs(spot.y - centre.y) <= reach;
}

std::int64_t squared_distance(Spot one, Spot other) {
    const std::int64_t across = one.x - other.x;
    const std::int64_t up = one.y - other.y;
    return across * across + up * up;
}

} // namespace chalkade::bloom::rules
