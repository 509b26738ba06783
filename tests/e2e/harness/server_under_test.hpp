#pragma once

#include "tests/e2e/harness/served_school.hpp"
#include "tests/support/places.hpp"
#include "tests/support/postgres.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::test {

/// The real chalkade-server on a free port of 127.0.0.1, with a scratch data folder and one
/// teacher, "Ada", who has a token and no password. When a suite is repeated on PostgreSQL, it
/// has one of its own.
class ServerUnderTest : public ServedSchool {
public:
    /// `config` is the text of a TOML file.
    explicit ServerUnderTest(std::string_view config = "", Process::Environment environment = {});

    std::filesystem::path data_folder() const { return folder_.path() / "data"; }
    /// Empty on SQLite.
    std::string postgres_url() const { return postgres_ ? postgres_->url() : ""; }
    /// It is read at each start.
    const std::filesystem::path& config_file() const { return config_file_; }
    /// The latest run of the server, with its id and its output.
    Process& process() { return *process_; }

    /// SIGTERM. Returns the exit status.
    int stop();
    /// SIGKILL.
    void kill();
    /// On the same port and data folder, after a `stop` if it is still running.
    void restart();
    /// While it is full, no write of the running server's succeeds, its log's included.
    void fill_disk(bool full);

    /// Runs another command on this server's data folder: `command({"teacher", "link"})`.
    Finished command(std::vector<std::string> words) const;
    /// Makes the teacher if new.
    std::string create_token(const std::string& teacher) const;

private:
    void start();
    /// The words of a command, with the flags that say where the data is.
    std::vector<std::string> on_its_data(std::vector<std::string> words) const;

    ScratchFolder folder_;
    std::filesystem::path config_file_;
    Process::Environment environment_;
    std::optional<Postgres> postgres_;
    std::optional<Process> process_;
};

} // namespace chalkade::test
