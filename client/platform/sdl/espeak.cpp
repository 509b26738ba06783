#include "client/platform/sdl/espeak.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>

namespace chalkade {
namespace {

constexpr const char* words_per_minute = "145";

std::string find_program(const std::string& name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const std::string program = folder.append("/").append(name);
        if (program.front() == '/' && ::access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return {};
}

/// The language comes from a server, and espeak-ng would take a path for a voice.
std::string voice_for(std::string_view language) {
    const bool plain =
        language.size() == 2 &&
        language.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    return plain ? std::string(language) : "en";
}

} // namespace

std::string speech_markup(const std::vector<std::string>& phrases) {
    std::string markup = "<speak>";
    for (const std::string& phrase : phrases) {
        for (const char byte : phrase) {
            // Control characters start espeak-ng's own commands, and `[[` its phoneme codes.
            const bool special =
                static_cast<unsigned char>(byte) < ' ' || byte == '[' || byte == ']';
            markup += byte == '&'   ? "&amp;"
                      : byte == '<' ? "&lt;"
                      : byte == '>' ? "&gt;"
                                    : std::string(1, special ? ' ' : byte);
        }
        markup += " <break time=\"500ms\"/> ";
    }
    return markup + "</speak>\n";
}

Espeak::Espeak() : program_(find_program("espeak-ng")) {}

void Espeak::say(const std::vector<std::string>& phrases, std::string_view language) {
    hush();
    // A file in memory, unlike a pipe, never makes its writer wait.
    const int words = available() ? ::memfd_create("speech", MFD_CLOEXEC) : -1;
    if (words < 0) {
        return;
    }
    const std::string markup = speech_markup(phrases);
    if (::pwrite(words, markup.data(), markup.size(), 0) > 0) {
        const std::string voice = voice_for(language);
        const std::array<const char*, 10> arguments{
            "espeak-ng", "--stdin",        "-m", "-b",          "1",
            "-s",        words_per_minute, "-v", voice.c_str(), nullptr};
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, words, STDIN_FILENO);
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
        if (posix_spawn(&speaker_, program_.c_str(), &files, nullptr,
                        const_cast<char* const*>(arguments.data()), environ) != 0) {
            speaker_ = 0;
        }
        posix_spawn_file_actions_destroy(&files);
    }
    ::close(words);
}

void Espeak::hush() {
    if (speaker_ > 0) {
        ::kill(speaker_, SIGKILL);
        ::waitpid(speaker_, nullptr, 0);
        speaker_ = 0;
    }
}

} // namespace chalkade
