#include "server/api/room_json.hpp"

#include "common/core/enums.hpp"
#include "common/core/hash.hpp"
#include "common/questions/grading.hpp"
#include "server/net/event_loop.hpp"
#include "server/reports/iso_time.hpp"
#include "server/store/room_facts.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace chalkade::api {
namespace {

constexpr std::array status_names{"removed", "done", "offline", "guessing", "stuck", "playing"};
constexpr std::array reason_names{"newcomer", "other_device", "wrong_pictures", "removed"};
constexpr std::array phase_names{"waiting", "asking", "asking", "asking", "revealed", "finished"};

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json run_json(const Outcome& outcome) {
    return {{"run", outcome.run},     {"level", outcome.level}, {"finished", outcome.finished},
            {"won", outcome.won},     {"score", outcome.score}, {"steps_done", outcome.steps_done},
            {"steps", outcome.steps}, {"stats", outcome.stats}};
}

Json pupil_json(const PupilOverview& pupil, store::RoomFacts::FirstTries voided) {
    const Supports& supports = pupil.supports;
    return {
        {"id", pupil.id},
        {"name", pupil.name},
        {"connected", pupil.connected},
        {"questions_tried", pupil.questions_tried - std::min(voided.tried, pupil.questions_tried)},
        {"first_tries_right",
         pupil.first_tries_right - std::min(voided.right, pupil.first_tries_right)},
        {"wrong_tries_now", pupil.wrong_tries_now},
        {"runs_finished", pupil.runs_finished},
        {"runs_won", pupil.runs_won},
        {"latest_run", run_json(pupil.latest_run)},
        {"match", or_null(pupil.match)},
        {"status", status_names[number_in(pupil.status)]},
        {"supports",
         {{"read_aloud", supports.read_aloud},
          {"no_clock", supports.no_clock},
          {"large_text", supports.large_text}}},
        {"misses", pupil.misses},
        {"answered", pupil.answered}};
}

Json quiz_json(const QuizOverview& quiz) {
    Json fields = {{"phase", phase_names[number_in(quiz.scene.phase)]},
                   {"number", quiz.scene.number},
                   {"questions", quiz.scene.questions},
                   {"seconds", quiz.scene.seconds},
                   {"seconds_left", quiz.scene.seconds_left},
                   {"answered", quiz.answered},
                   {"own_numbers", quiz.own_numbers},
                   {"question", Json()}};
    if (quiz.question) {
        fields["question"] = {{"id", to_hex(quiz.revision)},
                              {"text", quiz.question->text},
                              {"picture", quiz.question->picture},
                              {"expected", join_answers(correct_answers(*quiz.question))}};
    }
    return fields;
}

Json lesson_json(const RoomOverview& overview) {
    const RoomOptions& options = overview.options;
    const Showing& showing = overview.showing;
    Json fields = {{"step", overview.step},
                   {"lesson_step", or_null(overview.lesson_step)},
                   {"options",
                    {{"muted", options.muted},
                     {"locked", options.locked},
                     {"approval", options.approval},
                     {"naming", naming_names[number_in(options.naming)]}}},
                   {"showing",
                    {{"view", view_names[number_in(showing.view)]},
                     {"item", showing.item == 0 ? Json() : Json(to_hex(showing.item))},
                     {"revealed", showing.revealed}}},
                   {"quiz", overview.quiz ? quiz_json(*overview.quiz) : Json()},
                   {"absent", Json::array()},
                   {"waiting", Json::array()},
                   {"voided", Json::array()}};
    for (const Roster::Pupil& pupil : overview.absent.pupils) {
        fields["absent"].push_back({{"id", pupil.id}, {"name", pupil.name}});
    }
    for (const KnockOverview& knock : overview.knocks) {
        fields["waiting"].push_back({{"id", knock.id},
                                     {"name", knock.name},
                                     {"reason", reason_names[number_in(knock.reason)]}});
    }
    for (const std::uint64_t revision : overview.voided) {
        fields["voided"].push_back(to_hex(revision));
    }
    return fields;
}

constexpr std::array hold_names = {"", "storage", "players", "countdown"};

Json base_json(const store::RoomListing& room) {
    return {{"id", room.id},
            {"code", room.code},
            {"game", room.game},
            {"bank", room.bank_id},
            {"bank_title", room.bank_title},
            {"state", room.state},
            {"created_at", reports::iso_time(room.created_at)},
            {"kind", room.kind},
            {"class", room.class_id.empty()
                          ? Json()
                          : Json{{"id", room.class_id}, {"name", room.class_name}}},
            {"lesson", or_null(room.lesson_id)},
            {"deadline", room.deadline == 0 ? Json() : Json(reports::iso_time(room.deadline))}};
}

store::RoomListing listing_of(const RoomOverview& overview) {
    const RoomRecord& room = overview.room;
    store::RoomListing listing{
        room.id,        room.code,           room.game,
        room.bank_id,   overview.bank_title, std::string(state_name(room.state)),
        room.created_at};
    listing.kind = kind_name(room.kind);
    listing.class_id = room.class_id;
    listing.class_name = overview.absent.title;
    listing.lesson_id = room.lesson_id;
    listing.deadline = room.deadline;
    return listing;
}

} // namespace

