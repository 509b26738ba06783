#pragma once

#include "tests/e2e/harness/http_client.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::test {

/// Makes calls to a server, each on a new connection and with these headers.
struct Caller {
    std::uint16_t port = 0;
    Headers headers;

    Caller with(const std::string& name, const std::string& value) const;

    HttpReply call(std::string_view method, std::string_view target,
                   std::string_view body = {}) const;
    HttpReply get(std::string_view target) const { return call("GET", target); }
    HttpReply post(std::string_view target) const { return call("POST", target); }
    HttpReply post(std::string_view target, const Json& body) const;
};

struct OpenedRoom {
    std::string id;
    std::string code;

    /// "/api/v1/rooms/ID" and then `rest`.
    std::string path(std::string_view rest = "") const;
};

/// The real chalkade-server on a free port of 127.0.0.1, with a scratch data folder and one
/// teacher, "Ada", who has a token and no password. What should succeed throws if it doesn't.
class ServerUnderTest {
public:
    /// `config` is the text of a TOML file.
    explicit ServerUnderTest(std::string_view config = "", Process::Environment environment = {});

    std::uint16_t port() const { return port_; }
    /// "127.0.0.1:PORT", as a pupil types it.
    std::string address() const;
    /// "http://127.0.0.1:PORT".
    std::string url() const { return "http://" + address(); }
    std::filesystem::path data_folder() const { return folder_.path() / "data"; }
    /// It is read at each start.
    const std::filesystem::path& config_file() const { return config_file_; }
    const std::string& token() const { return token_; }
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

    Caller anonymous() const { return {port_, {}}; }
    Caller bearer(const std::string& token) const;
    Caller teacher() const { return bearer(token_); }

    // These act as Ada.

    /// Returns the bank's id.
    std::string upload(const std::string& filename, std::string_view content) const;
    /// `request` is the route's body: `{{"game", "doors"}, {"bank", id}}`.
    OpenedRoom open_room(const Json& request) const;
    /// `action` is "start", "pause", "resume" or "end".
    void control(const OpenedRoom& room, const std::string& action) const;
    /// The body of a GET that must give 200.
    Json get_json(std::string_view target) const;

private:
    void start();

    ScratchFolder folder_;
    std::filesystem::path config_file_;
    Process::Environment environment_;
    std::uint16_t port_ = 0;
    std::optional<Process> process_;
    std::string token_;
};

} // namespace chalkade::test
