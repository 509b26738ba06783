#include "server/store/pictures.hpp"

#include "common/core/limits.hpp"
#include "server/store/database.hpp"

namespace chalkade::store {
namespace {

constexpr UnixMillis spared_for = UnixMillis{24} * 60 * 60 * 1000;
constexpr std::size_t bytes_per_write = 256 * limits::kilobyte;

Error no_such_picture() {
    return {"no_such_picture", "The server doesn't have that picture. Add it again."};
}

} // namespace

Result<void> Pictures::keep(const PictureFiles& files, UnixMillis now) {
    for (auto first = files.begin(); first != files.end();) {
        auto end = first;
        for (std::size_t bytes = 0; end != files.end() && bytes < bytes_per_write; ++end) {
            bytes += end->second.size();
        }
        Result<void> kept = database_.write([&](Connection& sql) {
            for (auto file = first; file != end; ++file) {
                sql.run("INSERT INTO pictures (id, spared_until, bytes, content) VALUES ($1, $2, "
                        "$3, $4) "
                        "ON CONFLICT (id) DO UPDATE SET spared_until = $2",
                        {file->first, now + spared_for, file->second.size(),
                         Bytes(file->second.begin(), file->second.end())});
            }
            if (end == files.end()) {
                drop_unused_pictures(sql, now);
            }
            return Result<void>();
        });
        if (!kept) {
            return kept;
        }
        first = end;
    }
    return {};
}

Result<PictureFiles> Pictures::find(const std::set<std::string>& ids) {
    return database_.read_for<PictureFiles>([&](Connection& sql) -> Result<PictureFiles> {
        PictureFiles files;
        for (const std::string& id : ids) {
            if (!sql.fetch("SELECT content FROM pictures WHERE id = $1", {id}, files[id])) {
                return no_such_picture();
            }
        }
        return files;
    });
}

Result<void> link_pictures(Connection& sql, const std::string& revision,
                           const std::set<std::string>& ids) {
    std::size_t total = 0;
    for (const std::string& id : ids) {
        std::size_t bytes = 0;
        if (!sql.fetch("SELECT bytes FROM pictures WHERE id = $1", {id}, bytes)) {
            return no_such_picture();
        }
        total += bytes;
        sql.run(
            "INSERT INTO bank_pictures (revision, picture) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            {revision, id});
    }
    return total > limits::picture_bytes_per_bank ? too_many_pictures() : Result<void>();
}

void spare_pictures(Connection& sql, const std::string& revision, UnixMillis now) {
    const UnixMillis until = now == 0 ? 0 : now + spared_for;
    // Changing a row writes its picture again, so one that has most of its day left is let be.
    sql.run("UPDATE pictures SET spared_until = $2 WHERE spared_until NOT BETWEEN $3 AND $2 "
            "AND id IN (SELECT picture FROM bank_pictures WHERE revision = $1)",
            {revision, until, until - spared_for / 2});
}

void drop_unused_pictures(Connection& sql, UnixMillis now) {
    sql.run("DELETE FROM pictures WHERE spared_until <= $1 "
            "AND NOT EXISTS (SELECT 1 FROM bank_pictures WHERE picture = id)",
            {now});
}

} // namespace chalkade::store