Json listing_json(const store::RoomListing& room) {
    Json fields = base_json(room);
    // Homework that nobody has opened since its deadline hasn't yet been told.
    if (room.deadline != 0 && room.deadline <= net::wall_now()) {
        fields["state"] = state_name(RoomState::ended);
    }
    fields["set_aside"] = or_null(room.set_aside);
    fields["pupil_count"] = room.pupils;
    fields["attempt_count"] = room.attempts;
    return fields;
}

Reply room_reply(const Call& call, const Result<RoomOverview>& overview, int status) {
    if (!overview) {
        return overview.error();
    }
    Result<std::map<std::uint32_t, store::RoomFacts::FirstTries>> voided =
        std::map<std::uint32_t, store::RoomFacts::FirstTries>();
    if (!overview->voided.empty()) {
        voided = store::RoomFacts(call.services.database).void_tries(overview->room.id);
    }
    if (!voided) {
        return voided.error();
    }
    Json fields = base_json(listing_of(*overview));
    fields["settings"] = Json::object();
    for (const auto& [key, value] : overview->settings) {
        fields["settings"][key] = setting_json(value);
    }
    fields["storage_problem"] = or_null(overview->storage_problem);
    fields["hold"] = or_null(std::string(hold_names.at(number_in(overview->hold))));
    fields["level_title"] = or_null(overview->level_title);
    fields["level_file"] = or_null(overview->level_file);
    fields["topics"] = overview->topics;
    fields.update(lesson_json(*overview));
    Json& pupils = fields["pupils"] = Json::array();
    for (const PupilOverview& pupil : overview->pupils) {
        pupils.push_back(pupil_json(pupil, (*voided)[pupil.seat]));
    }
    return json_response(status, fields);
}

Result<RoomOverview> own_room(const Call& call) {
    const Result<void> own =
        store::RoomFacts(call.services.database).check_room(call.teacher.id, call.argument);
    return own ? call.services.rooms.describe(call.argument, call.teacher.id) : own.error();
}

Reply direct_room(const Call& call, Result<Direction> direction) {
    const Result<void> own =
        store::RoomFacts(call.services.database).check_room(call.teacher.id, call.argument);
    if (!own || !direction) {
        return own ? direction.error() : own.error();
    }
    return room_reply(
        call, call.services.rooms.direct(call.argument, call.teacher.id, *std::move(direction)));
}

Result<direction::SetOptions> parse_options(const Json& options, const Json& outer) {
    direction::SetOptions wanted;
    for (const auto& [key, field] :
         {std::pair("muted", &wanted.muted), std::pair("locked", &wanted.locked),
          std::pair("approval", &wanted.approval)}) {
        const Result<std::optional<bool>> given = switch_field(options, key);
        if (!given) {
            return given.error();
        }
        *field = *given;
    }
    if (const Json naming = options.value("naming", Json()); !naming.is_null()) {
        const auto* const named = std::find(naming_names.begin(), naming_names.end(), naming);
        if (named == naming_names.end()) {
            return Error{"bad_setting", R"("naming" must be typed, generated or roster.)"};
        }
        wanted.naming = enum_up_to(Naming::roster, named - naming_names.begin());
    }
    if (const Json deadline = outer.value("deadline", Json()); !deadline.is_null()) {
        wanted.deadline = deadline.is_string()
                              ? reports::parse_iso_time(deadline.get<std::string>())
                              : std::nullopt;
        if (!wanted.deadline) {
            return Error{"bad_deadline",
                         R"("deadline" must be a time such as 2026-09-01T18:00:00Z.)"};
        }
    }
    return wanted;
}

} // namespace chalkade::api
