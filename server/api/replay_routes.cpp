#include "common/quiz/rules.hpp"
#include "server/api/json.hpp"
#include "server/api/routes.hpp"
#include "server/replays/whole_replay.hpp"
#include "server/reports/iso_time.hpp"
#include "server/store/played_steps.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace chalkade::api {
namespace {

store::PlayedSteps played_steps(const Call& call) {
    return {call.services.database, call.services.banks};
}

store::PupilInRoom pupil_in(const Call& call) {
    return {call.teacher.id, call.argument, call.second_argument};
}

Result<std::uint32_t> step_in(const Call& call) {
    const std::string text = call.request.parameter("step");
    const char* const end = text.data() + text.size();
    std::uint32_t step = 0;
    const std::from_chars_result read = std::from_chars(text.data(), end, step);
    if (read.ec != std::errc() || read.ptr != end) {
        return Error{"bad_request", "The step must be given as a whole number, from 0."};
    }
    return step;
}

Reply list_replays(const Call& call) {
    const Result<std::vector<store::PlayedStep>> steps = played_steps(call).list(pupil_in(call));
    if (!steps) {
        return steps.error();
    }
    Json listed = Json::array();
    for (const store::PlayedStep& step : *steps) {
        listed.push_back({{"step", step.step},
                          {"game", step.game},
                          {"bank_title", step.bank_title},
                          {"started_at", reports::iso_time(step.started_at)},
                          {"attempts", step.attempts}});
    }
    return json_response(200, listed);
}

Reply download_replay(const Call& call) {
    const Result<std::uint32_t> step = step_in(call);
    const Result<store::StoredPlay> play =
        step ? played_steps(call).load(pupil_in(call), *step) : step.error();
    if (!play) {
        return play.error();
    }
    const std::string& id = play->step.game;
    const Result<Game> game = id == quiz::id ? quiz::game() : call.services.catalogue.find(id);
    const Result<replays::Replay> replay =
        game ? replays::whole_replay(*game, *play) : game.error();
    if (!replay) {
        // Whichever of its records is at fault, asking again won't help.
        const Error& error = replay.error();
        return error.code.ends_with("_damaged") ? Error{"room_damaged", error.message} : error;
    }
    net::HttpResponse response = net::response_of(
        200, "application/octet-stream", std::string(as_text(encode_recording(replay->recording))));
    response.headers["Content-Disposition"] = fmt::format(
        R"(attachment; filename="{0}-{1}.replay"; filename*=UTF-8''{0}-{1}.replay)", id, *step + 1);
    if (replay->has_gaps) {
        response.headers["Chalkade-Replay"] = "partial";
    }
    return response;
}

} // namespace

std::vector<Route> replay_routes() {
    return {{"GET", "/api/v1/rooms/{id}/pupils/{pupil}/replays", Access::teacher, Lane::quick,
             list_replays},
            {"GET", "/api/v1/rooms/{id}/pupils/{pupil}/replay", Access::teacher, Lane::heavy,
             download_replay}};
}

} // namespace chalkade::api
