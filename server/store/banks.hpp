#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "common/questions/bank.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace chalkade::store {

class Connection;
class Database;

struct BankEntry {
    std::string id;
    /// The digest of the bank's content.
    std::string revision;
    std::string title;
    std::string language;
    bool graded = false;
    std::size_t questions = 0;
    bool built_in = false;
    /// 0 for a built-in pack.
    UnixMillis created_at = 0;
};

/// The built-in packs and each teacher's own banks. A bank names a revision, which never changes
/// and stays for as long as a room uses it. Every call blocks, and is safe on any thread.
class Banks {
public:
    explicit Banks(Database& database) : database_(database) {}

    /// Offers this release's pack to every teacher. Call it before other threads use the banks.
    Result<void> add_built_in(std::string id, const Bank& bank);
    /// The bank's pictures must be kept already. Fails as `link_pictures` does.
    Result<BankEntry> add(std::int64_t teacher, const Bank& bank, UnixMillis now);
    /// Gives a bank a new revision; rooms keep the one that they opened with. Fails as `add` and
    /// `remove` do, and with `bank_changed` unless `before` is still its revision.
    Result<BankEntry> replace(std::int64_t teacher, const BankEntry& before, const Bank& bank,
                              UnixMillis now);

    /// A revision that is no bank's, such as a part of one. It stays while a room uses it.
    Result<std::string> keep_for_room(const Bank& bank, UnixMillis now);

    /// The teacher's own, newest first, and then the built-in ones.
    Result<std::vector<BankEntry>> list(std::int64_t teacher);
    /// These two fail with `no_such_bank`, also for another teacher's.
    Result<BankEntry> find(std::int64_t teacher, const std::string& id);
    /// Also fails with `built_in_bank`.
    Result<void> remove(std::int64_t teacher, const std::string& id);

    /// All who hold the same revision at one time share one decoded copy.
    Result<std::shared_ptr<const Bank>> content(const std::string& revision);
    Result<std::shared_ptr<const Bank>> content(Connection& sql, const std::string& revision);

private:
    const BankEntry* find_built_in(const std::string& id) const;
    void retire(Connection& sql, const std::string& revision, UnixMillis due) const;

    Database& database_;
    std::vector<BankEntry> built_in_;
    std::mutex mutex_;
    std::map<std::string, std::weak_ptr<const Bank>> decoded_;
};

Error bank_changed();

} // namespace chalkade::store
