#include "server/api/step_request.hpp"

#include "common/questions/topics.hpp"
#include "common/quiz/rules.hpp"
#include "server/api/own_bank.hpp"
#include "server/net/event_loop.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace chalkade::api {
namespace {

constexpr const char* default_bank = "pack-en";

Result<Settings> parse_settings(const Json& body) {
    const Json given = body.value("settings", Json());
    if (!given.is_null() && !given.is_object()) {
        return Error{"bad_request", "\"settings\" must be an object."};
    }
    Settings settings;
    for (const auto& [key, value] : given.items()) {
        const bool too_large =
            value.is_number_unsigned() &&
            value.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max();
        if (value.is_string()) {
            settings[key] = value.get<std::string>();
        } else if (value.is_number_integer() && !too_large) {
            settings[key] = value.get<std::int64_t>();
        } else {
            return Error{
                "bad_setting",
                fmt::format("The setting \"{}\" must be a string or a whole number.", key)};
        }
    }
    return settings;
}

Result<void> read_game(const Catalogue& catalogue, const Json& fields, StepRequest& step) {
    const Result<std::string> id = text_field(fields, "game");
    const Result<Settings> settings = id ? parse_settings(fields) : id.error();
    const Result<Game> game = settings ? catalogue.find(*id) : settings.error();
    const Result<Settings> resolved =
        game ? resolve_settings(game->info().settings, *settings, PlayMode::room) : game.error();
    if (!resolved) {
        return resolved.error();
    }
    step.game = *id;
    step.settings = *settings;
    if (fields.value("level_file", Json()).is_null()) {
        return {};
    }
    const Result<std::string> file = text_field(fields, "level_file");
    const Result<CheckedLevel> level = file ? catalogue.check_level(*id, *file) : file.error();
    if (!level) {
        return level.error();
    }
    step.level = *level;
    return {};
}

Result<void> read_bank(const Call& call, const Json& fields, const RoomOverview* present,
                       StepRequest& step) {
    if (present != nullptr && fields.value("bank", Json()).is_null() &&
        fields.value("topics", Json()).is_null()) {
        const auto content = call.services.banks.content(present->room.bank_revision);
        if (!content) {
            return content.error();
        }
        step.bank_id = present->room.bank_id;
        step.bank_revision = present->room.bank_revision;
        step.bank = *content;
        step.topics = present->topics;
        return {};
    }
    const Result<std::string> id = text_field(
        fields, "bank", present != nullptr ? present->room.bank_id.c_str() : default_bank);
    const Result<OwnBank> bank = id ? own_bank(call, *id) : id.error();
    if (!bank) {
        return bank.error();
    }
    if (bank->entry.questions == 0) {
        return Error{"no_questions", "The bank has no questions yet."};
    }
    step.bank_id = *id;
    step.bank_revision = bank->entry.revision;
    step.bank = bank->content;
    return {};
}

Result<void> read_topics(const Call& call, const Json& fields, StepRequest& step) {
    const Json topics = fields.value("topics", Json());
    if (!topics.is_null() &&
        (!topics.is_array() || !std::all_of(topics.begin(), topics.end(),
                                            [](const Json& topic) { return topic.is_string(); }))) {
        return Error{"bad_request", R"("topics" must be a list of strings.)"};
    }
    if (topics.empty()) {
        return {};
    }
    step.topics = topics.get<std::vector<std::string>>();
    Result<Bank> part = narrowed_to(*step.bank, step.topics);
    const Result<std::string> revision =
        part ? call.services.banks.keep_for_room(*part, net::wall_now()) : part.error();
    if (!revision) {
        return revision.error();
    }
    step.bank_revision = *revision;
    step.bank = std::make_shared<const Bank>(*std::move(part));
    return {};
}

} // namespace

Result<StepRequest> parse_step(const Call& call, const Json& fields, const RoomOverview* present) {
    StepRequest step;
    const auto place = whole_field(fields, "lesson_step", 0, limits::steps_per_lesson - 1);
    Result<void> read =
        place ? read_game(quiz::with_quiz(call.services.catalogue), fields, step) : place.error();
    read = read ? read_bank(call, fields, present, step) : read;
    read = read ? read_topics(call, fields, step) : read;
    if (!read) {
        return read.error();
    }
    step.lesson_step = *place;
    return step;
}

} // namespace chalkade::api
