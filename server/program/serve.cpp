#include "server/program/serve.hpp"

#include "common/core/version.hpp"
#include "server/api/handlers.hpp"
#include "server/api/site.hpp"
#include "server/files/files.hpp"
#include "server/metrics/process.hpp"
#include "server/net/http_server.hpp"
#include "server/net/log.hpp"
#include "server/program/built_in_packs.hpp"
#include "server/program/replay_keeper.hpp"
#include "server/program/sweeper.hpp"
#include "server/secrets/secrets.hpp"
#include "server/shipped/shipped.hpp"
#include "server/store/database.hpp"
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
/// The one database thread can't keep up with more than these, so more would only cost memory.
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

/// What is on disk, held for this server alone.
struct Storage {
    std::unique_ptr<store::ServerLock> lock;
    std::unique_ptr<store::Banks> banks;
    /// After the banks, which the work that it finishes on closing still uses.
    std::unique_ptr<store::Database> database;
};

Result<void> open_storage(const store::DataLocation& location, Storage& storage) {
    const Result<std::filesystem::path> file = store::prepare_data(location);
    if (!file) {
        return file.error();
    }
    Result<std::unique_ptr<store::ServerLock>> lock = store::ServerLock::take_all(location);
    if (!lock) {
        return lock.error();
    }
    storage.lock = std::move(*lock);
    Result<std::unique_ptr<store::Database>> database = store::Database::open(*file);
    if (!database) {
        return database.error();
    }
    storage.database = std::move(*database);
    storage.banks = std::make_unique<store::Banks>(*storage.database);
    log::info(fmt::format("Chalkade {} keeps its data in {}.", product_version(), file->string()));
    return offer_packs(*storage.banks);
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

Result<void> run(net::EventLoop& loop, std::deque<net::EventLoop>& room_loops,
                 net::HttpServer& server, const Storage& storage, const Catalogue& catalogue,
                 const Config& config) {
    secrets::SystemSecrets secrets;
    store::Pictures pictures(*storage.database);
    ReplayKeeper replay_keeper(*storage.database, *storage.banks, catalogue,
                               config.kept_replay_bytes);
    threads::RoomThreads room_threads(
        loop, room_loops, {*storage.database, *storage.banks, catalogue, secrets, config.limits},
        config.busiest_percent);

    store::Accounts accounts(*storage.database);
    store::Results results(*storage.database);
    api::RoomDesk desk(room_threads, catalogue);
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
                                 .pages = pages};
    // Before the site, whose end releases a sweep that waits for the host.
    Sweeper sweeper(loop, *storage.database, desk);
    api::Site site(loop, services);
    server.start(
        [&site](const std::shared_ptr<net::Exchange>& exchange) { site.handle(exchange); });

    loop.on_stop_signal([&] {
        log::info("Stopping.");
        replay_keeper.stop();
        server.stop();
        room_threads.shut_down([&] { stop_when_idle(loop, server, loop.now() + farewell_time); });
    });
    storage.lock->note_address(teacher_address(config.trust, server.endpoint()));
    const Result<void> started = room_threads.start();
    Result<void> announced = started ? announce(services) : started;
    if (announced) {
        sweeper.start();
        replay_keeper.start();
        loop.run();
    }
    room_threads.stop();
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
    if (Result<void> opened = open_storage(config->data, storage); !opened) {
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
