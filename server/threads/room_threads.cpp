#include "server/threads/room_threads.hpp"

#include "server/host/guessers.hpp"
#include "server/net/log.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"

#include <fmt/core.h>

#include <utility>
#include <vector>

namespace chalkade::threads {
namespace {

constexpr Millis sample_every = 1'000;
constexpr std::size_t id_bytes = 16;

Commons completed(Commons commons, std::size_t threads) {
    commons.whereabouts = std::make_shared<Whereabouts>(threads, commons.secrets.random());
    commons.guessers = std::make_shared<Guessers>(threads);
    return commons;
}

} // namespace

RoomThreads::RoomThreads(net::EventLoop& network, std::deque<net::EventLoop>& loops,
                         Commons commons, int busiest_percent)
    : network_(network), commons_(completed(std::move(commons), loops.size())),
      load_(loops.size(), busiest_percent / 100.0) {
    for (net::EventLoop& loop : loops) {
        threads_.emplace_back(threads_.size(), loop, commons_);
    }
}

Result<void> RoomThreads::start() {
    const Result<std::vector<store::LiveRoom>> live = commons_.database.shared()
                                                          ? std::vector<store::LiveRoom>()
                                                          : store::live_rooms(commons_.database);
    if (!live) {
        return live.error();
    }
    std::vector<std::vector<std::string>> shares(threads_.size());
    for (const store::LiveRoom& room : *live) {
        shares[number_for_id(room.id)].push_back(room.id);
        for (const std::string& code : room.codes) {
            commons_.whereabouts->note_code(code, room.id);
        }
    }
    for (std::size_t number = 0; number < threads_.size(); ++number) {
        RoomThread& thread = threads_[number];
        thread.loop().post(
            [&thread, ids = std::move(shares[number])] { thread.host().bring_back(ids); });
        thread.start();
    }
    sample();
    return {};
}

void RoomThreads::shut_down(net::Task done) {
    const net::Task count_down = [left = std::make_shared<std::size_t>(threads_.size()),
                                  done = std::move(done)] {
        if (--*left == 0) {
            done();
        }
    };
    for (RoomThread& thread : threads_) {
        thread.loop().post([this, &thread, count_down] {
            thread.host().shut_down([this, count_down] { network_.post(count_down); });
        });
    }
}

void RoomThreads::stop() {
    for (RoomThread& thread : threads_) {
        thread.stop();
    }
}

std::size_t RoomThreads::number_for_id(std::string_view id) const {
    return commons_.whereabouts->of_id(id);
}

RoomThread& RoomThreads::for_code(std::string_view code) {
    return threads_[commons_.whereabouts->of_code(code)];
}

Result<std::string> RoomThreads::draw_id(std::string_view game) {
    const Result<Game> known = commons_.catalogue.find(game);
    const bool steered = known && known->rules->make_movement() != nullptr;
    std::vector<std::size_t> rooms;
    for (const RoomThread& thread : threads_) {
        rooms.push_back(thread.figures().rooms);
    }
    const std::lock_guard lock(mutex_);
    if (load_.overloaded()) {
        ++rooms_refused_;
        return Error{"server_overloaded",
                     "The server is too busy to open another room without slowing the lessons that "
                     "are running. Try again when one of them has ended."};
    }
    const std::size_t thread =
        steered ? load_.thread_for_heavy_room() : load_.thread_for_light_room(rooms);
    for (;;) {
        if (std::string id = secrets::random_hex(id_bytes); number_for_id(id) == thread) {
            return id;
        }
    }
}

void RoomThreads::sample() {
    Load::Sample now{.at = net::steady_micros(), .database = commons_.database.busy_time()};
    for (RoomThread& thread : threads_) {
        now.room_threads.push_back(thread.figures().busy.so_far());
        now.rooms_own += thread.figures().rooms_own;
        thread.choose_pace();
    }
    network_.after(sample_every, [this] { sample(); });
    const std::lock_guard lock(mutex_);
    load_.note(std::move(now));
    const bool overloaded = load_.overloaded();
    if (std::exchange(overloaded_, overloaded) == overloaded) {
        return;
    }
    if (overloaded) {
        log::warn("The server is near its limit, so it opens no more rooms for now.");
    } else {
        log::info("The server has time for new rooms again.");
    }
}

} // namespace chalkade::threads
