#include "common/games/pizza/rules/hall.hpp"

#include "common/games/pizza/rules/upgrades.hpp"

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t most_stardust = 999'999;
constexpr std::int32_t points_per_stardust = 25;
constexpr std::int32_t seconds_per_stardust = 4;
constexpr std::int32_t stardust_for_winning = 50;

Verdict check_price(const Squad& squad, const Mage& mage, std::int32_t price) {
    if (squad.in_run()) {
        return not_now();
    }
    if (price > mage.progress.stardust) {
        return Error{"not_enough_stardust", "That needs more stardust."};
    }
    return {};
}

} // namespace

Lore lore_of(const Tuning& tuning, const Progress& progress, Talent talent) {
    const Growth& growth = tuning.talents[index_of(talent)];
    const std::int32_t rank = progress.talents[index_of(talent)];
    return {rank, growth.most, growth.price * (rank + 1)};
}

Lore lore_of(const Tuning& tuning, const Progress& progress, Spell spell) {
    const std::int32_t rank = (progress.spells >> index_of(spell)) & 1;
    return {rank, 1, rank > 0 ? 0 : tuning.spells[index_of(spell)].price};
}

Score score_of(const Squad& squad, const Mage& mage) {
    return {mage.life.health, squad.world.kills, squad.world.coins};
}

bool has_won(const Squad& squad, const Mage& mage) {
    return squad.phase == Phase::won && mage.life.steps_present >= run_steps / 2;
}

void reward(const Squad& squad, Mage& mage) {
    Progress& progress = mage.progress;
    const bool won = has_won(squad, mage);
    const HighScore entry{score_of(squad, mage).total(), squad.world.step / steps_per_second,
                          progress.spell, squad.day};
    const std::int64_t earned =
        entry.score / points_per_stardust + entry.seconds / seconds_per_stardust;
    mage.life.stardust = static_cast<std::int32_t>(earned * mage.life.steps_present /
                                                   std::max(squad.world.step, 1)) +
                         (won ? stardust_for_winning : 0);
    progress.stardust = std::min(progress.stardust + mage.life.stardust, most_stardust);
    ++progress.runs;
    progress.wins += won ? 1 : 0;

    std::vector<HighScore>& best = progress.high_scores;
    const auto beaten = std::find_if(best.begin(), best.end(),
                                     [&](const HighScore& old) { return old.score < entry.score; });
    const auto place = static_cast<std::size_t>(beaten - best.begin());
    if (place < high_scores_kept && entry.score > 0) {
        best.insert(beaten, entry);
        best.resize(std::min(best.size(), high_scores_kept));
        mage.life.place = static_cast<std::int32_t>(place) + 1;
    }
}

Verdict check(const Squad& squad, const Mage& mage, const Learn& learn) {
    const Lore lore = lore_of(squad.tuning(), mage.progress, learn.talent);
    if (lore.rank >= lore.most) {
        return Error{"already_mastered", "That talent is at its highest rank."};
    }
    return check_price(squad, mage, lore.price);
}

Verdict check(const Squad& squad, const Mage& mage, const TakeSpell& take) {
    return check_price(squad, mage, lore_of(squad.tuning(), mage.progress, take.spell).price);
}

Verdict check(const Squad& /*squad*/, const Mage& /*mage*/, const SeeOpening& /*see*/) {
    return {};
}

void apply(Squad& squad, Mage& mage, const Learn& learn) {
    mage.progress.stardust -= lore_of(squad.tuning(), mage.progress, learn.talent).price;
    ++mage.progress.talents[index_of(learn.talent)];
}

void apply(Squad& squad, Mage& mage, const TakeSpell& take) {
    mage.progress.stardust -= lore_of(squad.tuning(), mage.progress, take.spell).price;
    mage.progress.spells |= 1 << index_of(take.spell);
    mage.progress.spell = take.spell;
}

void apply(Squad& /*squad*/, Mage& mage, const SeeOpening& /*see*/) {
    mage.progress.opening_seen = true;
}

} // namespace chalkade::pizza::rules
