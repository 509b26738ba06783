#include "server/store/database.hpp"

#include "server/store/postgres_database.hpp"
#include "server/store/sqlite_file.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace chalkade::store {
namespace {

/// Longer than a frozen node can hold a room's row before its lease is ended.
constexpr std::chrono::seconds patience_for_rooms{10};
/// A report, or deleting a day's rooms, can take a while.
constexpr std::chrono::seconds patience_for_the_rest{100};

Connect connector(const PostgresAccess& access, std::chrono::seconds patience) {
    return [access, patience] { return std::make_unique<PostgresConnection>(access, patience); };
}

} // namespace

Result<std::unique_ptr<Database>> Database::open(const std::filesystem::path& file) {
    Result<std::unique_ptr<SqliteConnection>> writer = open_for_writing(file);
    if (!writer) {
        return writer.error();
    }
    auto database =
        std::make_unique<Database>(file.string(), "", [file] { return open_for_reading(file); });
    database->writers_.emplace_back(std::move(*writer), nullptr, Intent::write);
    return database;
}

Result<std::unique_ptr<Database>> Database::connect(const PostgresAccess& access,
                                                    std::size_t room_writers) {
    const Result<std::unique_ptr<PostgresConnection>> opened = open_postgres(access);
    if (!opened) {
        return opened.error();
    }
    const Connect patient = connector(access, patience_for_the_rest);
    auto database = std::make_unique<Database>("the PostgreSQL database " + (*opened)->place(),
                                               access.node, patient);
    database->writers_.emplace_back(nullptr, patient, Intent::write);
    while (database->writers_.size() <= room_writers) {
        database->writers_.emplace_back(nullptr, connector(access, patience_for_rooms),
                                        Intent::write_rooms);
    }
    return database;
}

Writer& Database::room_writer(std::size_t number) {
    return writers_[first_room_writer() + number % (writers_.size() - first_room_writer())];
}

Result<void> Database::scrub() {
    return shared() ? Result<void>() : writers_.front().run_bare(scrub_file);
}

Result<void> Database::read(const Work& work) {
    try {
        std::unique_ptr<Connection> reader = borrow_reader();
        reader->begin(Intent::read);
        Result<void> result = work(*reader);
        reader->run("COMMIT");
        const std::lock_guard lock(mutex_);
        idle_readers_.push_back(std::move(reader));
        return result;
    } catch (const SqlFailure& failure) {
        return storage_failure(failure);
    }
}

std::unique_ptr<Connection> Database::borrow_reader() {
    {
        const std::lock_guard lock(mutex_);
        while (!idle_readers_.empty()) {
            std::unique_ptr<Connection> reader = std::move(idle_readers_.back());
            idle_readers_.pop_back();
            if (reader->alive()) {
                return reader;
            }
        }
    }
    return connect_reader_();
}

metrics::Durations::Counts Database::commit_times() const {
    metrics::Durations::Counts counts;
    for (const Writer& writer : writers_) {
        writer.commit_times().add_to(counts);
    }
    return counts;
}

metrics::Micros Database::busy_time() const {
    metrics::Micros longest = 0;
    for (std::size_t number = first_room_writer(); number < writers_.size(); ++number) {
        longest = std::max(longest, writers_[number].busy_time());
    }
    return longest;
}

} // namespace chalkade::store
