#pragma once

#include "common/questions/bank.hpp"
#include "server/host/records.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace chalkade::test {

/// A class of four whose every try is written out in small_class.cpp, and stored in the server's
/// database as a room stores it. Dan never comes.
struct SmallClass {
    explicit SmallClass(const ServerUnderTest& server);

    /// The bank's questions, in order.
    enum Asked : std::uint8_t { capital, sum, product, faulty };
    static Bank bank();
    static std::string id_of(Asked question);

    std::string id;
    /// The ids of Anu, Ben, Cleo and Dan.
    std::array<std::string, 4> pupils;
    /// On 1 September 2026: doors, a retry, BLOOM, and an exit ticket. `faulty` is void in it.
    OpenedRoom lesson{"lesson", "111111"};
    /// On 8 September 2026.
    OpenedRoom homework{"homework", "222222"};
    OpenedRoom rehearsal{"rehearsal", "333333"};

    std::string path(std::string_view rest) const;
};

} // namespace chalkade::test
