#include "common/games/pizza/rules/save.hpp"

#include "common/sim/save_passes.hpp"
#include "schemas/pizza/save_generated.h"

namespace chalkade::pizza::rules {

namespace {

constexpr StoredFormat progress_format{"PZPR", 1, "profile"};
constexpr LinkedFormat<Squad, stored::ProgressT> progresses{progress_format};
constexpr StoredFormat save_format{"PZSV", 1, "save"};
constexpr LinkedFormat<Squad, stored::SaveT> saves{save_format};

/// Shots fly on a little beyond the edge.
constexpr Length farthest = 3 * world_reach;
/// Small enough for a score to be added up from such counts.
constexpr std::int32_t most_kills = 50'000'000;
constexpr std::int32_t most_strength = 1'000'000;

template <typename Pass>
void spot(Pass& pass, Spot& value, std::int32_t& x, std::int32_t& y, Length most = farthest) {
    pass.number(value.x, x, -most, most);
    pass.number(value.y, y, -most, most);
}

/// What the limits of single fields can't say.
bool hangs_together(const Squad& squad) {
    const World& world = squad.world;
    const auto all = [](const auto& items, auto test) {
        return std::all_of(items.begin(), items.end(), test);
    };
    const auto is_slot = [&](std::int32_t slot) { return slot < std::ssize(squad.mages); };
    const auto fits = [&](const Track& track) {
        const std::int64_t speed = std::abs(track.dx) + std::abs(track.dy);
        return track.since <= world.step && speed * (world.step - track.since) <= 4 * farthest;
    };
    return (squad.phase == Phase::hall || !squad.mages.empty()) &&
           world.monsters.size() <= squad.most_monsters() &&
           world.shots.size() <= squad.most_shots() &&
           all(world.monsters,
               [&](const Monster& one) { return is_slot(one.burner) && fits(one.track); }) &&
           all(world.shots,
               [&](const Shot& one) { return is_slot(one.caster) && fits(one.track); }) &&
           all(world.hazards, [&](const Hazard& one) { return is_slot(one.caster); });
}

} // namespace

template <typename Pass>
void link(Pass& pass, HighScore& best, stored::HighScoreT& kept) {
    pass.number(best.score, kept.score);
    pass.number(best.seconds, kept.seconds);
    pass.choice(best.spell, kept.spell, Spell::cutter);
    pass.number(best.day, kept.day);
}

template <typename Pass>
void link(Pass& pass, Progress& progress, stored::ProgressT& kept) {
    pass.number(progress.stardust, kept.stardust);
    pass.numbers(progress.talents, kept.talents, 0, highest_rank);
    pass.number(progress.spells, kept.spells, 1, (1 << spell_count) - 1);
    pass.choice(progress.spell, kept.spell, Spell::cutter);
    pass.number(progress.fragments, kept.fragments, 0, fragment_count);
    pass.number(progress.runs, kept.runs);
    pass.number(progress.wins, kept.wins);
    pass.any(progress.opening_seen, kept.opening_seen);
    pass.list(progress.high_scores, kept.high_scores, high_scores_kept);
}

template <typename Pass>
void link(Pass& pass, Controls& controls, stored::ControlsT& kept) {
    pass.any(controls.across, kept.across);
    pass.any(controls.along, kept.along);
    pass.any(controls.aim, kept.aim);
    pass.any(controls.fire, kept.fire);
    pass.any(controls.auto_aim, kept.auto_aim);
    pass.any(controls.dashes, kept.dashes);
    pass.any(controls.shots, kept.shots);
}

template <typename Pass>
void link(Pass& pass, Stride& stride, stored::StrideT& kept) {
    spot(pass, stride.at, kept.x, kept.y);
    spot(pass, stride.velocity, kept.dx, kept.dy, body);
    pass.number(stride.dashing, kept.dashing);
    pass.number(stride.dash_wait, kept.dash_wait);
    pass.any(stride.heading, kept.heading);
    pass.any(stride.dashes, kept.dashes);
    pass.number(stride.speed, kept.speed, 0, body);
    pass.number(stride.dash_cooldown, kept.dash_cooldown, 1);
    pass.any(stride.still, kept.still);
}

template <typename Pass>
void link(Pass& pass, Upgrade& upgrade, stored::UpgradeT& kept) {
    pass.choice(upgrade.state, kept.state, Choice::State::done);
    pass.choice(upgrade.offered[0], kept.first, Ability::wrath);
    pass.choice(upgrade.offered[1], kept.second, Ability::wrath);
    pass.choice(upgrade.offered[2], kept.third, Ability::wrath);
    pass.choice(upgrade.taken, kept.taken, Ability::wrath);
    pass.number(upgrade.draw, kept.draw);
}

template <typename Pass>
void link(Pass& pass, Life& life, stored::LifeT& kept) {
    pass.part(life.stride, kept.stride);
    pass.any(life.aim, kept.aim);
    pass.number(life.health, kept.health, 0, most_strength);
    pass.number(life.safe_until, kept.safe_until);
    pass.number(life.revival, kept.revival, 0, most_strength);
    pass.numbers(life.ranks, kept.ranks, 0, highest_rank);
    pass.number(life.cast_wait, kept.cast_wait, -most_strength);
    pass.number(life.casting_until, kept.casting_until);
    pass.any(life.tapped, kept.tapped);
    pass.number(life.shielded_from, kept.shielded_from);
    pass.number(life.eaten, kept.eaten);
    pass.number(life.rerolls, kept.rerolls);
    pass.any(life.has_risen, kept.has_risen);
    pass.any(life.took_part, kept.took_part);
    pass.number(life.steps_present, kept.steps_present);
    pass.number(life.welcome_from, kept.welcome_from);
    pass.number(life.new_fragments, kept.new_fragments);
    pass.number(life.stardust, kept.stardust);
    pass.number(life.place, kept.place);
    pass.maybe(life.upgrade, kept.upgrade);
}

template <typename Pass>
void link(Pass& pass, Mage& mage, stored::MageT& kept) {
    pass.part(mage.progress, kept.progress);
    pass.part(mage.controls, kept.controls);
    pass.any(mage.connected, kept.connected);
    pass.number(mage.awaited_for, kept.awaited_for);
    pass.any(mage.ready, kept.ready);
    pass.any(mage.in_hall, kept.in_hall);
    pass.number(mage.questions_asked, kept.questions_asked);
    pass.part(mage.life, kept.life);
}

template <typename Pass>
void link(Pass& pass, Track& track, stored::TrackT& kept) {
    pass.number(track.x, kept.x, -farthest, farthest);
    pass.number(track.y, kept.y, -farthest, farthest);
    pass.number(track.dx, kept.dx, -2 * body, 2 * body);
    pass.number(track.dy, kept.dy, -2 * body, 2 * body);
    pass.number(track.since, kept.since);
}

template <typename Pass>
void link(Pass& pass, Monster& monster, stored::MonsterT& kept) {
    pass.number(monster.id, kept.id, 1);
    pass.choice(monster.kind, kept.kind, MonsterKind::crumb);
    spot(pass, monster.at, kept.x, kept.y);
    spot(pass, monster.velocity, kept.dx, kept.dy, body);
    pass.number(monster.health, kept.health);
    pass.number(monster.damage, kept.damage, 0, most_strength);
    pass.choice(monster.doing, kept.doing, Doing::rushing);
    pass.number(monster.until, kept.until);
    spot(pass, monster.intent, kept.intent_x, kept.intent_y);
    pass.number(monster.burning_until, kept.burning_until);
    pass.number(monster.burner, kept.burner);
    pass.number(monster.chilled_until, kept.chilled_until);
    pass.number(monster.shoved_until, kept.shoved_until);
    pass.any(monster.prowls, kept.prowls);
    pass.part(monster.track, kept.track);
}

template <typename Pass>
void link(Pass& pass, Shot& shot, stored::ShotT& kept) {
    pass.number(shot.id, kept.id, 1);
    pass.number(shot.caster, kept.caster, Shot::hostile);
    pass.choice(shot.spell, kept.spell, Spell::cutter);
    spot(pass, shot.at, kept.x, kept.y);
    spot(pass, shot.velocity, kept.dx, kept.dy, 2 * body);
    pass.number(shot.life, kept.life, 0, run_steps);
    pass.number(shot.damage, kept.damage, 0, most_strength);
    pass.number(shot.pierces, kept.pierces);
    pass.number(shot.leaps, kept.leaps);
    pass.any(shot.small, kept.small);
    pass.any(shot.returning, kept.returning);
    pass.numbers(shot.passed, kept.passed);
    pass.part(shot.track, kept.track);
}

template <typename Pass>
void link(Pass& pass, Hazard& hazard, stored::HazardT& kept) {
    pass.any(hazard.meteor, kept.meteor);
    spot(pass, hazard.at, kept.x, kept.y);
    pass.number(hazard.until, kept.until);
    pass.number(hazard.caster, kept.caster);
}

template <typename Pass>
void link(Pass& pass, PickupSeen& pickup, stored::PickupT& kept) {
    pass.number(pickup.id, kept.id, 1);
    pass.choice(pickup.kind, kept.kind, PickupSeen::Kind::glyph);
    spot(pass, pickup.at, kept.x, kept.y);
}

template <typename Pass>
void link(Pass& pass, Event& event, stored::EventT& kept) {
    pass.number(event.id, kept.id, 1);
    pass.number(event.step, kept.step);
    pass.choice(event.kind, kept.kind, Event::Kind::revived);
    spot(pass, event.at, kept.x, kept.y);
    spot(pass, event.to, kept.to_x, kept.to_y);
    pass.number(event.amount, kept.amount);
    pass.number(event.who, kept.who);
}

template <typename Pass>
void link(Pass& pass, World& world, stored::WorldT& kept) {
    pass.number(world.number, kept.number);
    pass.any(world.field_seed, kept.field_seed);
    pass.number(world.step, kept.step);
    pass.numbers(world.kills, kept.kills, 0, most_kills);
    pass.number(world.coins, kept.coins);
    pass.number(world.purse, kept.purse);
    pass.number(world.upgrades, kept.upgrades, 0, ability_count * highest_rank);
    pass.number(world.waited, kept.waited);
    pass.number(world.spawn_credit, kept.spawn_credit, 0, run_steps);
    pass.number(world.last_monster, kept.last_monster);
    pass.number(world.last_shot, kept.last_shot);
    pass.number(world.last_pickup, kept.last_pickup);
    pass.number(world.last_event, kept.last_event);
    pass.list(world.monsters, kept.monsters, largest_swarm);
    pass.list(world.shots, kept.shots, largest_swarm);
    pass.list(world.hazards, kept.hazards, most_hazards);
    pass.list(world.pickups, kept.pickups, most_pickups);
    pass.list(world.events, kept.events, most_events);
}

template <typename Pass>
void link(Pass& pass, Squad& squad, stored::SaveT& kept) {
    std::uint64_t random = squad.random.state();
    pass.any(random, kept.random);
    squad.random = Random(random);
    pass.choice(squad.phase, kept.phase, Phase::lost);
    pass.list(squad.mages, kept.mages, largest_squad);
    pass.part(squad.world, kept.world);
    pass.number(squad.waited_to_start, kept.waited_to_start);
    pass.number(squad.day, kept.day);
}

Bytes encode_progress(Progress progress) {
    return progresses.encode(progress);
}

Result<Progress> decode_progress(ByteView bytes) {
    return progresses.decode(bytes, Progress());
}

Bytes encode_squad(Squad squad) {
    return saves.encode(squad);
}

Result<Squad> decode_squad(ByteView bytes, Lesson lesson) {
    Result<Squad> squad = saves.decode(bytes, Squad{std::move(lesson), Random()});
    if (squad && !hangs_together(*squad)) {
        return save_format.damaged();
    }
    return squad;
}

std::uint64_t hash_of(Squad squad) {
    return saves.hash(squad);
}

} // namespace chalkade::pizza::rules
