#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "common/questions/history.hpp"

#include <map>
#include <string>

namespace chalkade {

/// What follows a pupil from match to match.
struct Profile {
    /// By game id. A game that this release doesn't have is kept as it is.
    std::map<std::string, Bytes> progress;
    History history;
};

Bytes encode_profile(const std::map<std::string, Bytes>& games, const History& history);
inline Bytes encode_profile(const Profile& profile) {
    return encode_profile(profile.progress, profile.history);
}
/// No bytes are a new player's profile.
Result<Profile> decode_profile(ByteView bytes);

} // namespace chalkade
