#include "server/store/notices.hpp"

#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"

#include <fmt/format.h>

#include <sstream>

namespace chalkade::store {

Result<std::string> Notices::post(const Notice& notice) {
    const std::string id = secrets::random_hex(12);
    const std::string subjects = fmt::format("{}", fmt::join(notice.subjects, " "));
    return database_.write_for<std::string>([&](Connection& sql) -> Result<std::string> {
        sql.send("DELETE FROM notices WHERE node NOT IN (SELECT id FROM nodes)");
        sql.send("INSERT INTO notices (node, id, kind, subjects) "
                 "SELECT id, $2, $3, $4 FROM nodes WHERE id <> $1",
                 {database_.node(), id, notice.kind, subjects});
        return id;
    });
}

Result<bool> Notices::all_heard(const std::string& id) {
    return database_.read_for<bool>([&](Connection& sql) {
        return !sql.exists(
            "SELECT 1 FROM notices JOIN nodes ON nodes.id = node WHERE notices.id = $1", {id});
    });
}

Result<std::vector<Notice>> Notices::waiting() {
    return database_.read_for<std::vector<Notice>>([&](Connection& sql) {
        std::vector<Notice> notices;
        sql.each("SELECT id, kind, subjects FROM notices WHERE node = $1", {database_.node()},
                 [&](SqlRow& row) {
                     Notice& notice = notices.emplace_back();
                     std::string subjects;
                     row.read(notice.id, notice.kind, subjects);
                     std::istringstream words(subjects);
                     for (std::string word; words >> word;) {
                         notice.subjects.push_back(word);
                     }
                 });
        return notices;
    });
}

Result<void> Notices::mark_heard(const std::string& id) {
    return database_.write([&](Connection& sql) {
        sql.send("DELETE FROM notices WHERE node = $1 AND id = $2", {database_.node(), id});
        return Result<void>();
    });
}

} // namespace chalkade::store
