#include "client/shell/settings/preferences.hpp"

#include "common/core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace chalkade {
namespace {

using Json = nlohmann::json;

constexpr int format_version = 1;

bool same_room(const KeptSeat& one, const KeptSeat& other) {
    return one.server == other.server && one.code == other.code;
}

bool same_seat(const KeptSeat& one, const KeptSeat& other) {
    return same_room(one, other) &&
           fold_for_comparison(one.name) == fold_for_comparison(other.name);
}

void read(const Json& json, const char* key, int least, int most, int& value) {
    if (const auto found = json.find(key); found != json.end() && found->is_number()) {
        value = static_cast<int>(std::clamp<double>(found->get<double>(), least, most));
    }
}

void read(const Json& json, const char* key, bool& value) {
    if (const auto found = json.find(key); found != json.end() && found->is_boolean()) {
        value = found->get<bool>();
    }
}

void read(const Json& json, const char* key, std::string& value) {
    if (const auto found = json.find(key); found != json.end() && found->is_string()) {
        value = found->get<std::string>();
    }
}

std::vector<KeptSeat> read_seats(const Json& json) {
    std::vector<KeptSeat> seats;
    const auto found = json.find("seats");
    if (found == json.end() || !found->is_array()) {
        return seats;
    }
    for (const Json& entry : *found) {
        KeptSeat seat;
        read(entry, "server", seat.server);
        read(entry, "code", seat.code);
        read(entry, "name", seat.name);
        read(entry, "token", seat.token);
        read(entry, "picture", seat.picture);
        read(entry, "pass", seat.pass);
        if (!seat.token.empty() && seats.size() < Preferences::most_seats) {
            seats.push_back(std::move(seat));
        }
    }
    return seats;
}

ChosenKeys read_keys(const Json& json) {
    ChosenKeys keys;
    const auto found = json.find("keys");
    if (found == json.end() || !found->is_object()) {
        return keys;
    }
    for (const auto& entry : found->items()) {
        int code = -1;
        read(*found, entry.key().c_str(), -1, std::numeric_limits<std::uint8_t>::max(), code);
        if (code == 0 || (code > 0 && KeyBindings::can_bind(static_cast<Key>(code)))) {
            keys[entry.key()] = static_cast<Key>(code);
        }
    }
    return keys;
}

bool holds(const std::vector<KeptSeat>& seats, const KeptSeat& seat) {
    return std::find(seats.begin(), seats.end(), seat) != seats.end();
}

} // namespace

bool is_language(std::string_view code) {
    return std::any_of(languages.begin(), languages.end(),
                       [code](const Language& language) { return language.code == code; });
}

const KeptSeat* Preferences::seat_for(const KeptSeat& wanted) const {
    const auto found = std::find_if(seats.begin(), seats.end(), [&](const KeptSeat& seat) {
        return wanted.pass.empty() ? same_seat(seat, wanted)
                                   : same_room(seat, wanted) && seat.pass == wanted.pass;
    });
    return found != seats.end() ? &*found : nullptr;
}

std::vector<KeptSeat> Preferences::seats_in(const KeptSeat& room) const {
    std::vector<KeptSeat> found = seats;
    std::erase_if(found, [&](const KeptSeat& seat) { return !same_room(seat, room); });
    return found;
}

void Preferences::keep_seat(const KeptSeat& seat) {
    std::erase_if(seats, [&](const KeptSeat& other) { return same_seat(seat, other); });
    forget_seat(seat);
    seats.insert(seats.begin(), seat);
    seats.resize(std::min(seats.size(), most_seats));
    server = seat.server;
}

void Preferences::forget_seat(const KeptSeat& seat) {
    std::erase_if(seats, [&](const KeptSeat& other) {
        return other.server == seat.server && other.token == seat.token;
    });
}

void Preferences::forget_room(const KeptSeat& seat) {
    std::erase_if(seats, [&](const KeptSeat& other) { return same_room(seat, other); });
}

Preferences merged(const Preferences& before, const Preferences& now, Preferences stored) {
    std::erase_if(stored.seats, [&](const KeptSeat& seat) {
        return holds(before.seats, seat) && !holds(now.seats, seat);
    });
    for (auto seat = now.seats.rbegin(); seat != now.seats.rend(); ++seat) {
        const bool taken_again =
            *seat == now.seats.front() && (before.seats.empty() || *seat != before.seats.front());
        if (taken_again || !holds(before.seats, *seat)) {
            stored.keep_seat(*seat);
        }
    }
    const auto carry = [&](auto Preferences::*... fields) {
        ((stored.*fields = now.*fields != before.*fields ? now.*fields : stored.*fields), ...);
    };
    carry(&Preferences::music_percent, &Preferences::effects_percent, &Preferences::text_percent,
          &Preferences::reduced_motion, &Preferences::read_aloud, &Preferences::language,
          &Preferences::server, &Preferences::keys);
    return stored;
}

std::string encode_preferences(const Preferences& preferences) {
    Json json{{"version", format_version},
              {"music_percent", preferences.music_percent},
              {"effects_percent", preferences.effects_percent},
              {"text_percent", preferences.text_percent},
              {"reduced_motion", preferences.reduced_motion},
              {"read_aloud", preferences.read_aloud},
              {"language", preferences.language},
              {"server", preferences.server},
              {"seats", Json::array()},
              {"keys", Json::object()}};
    for (const auto& entry : preferences.keys) {
        json["keys"][entry.first] = static_cast<int>(entry.second);
    }
    for (const KeptSeat& seat : preferences.seats) {
        json["seats"].push_back({{"server", seat.server},
                                 {"code", seat.code},
                                 {"name", seat.name},
                                 {"token", seat.token},
                                 {"picture", seat.picture},
                                 {"pass", seat.pass}});
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Result<Preferences> decode_preferences(std::string_view text) {
    const Json json = Json::parse(text, nullptr, false);
    int version = 0;
    read(json, "version", 0, format_version + 1, version);
    if (version == 0) {
        return Error{"settings_damaged", "The settings are damaged."};
    }
    if (version > format_version) {
        return Error{"settings_too_new", "The settings come from a newer Chalkade."};
    }
    Preferences preferences;
    read(json, "music_percent", 0, 100, preferences.music_percent);
    read(json, "effects_percent", 0, 100, preferences.effects_percent);
    read(json, "text_percent", 100, Preferences::largest_text_percent, preferences.text_percent);
    read(json, "reduced_motion", preferences.reduced_motion);
    read(json, "read_aloud", preferences.read_aloud);
    read(json, "language", preferences.language);
    read(json, "server", preferences.server);
    if (!is_language(preferences.language)) {
        preferences.language.clear();
    }
    preferences.seats = read_seats(json);
    preferences.keys = read_keys(json);
    return preferences;
}

} // namespace chalkade
