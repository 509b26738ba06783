#include "tests/support/process.hpp"

#include "server/files/files.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <thread>

namespace chalkade::test {
namespace {

void redirect(int stream, const std::filesystem::path& path, int flags) {
    const int file = ::open(path.c_str(), flags);
    ::dup2(file, stream);
    ::close(file);
}

} // namespace

bool eventually(const std::function<bool()>& done, std::chrono::seconds limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

Process::Process(const std::vector<std::string>& words, const Environment& environment) {
    const std::filesystem::path out = folder_.write("out", "");
    const std::filesystem::path err = folder_.write("err", "");
    std::vector<char*> arguments;
    for (const std::string& word : words) {
        arguments.push_back(const_cast<char*>(word.c_str()));
    }
    arguments.push_back(nullptr);

    id_ = ::fork();
    if (id_ < 0) {
        throw std::runtime_error("Can't start " + words.front());
    }
    if (id_ == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY | O_APPEND);
        redirect(STDERR_FILENO, err, O_WRONLY | O_APPEND);
        for (const auto& [name, value] : environment) {
            ::setenv(name.c_str(), value.c_str(), 1);
        }
        ::execvp(arguments.front(), arguments.data());
        ::_exit(127);
    }
}

Process::~Process() {
    if (running()) {
        ::kill(id_, SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
}

bool Process::running() {
    int status = 0;
    if (!status_ && ::waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

void Process::signal(int number) {
    if (running()) {
        ::kill(id_, number);
    }
}

int Process::wait(std::chrono::seconds limit) {
    if (!eventually([this] { return !running(); }, limit)) {
        throw std::runtime_error("The program didn't end. It wrote:\n" + out() + err());
    }
    return status_.value();
}

std::string Process::out() const {
    return *read_file(folder_.path() / "out");
}

std::string Process::err() const {
    return *read_file(folder_.path() / "err");
}

std::string Process::await_line(const std::string& marker) {
    std::optional<std::string> rest;
    eventually([&] {
        const bool ended = !running();
        const std::string text = out();
        const std::size_t start = text.find(marker);
        const std::size_t end = text.find('\n', start);
        if (end != std::string::npos) {
            rest = text.substr(start + marker.size(), end - start - marker.size());
        }
        return rest || ended;
    });
    if (!rest) {
        throw std::runtime_error("No line holds \"" + marker + "\" in:\n" + out() + err());
    }
    return *rest;
}

Finished run(const std::vector<std::string>& words, const Process::Environment& environment) {
    Process process(words, environment);
    const int status = process.wait();
    return {status, process.out(), process.err()};
}

} // namespace chalkade::test
