#include "server/api/handlers.hpp"
#include "server/cluster/node.hpp"
#include "server/metrics/exposition.hpp"
#include "server/metrics/process.hpp"
#include "server/net/http_server.hpp"
#include "server/store/database.hpp"
#include "server/threads/room_threads.hpp"

namespace chalkade::api {

Reply show_metrics(const Call& call) {
    metrics::Exposition out;
    call.services.room_threads.expose(out);
    out.gauge("chalkade_connections", "Open connections, of HTTP and WebSocket together.")
        .sample(static_cast<double>(call.services.server.connections()));

    out.histogram("chalkade_commit_seconds", "Time from a transaction's start until it is synced.",
                  call.services.database.commit_times());
    if (const cluster::Node* node = call.services.node) {
        out.counter("chalkade_leases_lost_total", "Times that other nodes gave this one up.")
            .sample(static_cast<double>(node->lease.times_lost()));
    }

    out.counter("process_cpu_seconds_total", "Processor time of all threads.")
        .sample(metrics::processor_seconds());
    out.gauge("process_resident_memory_bytes", "Memory in use.")
        .sample(static_cast<double>(metrics::resident_bytes()));
    return net::response_of(200, metrics::Exposition::content_type, out.text());
}

} // namespace chalkade::api
