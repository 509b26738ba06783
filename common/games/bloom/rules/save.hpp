#pragma once

#include "common/games/bloom/rules/realm.hpp"

namespace chalkade::bloom::rules {

Bytes encode_progress(Progress progress);
/// Fails with `profile_damaged` or `profile_too_new`.
Result<Progress> decode_progress(ByteView bytes);

Bytes encode_realm(Realm realm);
/// Fails with `save_damaged` or `save_too_new`.
Result<Realm> decode_realm(ByteView bytes, std::shared_ptr<const Lesson> lesson);
std::uint64_t hash_of(Realm realm);

} // namespace chalkade::bloom::rules
