#include "common/games/doors/rules/hall.hpp"

#include "common/games/doors/rules/run.hpp"

namespace chalkade::doors {
namespace {

bool can_wear(const Progress& progress, Item item, bool as_hat) {
    const ItemInfo* info = find_item(item);
    return item == Item::none ||
           (info != nullptr && info->is_hat == as_hat && progress.owned.contains(item));
}

} // namespace

Verdict check(const Child& child, const Lesson& lesson, const ChooseRules& /*command*/) {
    if (!lesson.child_chooses_rules) {
        return Error{"teacher_chooses_rules", "Your teacher has chosen the rules."};
    }
    if (child.phase != Phase::hall) {
        return not_now();
    }
    return {};
}

void apply(Child& child, const Lesson& /*lesson*/, const ChooseRules& command) {
    child.progress.chosen_rules = command.rules;
}

Verdict check(const Child& child, const Lesson& lesson, const Buy& command) {
    if (child.phase != Phase::hall || find_item(command.item) == nullptr) {
        return not_now();
    }
    if (child.progress.owned.contains(command.item)) {
        return Error{"already_owned", "You have that already."};
    }
    if (child.progress.coins < lesson.tuning.prices.at(command.item)) {
        return Error{"not_enough_coins", "Pass a grade to earn more coins."};
    }
    return {};
}

void apply(Child& child, const Lesson& lesson, const Buy& command) {
    Progress& progress = child.progress;
    progress.coins -= lesson.tuning.prices.at(command.item);
    progress.owned.insert(command.item);
    Item& worn = find_item(command.item)->is_hat ? progress.outfit.hat : progress.outfit.backpack;
    worn = command.item;
}

Verdict check(const Child& child, const Lesson& /*lesson*/, const Dress& command) {
    const Outfit& outfit = command.outfit;
    if (child.phase != Phase::hall) {
        return not_now();
    }
    if (outfit.look >= look_count || !can_wear(child.progress, outfit.hat, true) ||
        !can_wear(child.progress, outfit.backpack, false)) {
        return Error{"not_owned", "Buy it first."};
    }
    return {};
}

void apply(Child& child, const Lesson& /*lesson*/, const Dress& command) {
    child.progress.outfit = command.outfit;
}

} // namespace chalkade::doors
