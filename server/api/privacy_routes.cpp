#include "common/core/hash.hpp"
#include "server/api/school_routes.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/log.hpp"
#include "server/pictures/base64.hpp"
#include "server/reports/iso_time.hpp"
#include "server/store/pupil_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace chalkade::api {
namespace {

using store::PupilTable;

constexpr int export_version = 1;

Json cell_json(const PupilTable::Cell& cell, PupilTable::Kind kind) {
    using Kind = PupilTable::Kind;
    if (const auto* text = std::get_if<std::string>(&cell)) {
        return kind == Kind::bytes ? to_base64(*text) : *text;
    }
    const auto* number = std::get_if<std::int64_t>(&cell);
    if (number == nullptr) {
        return nullptr;
    }
    switch (kind) {
    case Kind::flag:
        return *number != 0;
    case Kind::instant:
        return reports::iso_time(*number);
    case Kind::question_id:
        return to_hex(static_cast<std::uint64_t>(*number));
    default:
        return *number;
    }
}

Json table_json(const PupilTable& table) {
    Json rows = Json::array();
    for (const std::vector<PupilTable::Cell>& cells : table.rows) {
        Json row = Json::object();
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const PupilTable::Column& column = table.columns[place];
            row[std::string(column.name)] = cell_json(cells[place], column.kind);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

Reply export_pupil(const Call& call) {
    const Result<std::vector<PupilTable>> tables =
        store::read_pupil_file(call.services.database, call.teacher.id, call.argument);
    if (!tables) {
        return tables.error();
    }
    Json file = {{"version", export_version},
                 {"exported_at", reports::iso_time(net::wall_now())},
                 {"pupil_id", call.argument}};
    for (const PupilTable& table : *tables) {
        file[std::string(table.name)] = table_json(table);
    }
    // Indented, since a parent may open it as text.
    net::HttpResponse response =
        json_text_response(200, file.dump(2, ' ', false, Json::error_handler_t::replace));
    response.headers["Content-Disposition"] =
        fmt::format(R"(attachment; filename="pupil-{0}.json"; filename*=UTF-8''pupil-{0}.json)",
                    call.argument.substr(0, 8));
    return response;
}

/// `what` is for the log, which records that it was done and never to whom.
Reply finish_erasing(const Call& call, const Result<void>& erased, std::string_view what) {
    if (!erased) {
        return erased.error();
    }
    log::info(fmt::format("Teacher {} erased a {}.", call.teacher.id, what));
    const Result<void> scrubbed = erasure_for(call).scrub();
    return scrubbed ? Reply(net::HttpResponse{.status = 204}) : scrubbed.error();
}

/// A device that merely lost its connection would dial again, and join anew under the same name.
void send_away(const Call& call) {
    const Result<store::RoomIds> rooms =
        erasure_for(call).open_rooms_of(call.teacher.id, call.argument, net::wall_now());
    for (const std::string& room : rooms ? *rooms : store::RoomIds()) {
        call.services.rooms.send_away(room, call.teacher.id, call.argument);
    }
}

Reply erase_pupil(const Call& call) {
    send_away(call);
    const Result<std::string> class_id =
        erasure_for(call).erase_pupil(call.teacher.id, call.argument);
    if (class_id && !class_id->empty()) {
        call.services.rooms.refresh_class(*class_id);
    }
    return finish_erasing(call, class_id ? Result<void>() : class_id.error(), "pupil");
}

Reply delete_room(const Call& call) {
    return finish_erasing(
        call, erasure_for(call).delete_room(call.teacher.id, call.argument, net::wall_now()),
        "room");
}

Reply delete_class(const Call& call) {
    return finish_erasing(
        call, erasure_for(call).delete_class(call.teacher.id, call.argument, net::wall_now()),
        "class");
}

} // namespace

std::vector<Route> privacy_routes() {
    using enum Access;
    // The heavy lane also keeps a report's long read from holding up the scrub.
    return {
        {"GET", "/api/v1/pupils/{id}/export", teacher, Lane::heavy, export_pupil},
        {"DELETE", "/api/v1/pupils/{id}", teacher, Lane::heavy, erase_pupil},
        {"DELETE", "/api/v1/rooms/{id}", teacher, Lane::heavy, delete_room},
        {"DELETE", "/api/v1/classes/{id}", teacher, Lane::heavy, delete_class},
    };
}

} // namespace chalkade::api
