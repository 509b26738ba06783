#include "client/shell/seat/unsent_work.hpp"

#include "client/shell/settings/preferences.hpp"

#include <nlohmann/json.hpp>

namespace chalkade {
namespace {

using Json = nlohmann::json;

constexpr const char* record = "unsent.json";
constexpr int format_version = 1;

/// The latest first; nothing for a record from a newer release.
std::optional<Json> read_seats(Storage& storage) {
    const Result<Bytes> stored = storage.read(record);
    const Json json = stored ? Json::parse(as_text(*stored), nullptr, false) : Json();
    if (!json.contains("version") || !json["version"].is_number()) {
        return Json::array();
    }
    if (json["version"] > format_version) {
        return std::nullopt;
    }
    return json.contains("seats") && json["seats"].is_array() ? json["seats"] : Json::array();
}

bool belongs_to(const Json& seat, const std::string& token) {
    return seat.contains("token") && seat["token"] == token;
}

UnsentWork decode(const Json& seat) {
    UnsentWork work;
    try {
        for (const Json& order : seat.at("orders")) {
            work.orders.push_back(
                {order.at("id").get<std::uint32_t>(), order.at("message").get<Bytes>()});
        }
        if (const auto draft = seat.find("draft"); draft != seat.end()) {
            work.draft = Draft{draft->at("ask").get<std::uint32_t>(),
                               draft->at("tries").get<std::uint32_t>(),
                               {draft->at("boards").get<std::vector<std::uint8_t>>(),
                                draft->at("typed").get<std::string>()}};
        }
    } catch (const std::exception&) {
        return {};
    }
    return work;
}

Json encode(const std::string& token, const UnsentWork& work) {
    Json seat{{"token", token}, {"orders", Json::array()}};
    for (const Session::Order& order : work.orders) {
        seat["orders"].push_back({{"id", order.id}, {"message", order.message}});
    }
    if (work.draft) {
        seat["draft"] = {{"ask", work.draft->ask},
                         {"tries", work.draft->tries},
                         {"boards", work.draft->response.boards},
                         {"typed", work.draft->response.typed}};
    }
    return seat;
}

} // namespace

UnsentWork read_unsent_work(Storage& storage, const std::string& token) {
    for (const Json& seat : read_seats(storage).value_or(Json::array())) {
        if (belongs_to(seat, token)) {
            return decode(seat);
        }
    }
    return {};
}

void keep_unsent_work(Storage& storage, const std::string& token, const UnsentWork& work) {
    const std::optional<Json> stored = read_seats(storage);
    if (!stored) {
        return;
    }
    Json seats = Json::array();
    if (work != UnsentWork()) {
        seats.push_back(encode(token, work));
    }
    for (const Json& seat : *stored) {
        if (!belongs_to(seat, token) && seats.size() < Preferences::most_seats) {
            seats.push_back(seat);
        }
    }
    const Json json{{"version", format_version}, {"seats", std::move(seats)}};
    storage.write(record, as_bytes(json.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

} // namespace chalkade
