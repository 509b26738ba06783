#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace chalkade::threads {

/// Which thread has a room. Its id decides that, and its codes are noted. Safe on any thread.
class Whereabouts {
public:
    static constexpr std::size_t most_threads = 64;

    /// A code of no room gets a thread by chance, so that where it leads tells a guesser nothing.
    Whereabouts(std::size_t threads, std::uint64_t seed);

    std::size_t of_id(std::string_view id) const;
    /// It takes any text.
    std::size_t of_code(std::string_view code) const;
    void note_code(std::string_view code, std::string_view id);

private:
    std::size_t threads_;
    /// By the code's number.
    std::vector<std::atomic<std::uint8_t>> by_code_;
};

} // namespace chalkade::threads
