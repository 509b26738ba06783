#pragma once

#include "tests/support/places.hpp"

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::test {

/// Generous, since it only bounds a hang: no test passes or fails by its speed.
inline constexpr std::chrono::seconds patience{90};

/// Polls until `done` holds. False when the time ran out first.
bool eventually(const std::function<bool()>& done, std::chrono::seconds limit = patience);

/// A child program with its output captured. It is killed when this ends, or when the test dies.
class Process {
public:
    using Environment = std::map<std::string, std::string>;

    /// The first word is a path, or a name on PATH. `environment` is added to the test's own.
    explicit Process(const std::vector<std::string>& words, const Environment& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    bool running();
    void signal(int number);
    /// The exit status, or 128 plus the signal that ended it. Throws if it doesn't end in time.
    int wait(std::chrono::seconds limit = patience);

    /// All that it has written so far.
    std::string out() const;
    std::string err() const;
    /// The rest of the first whole stdout line that holds `marker`. Throws, quoting the program's
    /// output, if none comes.
    std::string await_line(const std::string& marker);

private:
    ScratchFolder folder_;
    pid_t id_ = -1;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

Finished run(const std::vector<std::string>& words, const Process::Environment& environment = {});

} // namespace chalkade::test
