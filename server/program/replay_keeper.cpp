#include "server/program/replay_keeper.hpp"

#include "server/net/log.hpp"
#include "server/store/database.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <utility>

namespace chalkade::program {
namespace {

using namespace std::chrono_literals;

constexpr auto look_every = 2s;
constexpr auto retry_after = 30s;
/// Not the lowest, since erasing a pupil waits for any read that is open.
constexpr int niceness = 10;

void give_way() {
#ifdef __linux__
    const auto thread = static_cast<id_t>(::gettid());
    ::setpriority(PRIO_PROCESS, thread, ::getpriority(PRIO_PROCESS, thread) + niceness);
#endif
}

void rest(std::chrono::seconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

} // namespace

ReplayKeeper::ReplayKeeper(store::Database& database, store::Banks& banks,
                           const Catalogue& catalogue, std::size_t most_bytes)
    : keeper_(database, banks, catalogue, most_bytes) {
    // Other nodes may be playing those rooms under their own rules, so each waits until it is
    // taken.
    if (database.shared()) {
        return;
    }
    if (const Result<void> noted = keeper_.note_seams(); !noted) {
        log::warn("If a game's rules have changed, the replays of its open rooms will end here. " +
                  noted.error().message);
    }
}

void ReplayKeeper::start() {
    thread_ = std::jthread([this](const std::stop_token& stop) { keep(stop); });
}

void ReplayKeeper::keep(const std::stop_token& stop) {
    give_way();
    bool failing = false;
    for (Result<bool> worked = work(stop); !stop.stop_requested(); worked = work(stop)) {
        if (!std::exchange(failing, !worked) && failing) {
            log::warn("Replays can't be kept just now, so they wait. " + worked.error().message);
        }
        if (failing || !*worked) {
            rest(failing ? retry_after : look_every, stop);
        }
    }
}

Result<bool> ReplayKeeper::work(const std::stop_token& stop) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    try {
        return keeper_.work(std::chrono::duration_cast<std::chrono::milliseconds>(now).count(),
                            stop);
    } catch (const std::exception& failure) {
        return Error{"internal", std::string(failure.what()) + "."};
    }
}

} // namespace chalkade::program
