#pragma once

#include "common/sim/catalogue.hpp"
#include "server/api/room_desk.hpp"
#include "server/api/trust.hpp"
#include "server/net/addresses.hpp"
#include "server/net/http.hpp"
#include "server/net/static_files.hpp"
#include "server/store/accounts.hpp"
#include "server/store/banks.hpp"
#include "server/store/pictures.hpp"
#include "server/store/results.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace chalkade::net {
class HttpServer;
}

namespace chalkade::api {

/// The built pages, in the folders of `assets`.
struct Pages {
    explicit Pages(const std::filesystem::path& assets)
        : client(assets / "web"), check(assets / "check"), console(assets / "console") {}

    net::StaticFiles client;
    net::StaticFiles check;
    net::StaticFiles console;
};

/// What routes work with. Everything in it is safe on any thread.
struct Services {
    store::Database& database;
    store::Accounts& accounts;
    store::Banks& banks;
    store::Pictures& pictures;
    store::Results& results;
    RoomDesk& rooms;
    threads::RoomThreads& room_threads;
    /// Only its count of connections is for any thread.
    const net::HttpServer& server;
    const Catalogue& catalogue;
    TrustPolicy trust;
    net::Endpoint listening;
    Pages& pages;
    /// Null on SQLite.
    cluster::Node* node = nullptr;
};

/// A request that has passed its route's guards.
struct Call {
    const Services& services;
    const net::HttpRequest& request;
    Visitor visitor;
    /// What stood in the place of the route's `{name}`.
    std::string argument;
    /// Set when the route needs a signed-in teacher.
    store::Teacher teacher;
    std::string body;
    /// What stood in the place of a second `{name}`.
    std::string second_argument;
};

/// An error becomes a response by `failure_response`.
using Reply = Result<net::HttpResponse>;

/// With the status that fits the error's code.
net::HttpResponse failure_response(const Error& error);

} // namespace chalkade::api
