#pragma once

#include "common/core/time.hpp"
#include "common/sim/catalogue.hpp"
#include "server/store/kept_replays.hpp"
#include "server/store/played_steps.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace chalkade::replays {

/// It keeps its own copy of the catalogue.
store::OfOtherRules other_rules_than(const Catalogue& catalogue);

/// Makes each pupil's replay while the rules that it was played under are still here, and stores
/// it. All that it must remember is in the database. For one thread, and every call blocks.
class Keeper {
public:
    /// How long a match whose step isn't over must have been left alone.
    static constexpr Millis quiet_time = 2 * 60'000;
    /// Rules that bring the server down on some journal mustn't do so at every start.
    static constexpr std::uint32_t most_tries = 3;

    /// Large copies that can be made again share `most_bytes`.
    Keeper(store::Database& database, store::Banks& banks, const Catalogue& catalogue,
           std::size_t most_bytes);

    /// Notes which open rooms' matches will go on under other rules. Call it before any room is
    /// loaded, as that replaces their checkpoints.
    Result<void> note_seams();
    /// Sees to the newest room that has something due. False when none has. After a failure, or
    /// `stopped()`, a later call takes the work up again.
    Result<bool> work(Millis now, const std::stop_token& stop = {});

private:
    struct Waiting {
        std::uint32_t parts = 0;
        Millis since = 0;
    };

    struct WatchedRoom {
        std::uint64_t stamp = 0;
        Millis changed_at = 0;
        /// Until it is clear that none of its places is behind.
        bool unsure = true;
        /// By step and seat.
        std::map<std::pair<std::uint32_t, std::uint32_t>, Waiting> waiting;
    };

    void watch(const std::vector<store::UnsettledRoom>& rooms, Millis now);
    Result<bool> see_to(const store::UnsettledRoom& room, Millis now, const std::stop_token& stop);
    Result<void> see_to(const store::UnkeptPlace& place, const std::string& code,
                        const std::stop_token& stop);
    Result<void> make_copies(const store::UnkeptPlace& place, const std::stop_token& stop);
    Result<void> tidy(const std::stop_token& stop);

    store::PlayedSteps played_;
    store::KeptReplays kept_;
    Catalogue catalogue_;
    std::size_t most_bytes_;
    std::map<std::string, WatchedRoom> watched_;
    bool untidy_ = true;
};

} // namespace chalkade::replays
