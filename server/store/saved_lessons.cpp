#include "server/store/saved_lessons.hpp"

#include "server/secrets/secrets.hpp"
#include "server/store/classes.hpp"
#include "server/store/database.hpp"

namespace chalkade::store {
namespace {

Error no_such_lesson() {
    return {"no_such_lesson", "There is no such lesson."};
}

std::vector<SavedLesson> lessons_where(Connection& sql, const std::string& condition,
                                       SqlValues values) {
    std::vector<SavedLesson> lessons;
    sql.each("SELECT id, title, class, content, created_at FROM lessons WHERE " + condition, values,
             [&](SqlRow& row) {
                 SavedLesson& lesson = lessons.emplace_back();
                 row.read(lesson.id, lesson.title, lesson.class_id, lesson.content,
                          lesson.created_at);
             });
    return lessons;
}

Result<SavedLesson> read_lesson(Connection& sql, std::int64_t teacher, const std::string& id) {
    const auto lessons = lessons_where(sql, "teacher = $1 AND id = $2", {teacher, id});
    if (lessons.empty()) {
        return no_such_lesson();
    }
    return lessons.front();
}

Result<void> check_class(Connection& sql, std::int64_t teacher, const SavedLesson& lesson) {
    return lesson.class_id.empty() ? Result<void>() : require_class(sql, teacher, lesson.class_id);
}

} // namespace

Result<std::vector<SavedLesson>> SavedLessons::list(std::int64_t teacher) {
    return database_.read_for<std::vector<SavedLesson>>([&](Connection& sql) {
        return lessons_where(sql, "teacher = $1 ORDER BY created_at DESC, id", {teacher});
    });
}

Result<SavedLesson> SavedLessons::find(std::int64_t teacher, const std::string& id) {
    return database_.read_for<SavedLesson>(
        [&](Connection& sql) { return read_lesson(sql, teacher, id); });
}

Result<SavedLesson> SavedLessons::add(std::int64_t teacher, SavedLesson lesson, UnixMillis now) {
    lesson.id = secrets::random_hex(12);
    return database_.write_for<SavedLesson>([&](Connection& sql) -> Result<SavedLesson> {
        if (const Result<void> own = check_class(sql, teacher, lesson); !own) {
            return own.error();
        }
        sql.run("INSERT INTO lessons (id, teacher, title, class, content, created_at) "
                "VALUES ($1, $2, $3, NULLIF($4, ''), $5, $6)",
                {lesson.id, teacher, lesson.title, lesson.class_id, lesson.content, now});
        return read_lesson(sql, teacher, lesson.id);
    });
}

Result<SavedLesson> SavedLessons::replace(std::int64_t teacher, const SavedLesson& lesson) {
    return database_.write_for<SavedLesson>([&](Connection& sql) -> Result<SavedLesson> {
        if (const Result<void> own = check_class(sql, teacher, lesson); !own) {
            return own.error();
        }
        sql.run("UPDATE lessons SET title = $3, class = NULLIF($4, ''), content = $5 "
                "WHERE id = $1 AND teacher = $2",
                {lesson.id, teacher, lesson.title, lesson.class_id, lesson.content});
        return read_lesson(sql, teacher, lesson.id);
    });
}

Result<void> SavedLessons::remove(std::int64_t teacher, const std::string& id) {
    return database_.write([&](Connection& sql) -> Result<void> {
        if (sql.run("DELETE FROM lessons WHERE teacher = $1 AND id = $2", {teacher, id}) == 0) {
            return no_such_lesson();
        }
        return {};
    });
}

} // namespace chalkade::store
