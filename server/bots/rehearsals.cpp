#include "server/bots/rehearsals.hpp"

#include "server/host/names.hpp"

#include <array>
#include <set>

namespace chalkade {
namespace {

/// Sooner than the quickest of them answers.
constexpr Millis crib_every = 400;

struct Character {
    Millis think = 0;
    std::uint32_t knows_percent = 0;
    BotSkill skill = BotSkill::expert;
};

/// A class has its quick, its slow and its guessers, and the teacher should see each.
constexpr std::array<Character, 8> characters{{{4'000, 90},
                                               {6'000, 70},
                                               {7'000, 50, BotSkill::novice},
                                               {1'400, 10, BotSkill::novice},
                                               {5'000, 80},
                                               {10'000, 30, BotSkill::novice},
                                               {3'500, 100},
                                               {8'000, 65}}};

} // namespace

Rehearsals::Rehearsals(Host& host, Catalogue catalogue)
    : host_(host), catalogue_(std::move(catalogue)) {}

void Rehearsals::end_for(std::int64_t teacher) {
    running_.remove_if([&](const Rehearsal& other) { return other.teacher == teacher; });
}

void Rehearsals::begin(const RoomRecord& room, std::size_t pupils, const std::string& language,
                       Millis now) {
    none_ = false;
    Rehearsal& rehearsal = running_.emplace_back(Rehearsal{room.id, room.teacher, now});
    Random random(static_cast<std::uint64_t>(room.created_at));
    for (std::set<std::string> names; names.size() < pupils;) {
        const Character& character = characters[names.size() % characters.size()];
        if (const auto [name, is_new] = names.insert(generate_name(language, random)); is_new) {
            rehearsal.pupils.emplace_back(
                [this, code = room.code] { return loopback_.dial(code); }, catalogue_,
                BotTraits{*name, random.next(), character.think, &rehearsal.key, character.think,
                          character.skill, character.knows_percent});
        }
    }
}

void Rehearsals::update(Millis now) {
    running_.remove_if([&](Rehearsal& rehearsal) { return !play(rehearsal, now); });
    loopback_.deliver(host_);
    none_ = running_.empty();
}

bool Rehearsals::play(Rehearsal& rehearsal, Millis now) {
    if (now - rehearsal.cribbed >= crib_every) {
        const std::optional<std::vector<Question>> questions = host_.crib(rehearsal.room);
        if (!questions) {
            return false;
        }
        rehearsal.cribbed = now;
        rehearsal.key = {};
        for (const Question& question : *questions) {
            rehearsal.key.add(question);
        }
    }
    for (PupilBot& pupil : rehearsal.pupils) {
        pupil.update(now);
    }
    return now - rehearsal.began < longest;
}

} // namespace chalkade
