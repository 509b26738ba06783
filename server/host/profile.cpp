#include "server/host/profile.hpp"

#include "common/core/buffer.hpp"
#include "common/core/wide_lists.hpp"
#include "schemas/room_generated.h"

namespace chalkade {
namespace {

constexpr StoredFormat profile_format{"CKPF", 1, "profile"};

using Rounds = std::map<std::uint64_t, std::uint32_t>;

void split(const Rounds& rounds, std::vector<std::uint64_t>& keys,
           std::vector<std::uint32_t>& values) {
    keys.reserve(rounds.size());
    values.reserve(rounds.size());
    for (const auto& [key, value] : rounds) {
        keys.push_back(key);
        values.push_back(value);
    }
}

bool pair_up(const std::vector<std::uint64_t>& keys, const std::vector<std::uint32_t>& values,
             Rounds& rounds) {
    for (std::size_t index = 0; index < keys.size() && index < values.size(); ++index) {
        rounds[keys[index]] = values[index];
    }
    return keys.size() == values.size();
}

} // namespace

Bytes encode_profile(const std::map<std::string, Bytes>& games, const History& history) {
    stored::ProfileT out;
    for (const auto& [game, progress] : games) {
        append(out.games) = {{}, game, progress};
    }
    out.round = history.round;
    split(history.asked, out.asked_revisions, out.asked_rounds);
    split(history.missed, out.missed_skills, out.missed_rounds);
    split(history.mended, out.mended_skills, out.mended_times);
    out.reviewed_last = history.reviewed_last;
    return pack_stored(std::move(out), profile_format);
}

Result<Profile> decode_profile(ByteView bytes) {
    Profile profile;
    if (bytes.empty()) {
        return profile;
    }
    const auto in = unpack_with_wide_lists<stored::ProfileT>(
        bytes, profile_format, &stored::Profile::asked_revisions, &stored::Profile::missed_skills,
        &stored::Profile::mended_skills);
    if (!in) {
        return in.error();
    }
    for (const auto& game : in->games) {
        profile.progress[game->game] = game->progress;
    }
    profile.history.round = in->round;
    profile.history.reviewed_last = in->reviewed_last;
    if (!pair_up(in->asked_revisions, in->asked_rounds, profile.history.asked) ||
        !pair_up(in->missed_skills, in->missed_rounds, profile.history.missed) ||
        !pair_up(in->mended_skills, in->mended_times, profile.history.mended)) {
        return profile_format.damaged();
    }
    return profile;
}

} // namespace chalkade
