#pragma once

#include "tests/support/process.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// Whether this run is the one that repeats a suite on PostgreSQL.
bool testing_postgres();

/// A real PostgreSQL on 127.0.0.1, in a scratch folder, with one empty database. Its owner is no
/// superuser and has a password, and its locale doesn't sort as SQLite does.
class Postgres {
public:
    Postgres();
    ~Postgres();

    std::uint16_t port() const { return port_; }
    const std::string& password() const { return password_; }
    std::string url() const { return url_at(port_); }
    /// For a relay in front of it.
    std::string url_at(std::uint16_t port) const;
    Process& process() { return *process_; }

    /// As at a power cut: nothing is saved first.
    void crash();
    /// Returns once it takes connections.
    void start();
    /// Runs a statement as the superuser, and gives its rows as lines. Throws if it fails.
    std::string ask(const std::string& sql, const std::string& database = "chalkade") const;

private:
    ScratchFolder folder_;
    std::uint16_t port_;
    std::string password_;
    std::optional<Process> process_;
};

} // namespace chalkade::test
