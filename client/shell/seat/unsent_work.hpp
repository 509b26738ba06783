#pragma once

#include "client/link/session.hpp"
#include "client/platform/platform.hpp"
#include "client/shell/question/draft.hpp"

namespace chalkade {

/// What a pupil has done that the server may not have yet.
struct UnsentWork {
    std::vector<Session::Order> orders;
    std::optional<Draft> draft;

    bool operator==(const UnsentWork&) const = default;
};

/// The work kept for the seat with this token; none if the record can't be read.
UnsentWork read_unsent_work(Storage& storage, const std::string& token);
/// Leaves other seats' work as it is, and a record from a newer release too.
void keep_unsent_work(Storage& storage, const std::string& token, const UnsentWork& work);

} // namespace chalkade
