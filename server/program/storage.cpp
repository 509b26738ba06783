#include "server/program/storage.hpp"

#include "common/core/version.hpp"
#include "server/net/log.hpp"
#include "server/program/built_in_packs.hpp"
#include "server/secrets/secrets.hpp"

#include <fmt/core.h>

namespace chalkade::program {
namespace {

using Opened = Result<std::unique_ptr<store::Database>>;

Opened open_alone(const store::DataLocation& location, Storage& storage) {
    const Result<std::filesystem::path> file = store::prepare_data(location);
    auto lock = file ? store::ServerLock::take_all(location) : file.error();
    if (!lock) {
        return lock.error();
    }
    storage.lock = std::move(*lock);
    return store::Database::open(*file);
}

Opened open_as_node(const std::string& url, std::size_t room_threads, Storage& storage) {
    const store::PostgresAccess access = access_to(url);
    Opened database = store::Database::connect(access, room_threads);
    if (database) {
        storage.node = std::make_unique<cluster::Node>(**database, access);
        log::info(fmt::format("This is node {}.", access.node));
    }
    return database;
}

} // namespace

store::PostgresAccess access_to(std::string url) {
    return {std::move(url), secrets::random_hex(6)};
}

Result<void> open_storage(const store::DataLocation& location, std::size_t room_threads,
                          Storage& storage) {
    Opened database = store::is_postgres(location.database)
                          ? open_as_node(location.database, room_threads, storage)
                          : open_alone(location, storage);
    if (!database) {
        return database.error();
    }
    storage.database = std::move(*database);
    storage.banks = std::make_unique<store::Banks>(*storage.database);
    log::info(fmt::format("Chalkade {} keeps its data in {}.", product_version(),
                          storage.database->place()));
    return offer_packs(*storage.banks);
}

Opened open_database(const store::DataLocation& location) {
    if (store::is_postgres(location.database)) {
        return store::Database::connect(access_to(location.database), 1);
    }
    const Result<std::filesystem::path> file = store::prepare_data(location);
    return file ? store::Database::open(*file) : file.error();
}

} // namespace chalkade::program
