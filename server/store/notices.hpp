#pragma once

#include "common/core/result.hpp"

#include <string>
#include <vector>

namespace chalkade::store {

class Database;

/// One node's word to the others, about rooms that they may have in memory.
struct Notice {
    std::string kind;
    /// Ids, which have no spaces.
    std::vector<std::string> subjects;
    /// Given when it is posted.
    std::string id;
};

/// Every call blocks, and is safe on any thread.
class Notices {
public:
    explicit Notices(Database& database) : database_(database) {}

    /// To every other node that has a lease. Returns its id.
    Result<std::string> post(const Notice& notice);
    /// Whether each of them has seen to it, or has lost its lease.
    Result<bool> all_heard(const std::string& id);

    /// Those for this node.
    Result<std::vector<Notice>> waiting();
    Result<void> mark_heard(const std::string& id);

private:
    Database& database_;
};

} // namespace chalkade::store
