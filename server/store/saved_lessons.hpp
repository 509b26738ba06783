#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade::store {

class Database;

struct SavedLesson {
    std::string id;
    std::string title;
    /// Empty for none, which it also becomes when the class is deleted.
    std::string class_id;
    /// Versioned text that only the routes read.
    std::string content;
    UnixMillis created_at = 0;
};

/// Each teacher's lists of steps. Another teacher's is `no_such_lesson`, and another's class is
/// `no_such_class`. Every call blocks, and is safe on any thread.
class SavedLessons {
public:
    explicit SavedLessons(Database& database) : database_(database) {}

    /// Newest first.
    Result<std::vector<SavedLesson>> list(std::int64_t teacher);
    Result<SavedLesson> find(std::int64_t teacher, const std::string& id);
    /// Gives it an id.
    Result<SavedLesson> add(std::int64_t teacher, SavedLesson lesson, UnixMillis now);
    Result<SavedLesson> replace(std::int64_t teacher, const SavedLesson& lesson);
    Result<void> remove(std::int64_t teacher, const std::string& id);

private:
    Database& database_;
};

} // namespace chalkade::store
