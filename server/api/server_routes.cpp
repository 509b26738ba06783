#include "common/core/enums.hpp"
#include "common/core/version.hpp"
#include "common/quiz/rules.hpp"
#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/api/known_devices.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace chalkade::api {
namespace {

constexpr std::array class_views{"progress", "squads", "race"};

Json label_json(const Label& label) {
    return {{"en", label.en}, {"et", label.et}};
}

const char* applies_name(SettingSpec::Applies applies) {
    switch (applies) {
    case SettingSpec::Applies::graded_banks:
        return "graded_banks";
    case SettingSpec::Applies::own_banks:
        return "own_banks";
    case SettingSpec::Applies::always:
        break;
    }
    return "always";
}

Json spec_json(const SettingSpec& spec) {
    Json fields = {{"key", spec.key},
                   {"label", label_json(spec.label)},
                   {"default", setting_json(spec.in_room)},
                   {"applies", applies_name(spec.applies)}};
    for (const SettingSpec::Choice& choice : spec.choices) {
        fields["choices"].push_back({{"value", choice.value}, {"label", label_json(choice.label)}});
    }
    if (spec.choices.empty()) {
        fields["min"] = spec.least;
        fields["max"] = spec.most;
    }
    return fields;
}

Json game_json(const GameInfo& game) {
    Json fields = {{"id", game.id},
                   {"title", label_json(game.title)},
                   {"levels", Json::array()},
                   {"columns", Json::array()},
                   {"settings", Json::array()},
                   {"takes_level_files", game.takes_level_files},
                   {"terms", Json::object()},
                   {"class_view", class_views[number_in(game.class_view)]}};
    for (const auto& [term, label] : game.terms) {
        fields["terms"][term] = label_json(label);
    }
    for (const LevelInfo& level : game.levels) {
        fields["levels"].push_back({{"id", level.id}, {"label", label_json(level.label)}});
    }
    for (const ResultColumn& column : game.columns) {
        fields["columns"].push_back({{"stat", column.stat}, {"label", label_json(column.label)}});
    }
    for (const SettingSpec& spec : game.settings) {
        fields["settings"].push_back(spec_json(spec));
    }
    return fields;
}

Reply games_reply(const Catalogue& catalogue) {
    Json list = Json::array();
    for (const Game& game : catalogue.games) {
        list.push_back(game_json(game.info()));
    }
    return json_response(200, list);
}

} // namespace

Reply list_games(const Call& call) {
    return games_reply(call.services.catalogue);
}

Reply list_activities(const Call& call) {
    return games_reply(quiz::with_quiz(call.services.catalogue));
}

Reply check_level(const Call& call) {
    const Result<CheckedLevel> level =
        call.services.catalogue.check_level(call.argument, call.body);
    if (!level) {
        return level.error();
    }
    return json_response(200, {{"title", level->title}, {"file", level->file}});
}

std::vector<std::string> pupil_addresses(const TrustPolicy& trust, const net::Endpoint& listening) {
    std::vector<std::string> addresses;
    if (!trust.public_url.empty()) {
        addresses.push_back(trust.public_url);
    }
    for (const net::Endpoint& endpoint : net::reachable_endpoints(listening)) {
        addresses.push_back(endpoint.text());
    }
    return addresses;
}

Reply describe_server(const Call& call) {
    net::HttpResponse response = json_response(
        200, {{"version", product_version()},
              {"pupil_addresses", pupil_addresses(call.services.trust, call.services.listening)}});
    // A console asks for this in each lesson, and for its session only when the page loads.
    mark_device(call, call.teacher, response);
    return response;
}

} // namespace chalkade::api
