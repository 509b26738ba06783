#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "common/wire/supports.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace chalkade::store {

class Connection;
class Database;

struct ClassSettings {
    std::string name;
    /// "en" or "et"; empty leaves it to each device.
    std::string language;
    /// Pupils prove their name with a picture.
    bool pictures = false;
    bool read_aloud = false;
    bool sound = false;
};

struct ClassPupil {
    std::string id;
    std::string class_id;
    std::string name;
    /// One of `password_pictures`. It is kept while the class doesn't use them.
    std::string picture;
    /// The pupil's own, without the class's.
    Supports supports;
};

struct SchoolClass {
    std::string id;
    ClassSettings settings;
    UnixMillis created_at = 0;
    std::size_t pupil_count = 0;
    /// By name. Empty in a list of classes.
    std::vector<ClassPupil> pupils;
};

/// Each teacher's classes and their rosters. Another teacher's is `no_such_class` or
/// `no_such_pupil`. Names must be tidy already. Every call blocks, and is safe on any thread.
class Classes {
public:
    using Names = std::vector<std::string>;
    /// Changes what it is given. Its failure changes nothing.
    template <typename T>
    using Edit = std::function<Result<void>(T&)>;

    explicit Classes(Database& database) : database_(database) {}

    /// Oldest first.
    Result<std::vector<SchoolClass>> list(std::int64_t teacher);
    Result<SchoolClass> find(std::int64_t teacher, const std::string& id);

    /// These two add all of the pupils or none, and fail with `name_taken` or `too_many_pupils`.
    Result<SchoolClass> add(std::int64_t teacher, const ClassSettings& settings,
                            const Names& pupils, UnixMillis now);
    Result<SchoolClass> add_pupils(std::int64_t teacher, const std::string& id, const Names& pupils,
                                   UnixMillis now);

    Result<SchoolClass> change(std::int64_t teacher, const std::string& id,
                               const Edit<ClassSettings>& edit);
    /// A new name also goes on the pupil's earlier results. Fails with `name_taken`.
    Result<ClassPupil> change_pupil(std::int64_t teacher, const std::string& id,
                                    const Edit<ClassPupil>& edit);

private:
    Database& database_;
};

/// Fails with `no_such_class`.
Result<void> require_class(Connection& sql, std::int64_t teacher, const std::string& id);
/// Of a roster or of an open room. Fails with `no_such_pupil`.
Result<void> require_pupil(Connection& sql, std::int64_t teacher, const std::string& id);

} // namespace chalkade::store
