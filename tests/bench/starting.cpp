// How soon the server listens, and the native client shows its title.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_year.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <algorithm>
#include <csignal>
#include <functional>
#include <thread>

namespace chalkade::test {
namespace {

double median_of_five(const std::function<double()>& measure) {
    std::vector<double> times(5);
    std::generate(times.begin(), times.end(), measure);
    return median(times);
}

double seconds_to_listen(const std::filesystem::path& data) {
    std::optional<Process> server;
    const double seconds = seconds_for([&] {
        server.emplace(std::vector<std::string>{program("chalkade-server"), "serve", "--listen",
                                                "127.0.0.1:0", "--data", data});
        while (server->out().find("listening on") == std::string::npos) {
            if (!server->running()) {
                throw std::runtime_error(server->err());
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
    server->signal(SIGTERM);
    server->wait();
    return seconds;
}

} // namespace

void starting(Bench& bench) {
    Table& table = bench.table;
    table.begin("Starting");
    table.add({"The server, in a new folder",
               median_of_five([] { return seconds_to_listen(ScratchFolder().path() / "data"); }),
               "s", 0.3});

    ServerUnderTest server;
    const SchoolYear year(server);
    server.stop();
    table.add({"The server, with a class's year stored",
               median_of_five([&] { return seconds_to_listen(server.data_folder()); }), "s", 0.3});

    ClientWindow window;
    table.add({"The native client, to its title", median_of_five([&] {
                   window.close();
                   return seconds_for([&] {
                       window.restart({});
                       window.await("logo");
                   });
               }),
               "s", 1});
}

} // namespace chalkade::test
