#include "common/games/bloom/rules/firing.hpp"

#include "common/games/bloom/rules/hits.hpp"

namespace chalkade::bloom::rules {
namespace {

/// An aimed tower's line, as far as its range each way.
class LineOfFire {
public:
    explicit LineOfFire(const Tower& tower)
        : from_(spot_of(tower.at)), range_(range_of(tower.kind) * tile),
          run_(tower.target->x - tower.at.x), rise_(tower.target->y - tower.at.y) {}

    bool meets(Spot spot) const {
        const std::int64_t aside = run_ * (spot.y - from_.y) - rise_ * (spot.x - from_.x);
        return aside * aside <= squared_length() * bloomer_radius * bloomer_radius &&
               in_square(spot, from_, range_);
    }

    /// Grows with the distance along the line: above 0 towards the target, and below 0 behind.
    std::int64_t progress(Spot spot) const {
        return run_ * (spot.x - from_.x) + rise_ * (spot.y - from_.y);
    }

    Spot spot_at(std::int64_t progress) const {
        return {from_.x + static_cast<Distance>(run_ * progress / squared_length()),
                from_.y + static_cast<Distance>(rise_ * progress / squared_length())};
    }

private:
    std::int64_t squared_length() const { return run_ * run_ + rise_ * rise_; }

    Spot from_;
    Distance range_;
    std::int64_t run_;
    std::int64_t rise_;
};

void tell_shot(Board& board, const Tower& tower, Spot end) {
    board.tell({.kind = Event::Kind::shot, .tower = tower.id, .at = end});
}

/// A drop hits the first Bloomer on the line, either way; of a crowd, the oldest.
bool shoot_drop(Board& board, const Tower& tower) {
    const LineOfFire line(tower);
    Bloomer* first = nearest(board.bloomers, spot_of(tower.at), [&](const Bloomer& bloomer) {
        return line.meets(bloomer.spot) && can_be_hit(bloomer, *board.tuning)
                   ? std::optional(bloomer.spot)
                   : std::nullopt;
    });
    if (first == nullptr) {
        return false;
    }
    tell_shot(board, tower, line.spot_at(line.progress(first->spot)));
    strike(board, tower, {first});
    return true;
}

/// A beam hits every Bloomer on the line, both ways at once.
bool shoot_beam(Board& board, const Tower& tower) {
    const LineOfFire line(tower);
    std::vector<Bloomer*> victims;
    std::int64_t ahead = 0;
    std::int64_t behind = 0;
    for (Bloomer& bloomer : board.bloomers) {
        if (line.meets(bloomer.spot) && can_be_hit(bloomer, *board.tuning)) {
            victims.push_back(&bloomer);
            ahead = std::max(ahead, line.progress(bloomer.spot));
            behind = std::min(behind, line.progress(bloomer.spot));
        }
    }
    for (const std::int64_t end : {ahead, behind}) {
        if (end != 0) {
            tell_shot(board, tower, line.spot_at(end));
        }
    }
    strike(board, tower, victims);
    return !victims.empty();
}

/// A bomb or a mist is lobbed when a Bloomer is where it will burst.
bool lob(Board& board, const Tower& tower) {
    if (caught_in_blast(board, *tower.target).empty()) {
        return false;
    }
    board.lobs.push_back({tower.id, board.step + board.tuning->flight});
    board.tell({.kind = Event::Kind::lobbed,
                .tower = tower.id,
                .at = spot_of(*tower.target),
                .amount = board.tuning->flight});
    return true;
}

bool fire(Board& board, const Tower& tower) {
    if (!aimed_by_function(tower.kind)) {
        return lob(board, tower);
    }
    return tower.kind == TowerKind::beam ? shoot_beam(board, tower) : shoot_drop(board, tower);
}

} // namespace

void land_lobs(Board& board) {
    const auto landed = [&](const Lob& lob) { return lob.lands <= board.step; };
    for (const Lob& lob : board.lobs) {
        const Tower* tower = landed(lob) ? board.tower(lob.tower) : nullptr;
        if (tower != nullptr && tower->target) {
            board.tell(
                {.kind = Event::Kind::burst, .tower = tower->id, .at = spot_of(*tower->target)});
            strike(board, *tower, caught_in_blast(board, *tower->target));
        }
    }
    std::erase_if(board.lobs, landed);
}

void fire_towers(Board& board) {
    for (Tower& tower : board.towers) {
        count_down(tower.reloading);
        const bool ready =
            tower.target && !tower.infected() && tower.asleep == 0 && tower.reloading == 0;
        if (ready && fire(board, tower)) {
            tower.reloading = board.tuning->towers[tower.kind].reload;
        }
        count_down(tower.asleep);
    }
}

} // namespace chalkade::bloom::rules
