#pragma once

#include "common/core/time.hpp"
#include "server/pictures/pictures.hpp"

namespace chalkade::store {

class Connection;
class Database;

/// Prepared pictures, by id. One stays while a revision of a bank shows it, and otherwise for a
/// day. Every call blocks, and is safe on any thread.
class Pictures {
public:
    explicit Pictures(Database& database) : database_(database) {}

    /// A few at a time, so that no pupil's answer waits behind them all.
    Result<void> keep(const PictureFiles& files, UnixMillis now);
    /// Fails with `no_such_picture` unless all are there.
    Result<PictureFiles> find(const std::set<std::string>& ids);

private:
    Database& database_;
};

/// Fails with `no_such_picture`, or with `picture_too_large` where together they pass the limit.
Result<void> link_pictures(Connection& sql, const std::string& revision,
                           const std::set<std::string>& ids);
/// Keeps a revision's pictures for a day from `now`, whatever becomes of it; with 0, no longer.
void spare_pictures(Connection& sql, const std::string& revision, UnixMillis now);
void drop_unused_pictures(Connection& sql, UnixMillis now);

} // namespace chalkade::store
