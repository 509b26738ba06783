#include "server/program/serve.hpp"

#include "server/api/handlers.hpp"
#include "server/api/site.hpp"
#include "server/files/files.hpp"
#include "server/metrics/process.hpp"
#include "server/net/http_server.hpp"
#include "server/net/log.hpp"
#include "server/program/replay_keeper.hpp"
#include "server/program/storage.hpp"
#include "server/program/sweeper.hpp"
#include "server/secrets/secrets.hpp"
#include "server/shipped/shipped.hpp"
#include "server/threads/room_threads.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <deque>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace chalkade::program {
namespace {

/// How long a stopping server waits for its last responses and goodbyes to leave.
constexpr Millis farewell_time = 2'000;
/// How long a node that is leaving still takes requests, until the proxy has seen that it is.
constexpr Millis draining_time = 1'200;
/// SQLite's one writing thread can't keep up with more than these.
constexpr std::size_t most_threads_unasked = 8;

void tune_process() {
    // A closed terminal or pipe, or a limit on file size, should fail a write and not end a lesson.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
#ifdef __GLIBC__
    // A fixed threshold makes an upload's large blocks go back to the system when they are freed.
    ::mallopt(M_MMAP_THRESHOLD, 256 * limits::kilobyte);
#endif
}

Result<std::string> teacher_line(store::Accounts& accounts, const std::string& address) {
    const Result<bool> setup_needed = accounts.setup_needed();
    if (!setup_needed) {
        return setup_needed.error();
    }
    if (!*setup_needed) {
        return fmt::format("Teacher, open: {}/teacher\n", address);
    }
    const Result<std::string> token = accounts.create_first_setup_token(net::wall_now());
    if (!token) {
        return token.error();
    }
    return fmt::format("Teacher, make your account (this link works once, within a day): {}\n",
                       setup_link(address, *token));
}

Result<void> announce(const api::Services& services) {
    const Result<std::string> teacher =
        teacher_line(services.accounts, teacher_address(services.trust, services.listening));
    if (!teacher) {
        return teacher.error();
    }
    std::string text =
        fmt::format("Chalkade is listening on http://{}\n{}", services.listening.text(), *teacher);
    for (const std::string& address : api::pupil_addresses(services.trust, services.listening)) {
        const char* scheme = address.starts_with("https://") ? "" : "http://";
        text += fmt::format("Pupils join at: {}{}\n", scheme, address);
    }
    if (const Result<std::string> build = api::client_build(services.pages); !build) {
        log::warn(build.error().message);
    }
    if (services.trust.open_to_network) {
        log::warn("teachers.open_to_network is on: passwords and pupils' results cross the network "
                  "unencrypted, where anyone on it can read them. Use a TLS proxy if you can.");
    }
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
    return {};
}

void stop_when_idle(net::EventLoop& loop, const net::HttpServer& server, Millis deadline) {
    if (!server.busy() || loop.now() >= deadline) {
        loop.stop();
        return;
    }
    loop.after(10, [&loop, &server, deadline] { stop_when_idle(loop, server, deadline); });
}

void stop_alone(net::EventLoop& loop, net::HttpServer& server, threads::RoomThreads& rooms) {
    server.stop();
    rooms.shut_down([&] { stop_when_idle(loop, server, loop.now() + farewell_time); });
}

/// The rooms are stored before the lease is given up, so their next holders lose nothing.
void hand_over(net::EventLoop& loop, net::HttpServer& server, threads::RoomThreads& rooms,
               cluster::Lease& lease) {
    lease.begin_leaving();
    rooms.shut_down([&] {
        lease.give_up();
        loop.after(draining_time, [&] {
            server.stop();
            stop_when_idle(loop, server, loop.now() + farewell_time);
        });
    });
}

Result<void> join_cluster(cluster::Node& node, api::RoomDesk& desk) {
    node.board.start([&desk](const store::Notice& notice) { desk.obey(notice); });
    return node.lease.start([&desk] { desk.drop_all_rooms(); });
}

Result<void> run(net::EventLoop& loop, std::deque<net::EventLoop>& room_loops,
                 net::HttpServer& server, const Storage& storage, const Catalogue& catalogue,
                 const Config& config) {
    secrets::SystemSecrets secrets;
    store::Pictures pictures(*storage.database);
    ReplayKeeper replay_keeper(*storage.database, *storage.banks, catalogue,
                               config.kept_replay_bytes);
    cluster::Node* const node = storage.node.get();
    threads::RoomThreads room_threads(
        loop, room_loops,
        {*storage.database, *storage.banks, catalogue, secrets, config.limits,
         node != nullptr ? replays::other_rules_than(catalogue) : nullptr},
        config.busiest_percent);

    store::Accounts accounts(*storage.database);
    store::Results results(*storage.database);
    api::RoomDesk desk(room_threads, catalogue, node);
    api::Pages pages(assets_folder());
    const api::Services services{.database = *storage.database,
                                 .accounts = accounts,
                                 .banks = *storage.banks,
                                 .pictures = pictures,
                                 .results = results,
                                 .rooms = desk,
                                 .room_threads = room_threads,
                                 .server = server,
                                 .catalogue = catalogue,
                                 .trust = config.trust,
                                 .listening = server.endpoint(),
                                 .pages = pages,
                                 .node = node};
    // Before the site, whose end releases a sweep that waits for the host.
    Sweeper sweeper(loop, *storage.database, desk);
    api::Site site(loop, services);
    server.start(
        [&site](const std::shared_ptr<net::Exchange>& exchange) { site.handle(exchange); });

    loop.on_stop_signal([&] {
        log::info("Stopping.");
        replay_keeper.stop();
        if (node != nullptr) {
            hand_over(loop, server, room_threads, node->lease);
        } else {
            stop_alone(loop, server, room_threads);
        }
    });
    if (storage.lock) {
        storage.lock->note_address(teacher_address(config.trust, server.endpoint()));
    }
    const Result<void> joined = node != nullptr ? join_cluster(*node, desk) : Result<void>();
    const Result<void> started = joined ? room_threads.start() : joined;
    Result<void> announced = started ? announce(services) : started;
    if (announced) {
        sweeper.start();
        replay_keeper.start();
        loop.run();
    }
    room_threads.stop();
    if (node != nullptr) {
        // Their threads use the desk.
        desk.close();
        node->board.finish();
        node->lease.finish();
    }
    return announced;
}

} // namespace

