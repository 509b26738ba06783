#include "common/games/hotel/bot/planner.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <set>

namespace chalkade::hotel {
namespace {

constexpr std::int32_t moves_ahead = 22;
constexpr std::size_t most_nodes = 9'000;

struct Node {
    Winston winston;
    Controls controls;
    std::size_t parent = 0;
    std::int32_t depth = 0;
    /// Steps so far, with a little extra for fidgeting.
    std::int32_t cost = 0;
    std::int32_t distance = 0;
    bool arrives = false;
};

/// States that are this alike at the same time are searched once.
std::uint64_t likeness_of(const Node& node) {
    const Winston& winston = node.winston;
    std::uint64_t key = 0;
    for (const std::int32_t part :
         {winston.at.x / 200 + 128, winston.at.y / 200, winston.velocity.x / 45 + 8,
          winston.velocity.y / 50 + 8, node.depth, winston.grounded() ? 1 : 0}) {
        key = key * 512 + static_cast<std::uint64_t>(part);
    }
    return key;
}

Plan plan_to(const std::vector<Node>& nodes, std::size_t last) {
    Plan plan{.arrives = nodes[last].arrives};
    for (std::size_t at = last; at != 0; at = nodes[at].parent) {
        plan.moves.push_back({nodes[nodes[at].parent].winston, nodes[at].controls});
    }
    std::reverse(plan.moves.begin(), plan.moves.end());
    return plan;
}

class Search {
public:
    Search(Place goal, const Building& building, const Charms& charms, const Distances& distances)
        : goal_(goal), building_(building), charms_(charms), distances_(distances) {}

    Plan from(const Winston& start) {
        nodes_.push_back({.winston = start, .distance = Distances::no_way});
        open_.emplace(0, 0);
        std::size_t nearest = 0;
        while (!open_.empty() && nodes_.size() < most_nodes) {
            const std::size_t index = open_.top().second;
            open_.pop();
            const Node node = nodes_[index];
            if (node.arrives || (node.depth >= moves_ahead && node.winston.grounded())) {
                return plan_to(nodes_, index);
            }
            if (node.winston.grounded() && node.distance < nodes_[nearest].distance) {
                nearest = index;
            }
            expand(node, index);
        }
        Plan plan = plan_to(nodes_, nearest);
        plan.stuck = nodes_.size() >= most_nodes;
        return plan;
    }

private:
    void expand(const Node& node, std::size_t index) {
        const Winston& winston = node.winston;
        const bool can_jump = winston.grounded();
        const bool can_hold = winston.footing == Footing::jumping && winston.velocity.y > 0;
        for (const std::int8_t way : {std::int8_t{0}, std::int8_t{-1}, std::int8_t{1}}) {
            try_move(node, index, {way, false, winston.jumps});
            if (can_jump || can_hold) {
                try_move(
                    node, index,
                    {way, true, static_cast<std::uint8_t>(winston.jumps + (can_jump ? 1 : 0))});
            }
        }
    }

    void try_move(const Node& parent, std::size_t index, const Controls& controls) {
        const std::int32_t fidget = (controls.way != parent.controls.way ? 1 : 0) +
                                    (controls.jumps != parent.winston.jumps ? 2 : 0);
        Node node{parent.winston, controls, index, parent.depth + 1,
                  parent.cost + steps_per_move + fidget};
        for (std::int32_t step = 0; step < steps_per_move && !node.arrives; ++step) {
            move(node.winston, controls, building_, charms_);
            node.arrives = stands_at(node.winston, goal_);
        }
        if (node.winston.stun > 0 || (!node.arrives && !seen_.insert(likeness_of(node)).second)) {
            return;
        }
        node.distance = node.arrives ? 0 : distances_.from(node.winston);
        nodes_.push_back(node);
        open_.emplace(node.cost + 2 * node.distance, nodes_.size() - 1);
    }

    /// An estimate and a node. No two are equal, so every library takes them in the same order.
    using Entry = std::pair<std::int32_t, std::size_t>;

    Place goal_;
    const Building& building_;
    const Charms& charms_;
    const Distances& distances_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::set<std::uint64_t> seen_;
};

} // namespace

bool stands_at(const Winston& winston, Place goal) {
    return winston.grounded() && winston.stun == 0 && winston.at.y == goal.y &&
           std::abs(winston.at.x - goal.x) <= cell / 2;
}

Plan plan_route(const Winston& start, Place goal, const Building& building, const Charms& charms,
                const Distances& distances) {
    return Search(goal, building, charms, distances).from(start);
}

} // namespace chalkade::hotel
