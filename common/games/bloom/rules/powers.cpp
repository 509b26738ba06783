#include "common/games/bloom/rules/powers.hpp"

#include "common/games/bloom/rules/bloomers.hpp"

namespace chalkade::bloom::rules {
namespace {

constexpr Distance offspring_gap = 350;

void tell_power(Board& board, const Bloomer& bloomer, std::int32_t tower = 0) {
    board.tell({.kind = Event::Kind::power,
                .tower = tower,
                .bloomer = bloomer.id,
                .bloomer_kind = bloomer.kind,
                .at = bloomer.spot});
}

/// They appear in a row behind their parent, so none slips past the tower that it stood at.
void bring_forth(Board& board, const Bloomer& parent, BloomerKind kind, std::int32_t count) {
    tell_power(board, parent);
    for (std::int32_t place = 1; place <= count; ++place) {
        add_bloomer(board, kind, parent.strength, parent.along - place * offspring_gap);
    }
}

void heal_neighbours(Board& board, const Bloomer& blossom) {
    const Powers& powers = board.tuning->powers;
    bool healed = false;
    for (Bloomer& other : board.bloomers) {
        if (other.id != blossom.id && other.health < other.full_health &&
            in_square(other.spot, blossom.spot, powers.heal_reach)) {
            other.health = std::min(other.health + powers.heal_health, other.full_health);
            healed = true;
        }
    }
    if (healed) {
        tell_power(board, blossom);
    }
}

void lull_nearest_tower(Board& board, const Bloomer& heart) {
    const Powers& powers = board.tuning->powers;
    Tower* tower = nearest(board.towers, heart.spot, [&](const Tower& each) {
        const bool near = in_square(spot_of(each.at), heart.spot, powers.lull_reach);
        const bool firing = each.target && !each.infected() && each.asleep == 0;
        return near && firing ? std::optional(spot_of(each.at)) : std::nullopt;
    });
    if (tower != nullptr) {
        tower->asleep = powers.lull_for;
        tell_power(board, heart, tower->id);
    }
}

void use_power(Board& board, const Bloomer& bloomer) {
    const Powers& powers = board.tuning->powers;
    const Steps age = bloomer.age;
    if (bloomer.kind == BloomerKind::blossom && age % powers.heal_every == 0) {
        heal_neighbours(board, bloomer);
    } else if (bloomer.kind == BloomerKind::bramble_baron && age % powers.call_every == 0 &&
               age / powers.call_every <= powers.call_times) {
        bring_forth(board, bloomer, BloomerKind::sprout, powers.call_sprouts);
    } else if (bloomer.kind == BloomerKind::bog_hag &&
               (age + powers.sink_for) % powers.sink_every == 0) {
        tell_power(board, bloomer);
    } else if (bloomer.kind == BloomerKind::bloom_heart && age % powers.lull_every == 0) {
        lull_nearest_tower(board, bloomer);
    }
}

} // namespace

void use_powers(Board& board) {
    // By position and by copy, as a call adds to the Bloomers.
    const std::size_t present = board.bloomers.size();
    for (std::size_t index = 0; index < present; ++index) {
        ++board.bloomers[index].age;
        use_power(board, Bloomer(board.bloomers[index]));
    }
}

void leave_buds(Board& board, const Bloomer& fallen) {
    if (fallen.kind == BloomerKind::cluster) {
        bring_forth(board, fallen, BloomerKind::bud, board.tuning->powers.buds);
    }
}

} // namespace chalkade::bloom::rules