std::string teacher_address(const api::TrustPolicy& trust, const net::Endpoint& listening) {
    if (!trust.public_url.empty()) {
        return trust.public_url;
    }
    return net::is_wildcard(listening.address) ? fmt::format("http://localhost:{}", listening.port)
                                               : "http://" + listening.text();
}

std::string setup_link(const std::string& teacher_address, const std::string& token) {
    return fmt::format("{}/teacher#setup={}", teacher_address, token);
}

Result<void> serve(const ConfigFlags& flags) {
    const Result<Config> config = load_config(flags);
    if (!config) {
        return config.error();
    }
    const Result<Catalogue> catalogue = load_shipped_games();
    if (!catalogue) {
        return catalogue.error();
    }
    tune_process();
    // The loops come first, since the database posts to them until it has closed.
    net::EventLoop loop;
    std::deque<net::EventLoop> room_loops(
        config->threads != 0 ? config->threads
                             : std::min(metrics::available_cores(), most_threads_unasked));
    Storage storage;
    if (Result<void> opened = open_storage(config->data, room_loops.size(), storage); !opened) {
        return opened;
    }
    const Result<std::unique_ptr<net::HttpServer>> server =
        net::HttpServer::listen(loop, config->listen);
    if (!server) {
        return server.error();
    }
    return run(loop, room_loops, **server, storage, *catalogue, *config);
}

} // namespace chalkade::program
