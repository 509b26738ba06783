#pragma once

#include "client/shell/input/key_bindings.hpp"
#include "common/core/result.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

struct Language {
    std::string_view code;
    /// In the language itself, so that a lost pupil can find their own.
    std::string_view name;
};

/// The first is the default.
inline constexpr std::array<Language, 2> languages{{{"en", "English"}, {"et", "Eesti"}}};

bool is_language(std::string_view code);

/// A place in a room, which its token can take again.
struct KeptSeat {
    std::string server;
    std::string code;
    std::string name;
    std::string token;
    /// The picture password or the personal link's key that won the seat, or empty.
    std::string picture;
    std::string pass;

    bool operator==(const KeptSeat&) const = default;
};

/// What the client remembers between runs, apart from solo progress.
struct Preferences {
    static constexpr int largest_text_percent = 200;
    static constexpr std::size_t most_seats = 40;

    int music_percent = 60;
    int effects_percent = 80;
    int text_percent = 100;
    bool reduced_motion = false;
    /// Reads each question out as it appears.
    bool read_aloud = false;
    /// Empty until one is chosen.
    std::string language;
    std::string server;
    /// The latest first. A shared computer has several.
    std::vector<KeptSeat> seats;
    ChosenKeys keys;

    bool operator==(const Preferences&) const = default;

    /// The seat with the same server and code, and the same pass if one is given, or else the same
    /// name. Null if there is none.
    const KeptSeat* seat_for(const KeptSeat& wanted) const;
    /// Those with the same server and code, the latest first.
    std::vector<KeptSeat> seats_in(const KeptSeat& room) const;
    /// It replaces any with the same name in that room, or with the same token.
    void keep_seat(const KeptSeat& seat);
    void forget_seat(const KeptSeat& seat);
    void forget_room(const KeptSeat& seat);
};

/// `stored`, which another window may have written, with this one's changes since `before`.
Preferences merged(const Preferences& before, const Preferences& now, Preferences stored);

std::string encode_preferences(const Preferences& preferences);
/// Fails with `settings_damaged` or `settings_too_new`. A value that is missing or of the wrong
/// type takes its default, and a number out of range takes the nearest that is allowed.
Result<Preferences> decode_preferences(std::string_view text);

} // namespace chalkade
