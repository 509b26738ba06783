#include "server/store/banks.hpp"

#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"
#include "server/store/pictures.hpp"

#include <algorithm>

namespace chalkade::store {
namespace {

const std::string select_entries = "SELECT id, revision, title, language, graded, questions, "
                                   "created_at FROM banks JOIN bank_revisions USING (revision) ";

/// A room that is opening may have read a revision just before its bank left it.
constexpr UnixMillis retired_for = 60'000;

Error no_such_bank() {
    return {"no_such_bank", "There is no such question bank."};
}

BankEntry entry_for(std::string id, const Bank& bank, const Bytes& content) {
    return {.id = std::move(id),
            .revision = secrets::digest(as_text(content)),
            .title = bank.title,
            .language = bank.language,
            .graded = bank.graded,
            .questions = bank.questions.size()};
}

void keep_revision(Connection& sql, const BankEntry& entry, const Bytes& content) {
    sql.run("INSERT INTO bank_revisions (revision, title, language, graded, questions, content) "
            "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            {entry.revision, entry.title, entry.language, entry.graded, entry.questions, content});
}

void drop_unused(Connection& sql, UnixMillis now) {
    sql.run("DELETE FROM bank_revisions WHERE revision IN "
            "(SELECT revision FROM retired_revisions AS retired WHERE due_at <= $1 "
            "AND NOT EXISTS (SELECT 1 FROM banks WHERE revision = retired.revision) "
            "AND NOT EXISTS (SELECT 1 FROM rooms WHERE bank_revision = retired.revision) "
            "AND NOT EXISTS (SELECT 1 FROM steps WHERE bank_revision = retired.revision))",
            {now});
    drop_unused_pictures(sql, now);
}

std::vector<BankEntry> entries_where(Connection& sql, const char* condition, SqlValues values) {
    std::vector<BankEntry> entries;
    sql.each(select_entries + condition, values, [&](SqlRow& row) {
        BankEntry& entry = entries.emplace_back();
        row.read(entry.id, entry.revision, entry.title, entry.language, entry.graded,
                 entry.questions, entry.created_at);
    });
    return entries;
}

Result<BankEntry> own_entry(Connection& sql, std::int64_t teacher, const std::string& id) {
    const auto entries = entries_where(sql, "WHERE teacher = $1 AND id = $2", {teacher, id});
    if (entries.empty()) {
        return no_such_bank();
    }
    return entries.front();
}

} // namespace

Result<void> Banks::add_built_in(std::string id, const Bank& bank) {
    const Bytes content = encode_bank(bank);
    BankEntry entry = entry_for(std::move(id), bank, content);
    entry.built_in = true;
    Result<void> kept = database_.write([&](Connection& sql) {
        keep_revision(sql, entry, content);
        return Result<void>();
    });
    if (kept) {
        built_in_.push_back(std::move(entry));
    }
    return kept;
}

Result<BankEntry> Banks::add(std::int64_t teacher, const Bank& bank, UnixMillis now) {
    const Bytes content = encode_bank(bank);
    BankEntry entry = entry_for(secrets::random_hex(12), bank, content);
    entry.created_at = now;
    const std::set<std::string> pictures = picture_ids_of(bank.questions);
    return database_.write_for<BankEntry>([&](Connection& sql) -> Result<BankEntry> {
        keep_revision(sql, entry, content);
        sql.run("INSERT INTO banks (id, teacher, revision, created_at) VALUES ($1, $2, $3, $4)",
                {entry.id, teacher, entry.revision, now});
        const Result<void> linked = link_pictures(sql, entry.revision, pictures);
        drop_unused(sql, now);
        return linked ? Result(entry) : linked.error();
    });
}

Result<BankEntry> Banks::replace(std::int64_t teacher, const BankEntry& before, const Bank& bank,
                                 UnixMillis now) {
    if (before.built_in) {
        return Error{"built_in_bank", "A built-in pack can't be changed. Change a copy of it."};
    }
    const Bytes content = encode_bank(bank);
    BankEntry entry = entry_for(before.id, bank, content);
    entry.created_at = before.created_at;
    const std::set<std::string> pictures = picture_ids_of(bank.questions);
    return database_.write_for<BankEntry>([&](Connection& sql) -> Result<BankEntry> {
        keep_revision(sql, entry, content);
        if (sql.run(
                "UPDATE banks SET revision = $1 WHERE id = $2 AND teacher = $3 AND revision = $4",
                {entry.revision, before.id, teacher, before.revision}) == 0) {
            return bank_changed();
        }
        const Result<void> linked = link_pictures(sql, entry.revision, pictures);
        spare_pictures(sql, before.revision, now);
        retire(sql, before.revision, now + retired_for);
        drop_unused(sql, now);
        return linked ? Result(entry) : linked.error();
    });
}

Result<std::string> Banks::keep_for_room(const Bank& bank, UnixMillis now) {
    const Bytes content = encode_bank(bank);
    const BankEntry entry = entry_for("", bank, content);
    const std::set<std::string> pictures = picture_ids_of(bank.questions);
    return database_.write_for<std::string>([&](Connection& sql) -> Result<std::string> {
        keep_revision(sql, entry, content);
        retire(sql, entry.revision, now + retired_for);
        const Result<void> linked = link_pictures(sql, entry.revision, pictures);
        return linked ? Result(entry.revision) : linked.error();
    });
}

Result<std::vector<BankEntry>> Banks::list(std::int64_t teacher) {
    return database_.read_for<std::vector<BankEntry>>([&](Connection& sql) {
        std::vector<BankEntry> entries =
            entries_where(sql, "WHERE teacher = $1 ORDER BY created_at DESC, id", {teacher});
        entries.insert(entries.end(), built_in_.begin(), built_in_.end());
        return entries;
    });
}

Result<BankEntry> Banks::find(std::int64_t teacher, const std::string& id) {
    if (const BankEntry* pack = find_built_in(id)) {
        return *pack;
    }
    return database_.read_for<BankEntry>(
        [&](Connection& sql) { return own_entry(sql, teacher, id); });
}

Result<void> Banks::remove(std::int64_t teacher, const std::string& id) {
    if (find_built_in(id) != nullptr) {
        return Error{"built_in_bank", "A built-in pack can't be removed."};
    }
    return database_.write([&](Connection& sql) -> Result<void> {
        const Result<BankEntry> entry = own_entry(sql, teacher, id);
        if (!entry) {
            return entry.error();
        }
        sql.run("DELETE FROM banks WHERE id = $1", {id});
        spare_pictures(sql, entry->revision, 0);
        retire(sql, entry->revision, 0);
        drop_unused(sql, 0);
        return {};
    });
}

Result<std::shared_ptr<const Bank>> Banks::content(const std::string& revision) {
    return database_.read_for<std::shared_ptr<const Bank>>(
        [&](Connection& sql) { return content(sql, revision); });
}

Result<std::shared_ptr<const Bank>> Banks::content(Connection& sql, const std::string& revision) {
    {
        const std::lock_guard lock(mutex_);
        std::erase_if(decoded_, [](const auto& item) { return item.second.expired(); });
        if (std::shared_ptr<const Bank> shared = decoded_[revision].lock()) {
            return shared;
        }
    }
    Bytes bytes;
    if (!sql.fetch("SELECT content FROM bank_revisions WHERE revision = $1", {revision}, bytes)) {
        return no_such_bank();
    }
    Result<Bank> bank = decode_bank(bytes);
    if (!bank) {
        return bank.error();
    }
    auto shared = std::make_shared<const Bank>(std::move(*bank));
    const std::lock_guard lock(mutex_);
    decoded_[revision] = shared;
    return shared;
}

/// A copy can have exactly a built-in pack's content, which must stay.
void Banks::retire(Connection& sql, const std::string& revision, UnixMillis due) const {
    if (std::ranges::count(built_in_, revision, &BankEntry::revision) == 0) {
        sql.run("INSERT INTO retired_revisions (revision, due_at) VALUES ($1, $2) "
                "ON CONFLICT (revision) DO UPDATE SET due_at = $2",
                {revision, due});
    }
}

Error bank_changed() {
    return {"bank_changed",
            "The bank has been changed elsewhere. Load it again, and repeat the change."};
}

const BankEntry* Banks::find_built_in(const std::string& id) const {
    for (const BankEntry& pack : built_in_) {
        if (pack.id == id) {
            return &pack;
        }
    }
    return nullptr;
}

} // namespace chalkade::store
