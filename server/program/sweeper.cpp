#include "server/program/sweeper.hpp"

#include "server/net/log.hpp"

#include <fmt/core.h>

#include <exception>

namespace chalkade::program {
namespace {

constexpr Millis sweep_every = 60 * 60'000;

} // namespace

Sweeper::Sweeper(net::EventLoop& loop, store::Database& database, api::RoomDesk& rooms)
    : loop_(loop),
      erasure_(database, [&rooms](const store::RoomIds& ids) { rooms.drop_rooms(ids); }) {}

void Sweeper::start() {
    worker_.run([this] { sweep(); });
    loop_.after(sweep_every, [this] { start(); });
}

void Sweeper::sweep() {
    try {
        const Result<std::size_t> rooms = erasure_.sweep(net::wall_now());
        if (!rooms) {
            log::error("Old data wasn't swept. " + rooms.error().message);
        } else if (*rooms > 0) {
            log::info(fmt::format("Rooms deleted for their age: {}.", *rooms));
        }
    } catch (const std::exception& failure) {
        log::error(fmt::format("Old data wasn't swept: {}.", failure.what()));
    }
}

} // namespace chalkade::program
