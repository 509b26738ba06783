#include "tests/simulation/world/server.hpp"

#include "tests/rig/classroom.hpp"

#include <utility>
#include <vector>

namespace chalkade::test {

SimulatedServer::SimulatedServer(std::uint64_t seed, Happenings& happenings)
    : catalogue(real_games()), disk(*this, Random::stream(seed, 1)),
      network(*this, Random::stream(seed, 2)), happenings_(happenings),
      random_(Random::stream(seed, 3)) {
    start();
}

void SimulatedServer::pass(Millis time) {
    now_ += time;
    if (!host && now_ >= starts_at_) {
        start();
    }
    while (host && step()) {
        follow_doom();
    }
    // A server at rest can die too.
    follow_doom();
}

void SimulatedServer::doom(Death death, bool upgrade) {
    if (steady()) {
        const std::uint32_t events = random_.below(12);
        doom_ = {death, events, upgrade, now_ + (random_.chance(70) ? 5'000 : 0)};
    }
}

/// Which of the things that are due comes first is part of the seed.
bool SimulatedServer::step() {
    constexpr std::uint32_t sources = 3;
    const std::uint32_t first = random_.below(sources);
    for (std::uint32_t turn = 0; turn < sources; ++turn) {
        const std::uint32_t source = (first + turn) % sources;
        if (source == 0 ? wake() : source == 1 ? disk.step() : network.step(*host)) {
            return true;
        }
    }
    return false;
}

bool SimulatedServer::wake() {
    if (!wake_at_ || now_ < *wake_at_) {
        return false;
    }
    wake_at_.reset();
    host->wake();
    return true;
}

void SimulatedServer::follow_doom() {
    if (!doom_ || (disk.idle() && now_ < doom_->awaits_write_until && !doom_->stopping)) {
        return;
    }
    if (doom_->events > 0) {
        --doom_->events;
    } else if (doom_->death != Death::stopped || doom_->stopped) {
        die();
    } else if (!std::exchange(doom_->stopping, true)) {
        network.listening = false;
        host->shut_down([this] { doom_->stopped = true; });
    }
}

void SimulatedServer::die() {
    const Doom doom = *std::exchange(doom_, std::nullopt);
    ++happenings_[doom.death == Death::killed      ? "kills"
                  : doom.death == Death::power_cut ? "power cuts"
                                                   : "clean stops"];
    network.lose_server(doom.death == Death::power_cut);
    happenings_["unsynced writes dropped"] += disk.crash();
    host.reset();
    wake_at_.reset();
    starts_at_ = now_ + random_.below(2'000);
    if (doom.upgrade) {
        ++happenings_["upgrades"];
        for (Game& game : catalogue.games) {
            ++game.content_hash;
        }
    }
}

void SimulatedServer::start() {
    host.emplace(HostServices{*this, *this, disk}, catalogue, HostLimits{.beats = server_beats});
    network.listening = true;
    std::vector<std::string> rooms;
    for (const auto& entry : disk.synced.rooms) {
        rooms.push_back(entry.first);
    }
    host->bring_back(rooms);
}

} // namespace chalkade::test
