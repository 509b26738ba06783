#include "server/store/classes.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "common/wire/entrance.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"

#include <fmt/core.h>

namespace chalkade::store {
namespace {

Error no_such_class() {
    return {"no_such_class", "There is no such class."};
}

Error no_such_pupil() {
    return {"no_such_pupil", "There is no such pupil."};
}

std::vector<SchoolClass> classes_where(Connection& sql, const std::string& condition,
                                       SqlValues values) {
    std::vector<SchoolClass> classes;
    sql.each("SELECT id, name, language, pictures, read_aloud, sound, created_at, "
             "(SELECT COUNT(*) FROM pupils WHERE class = classes.id) FROM classes WHERE " +
                 condition,
             values, [&](SqlRow& row) {
                 SchoolClass& found = classes.emplace_back();
                 ClassSettings& settings = found.settings;
                 row.read(found.id, settings.name, settings.language, settings.pictures,
                          settings.read_aloud, settings.sound, found.created_at, found.pupil_count);
             });
    return classes;
}

std::vector<ClassPupil> pupils_where(Connection& sql, const std::string& condition,
                                     SqlValues values) {
    std::vector<ClassPupil> pupils;
    sql.each(
        "SELECT id, class, name, picture, read_aloud, no_clock, large_text FROM pupils WHERE " +
            condition,
        values, [&](SqlRow& row) {
            ClassPupil& pupil = pupils.emplace_back();
            row.read(pupil.id, pupil.class_id, pupil.name, pupil.picture, pupil.supports.read_aloud,
                     pupil.supports.no_clock, pupil.supports.large_text);
        });
    return pupils;
}

Result<SchoolClass> read_class(Connection& sql, std::int64_t teacher, const std::string& id) {
    auto classes = classes_where(sql, "teacher = $1 AND id = $2", {teacher, id});
    if (classes.empty()) {
        return no_such_class();
    }
    classes.front().pupils = pupils_where(sql, "class = $1 ORDER BY name_key", {id});
    return std::move(classes.front());
}

Result<void> require_free_name(Connection& sql, const ClassPupil& pupil) {
    if (sql.exists("SELECT 1 FROM pupils WHERE class = $1 AND name_key = $2 AND id <> $3",
                   {pupil.class_id, fold_for_comparison(pupil.name), pupil.id})) {
        return Error{"name_taken",
                     fmt::format("The class would have two pupils called \"{}\". Add an initial "
                                 "to tell them apart.",
                                 pupil.name)};
    }
    return {};
}

std::string_view draw_picture() {
    return password_pictures.at(secrets::SystemSecrets().random() % password_pictures.size());
}

Result<SchoolClass> enrol(Connection& sql, std::int64_t teacher, const std::string& id,
                          const Classes::Names& names, UnixMillis now) {
    Result<SchoolClass> before = read_class(sql, teacher, id);
    if (!before) {
        return before;
    }
    if (before->pupil_count + names.size() > limits::pupils_per_class) {
        return Error{"too_many_pupils",
                     fmt::format("A class has at most {} pupils.", limits::pupils_per_class)};
    }
    for (const std::string& name : names) {
        const ClassPupil pupil{.id = secrets::random_hex(12), .class_id = id, .name = name};
        if (const Result<void> free = require_free_name(sql, pupil); !free) {
            return free.error();
        }
        sql.run("INSERT INTO pupils (id, class, name, name_key, picture, read_aloud, no_clock, "
                "large_text, created_at) VALUES ($1, $2, $3, $4, $5, 0, 0, 0, $6)",
                {pupil.id, id, name, fold_for_comparison(name), draw_picture(), now});
    }
    return read_class(sql, teacher, id);
}

} // namespace

Result<void> require_class(Connection& sql, std::int64_t teacher, const std::string& id) {
    if (!sql.exists("SELECT 1 FROM classes WHERE teacher = $1 AND id = $2", {teacher, id})) {
        return no_such_class();
    }
    return {};
}

Result<void> require_pupil(Connection& sql, std::int64_t teacher, const std::string& id) {
    // An empty id is that of every erased seat.
    if (id.empty() || !sql.exists("SELECT 1 FROM pupils JOIN classes ON classes.id = class "
                                  "WHERE teacher = $1 AND pupils.id = $2 UNION "
                                  "SELECT 1 FROM seats JOIN rooms ON rooms.id = room "
                                  "WHERE teacher = $1 AND pupil_id = $2",
                                  {teacher, id})) {
        return no_such_pupil();
    }
    return {};
}

Result<std::vector<SchoolClass>> Classes::list(std::int64_t teacher) {
    return database_.read_for<std::vector<SchoolClass>>([&](Connection& sql) {
        return classes_where(sql, "teacher = $1 ORDER BY created_at, id", {teacher});
    });
}

Result<SchoolClass> Classes::find(std::int64_t teacher, const std::string& id) {
    return database_.read_for<SchoolClass>(
        [&](Connection& sql) { return read_class(sql, teacher, id); });
}

Result<SchoolClass> Classes::add(std::int64_t teacher, const ClassSettings& settings,
                                 const Names& pupils, UnixMillis now) {
    const std::string id = secrets::random_hex(12);
    return database_.write_for<SchoolClass>([&](Connection& sql) {
        sql.run("INSERT INTO classes (id, teacher, name, language, pictures, read_aloud, sound, "
                "created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
                {id, teacher, settings.name, settings.language, settings.pictures,
                 settings.read_aloud, settings.sound, now});
        return enrol(sql, teacher, id, pupils, now);
    });
}

Result<SchoolClass> Classes::add_pupils(std::int64_t teacher, const std::string& id,
                                        const Names& pupils, UnixMillis now) {
    return database_.write_for<SchoolClass>(
        [&](Connection& sql) { return enrol(sql, teacher, id, pupils, now); });
}

Result<SchoolClass> Classes::change(std::int64_t teacher, const std::string& id,
                                    const Edit<ClassSettings>& edit) {
    return database_.write_for<SchoolClass>([&](Connection& sql) -> Result<SchoolClass> {
        Result<SchoolClass> found = read_class(sql, teacher, id);
        if (const Result<void> edited = found ? edit(found->settings) : found.error(); !edited) {
            return edited.error();
        }
        const ClassSettings& settings = found->settings;
        sql.run("UPDATE classes SET name = $2, language = $3, pictures = $4, read_aloud = $5, "
                "sound = $6 WHERE id = $1",
                {id, settings.name, settings.language, settings.pictures, settings.read_aloud,
                 settings.sound});
        return found;
    });
}

Result<ClassPupil> Classes::change_pupil(std::int64_t teacher, const std::string& id,
                                         const Edit<ClassPupil>& edit) {
    return database_.write_for<ClassPupil>([&](Connection& sql) -> Result<ClassPupil> {
        auto pupils = pupils_where(
            sql, "id = $2 AND class IN (SELECT id FROM classes WHERE teacher = $1)", {teacher, id});
        if (pupils.empty()) {
            return no_such_pupil();
        }
        ClassPupil& pupil = pupils.front();
        const Result<void> edited = edit(pupil);
        if (const Result<void> fit = edited ? require_free_name(sql, pupil) : edited; !fit) {
            return fit.error();
        }
        sql.run("UPDATE pupils SET name = $2, name_key = $3, picture = $4, read_aloud = $5, "
                "no_clock = $6, large_text = $7 WHERE id = $1",
                {id, pupil.name, fold_for_comparison(pupil.name), pupil.picture,
                 pupil.supports.read_aloud, pupil.supports.no_clock, pupil.supports.large_text});
        sql.run("UPDATE seats SET name = $2 WHERE pupil_id = $1 AND name <> $2", {id, pupil.name});
        return pupil;
    });
}

} // namespace chalkade::store
