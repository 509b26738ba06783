#include "tests/e2e/pizza_window/staging.hpp"

#include "common/games/pizza/rules/save.hpp"
#include "common/sim/formats.hpp"

#include <gtest/gtest.h>
#include <sqlite3.h>

namespace chalkade::test {

WindowSetup joining(const ServerUnderTest& server, const OpenedRoom& room, WindowSetup setup,
                    const std::string& language) {
    setup.flags = {"--server", server.url(), "--code", room.code,
                   "--name",   "Mari",       "--lang", language};
    return setup;
}

void restage(ServerUnderTest& server, pizza::rules::Squad squad) {
    server.stop();
    for (pizza::rules::Mage& mage : squad.mages) {
        mage.connected = false;
    }
    sqlite3* database = nullptr;
    sqlite3_open((server.data_folder() / "chalkade.db").c_str(), &database);
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(database, "SELECT save FROM checkpoints", -1, &statement, nullptr);
    ASSERT_EQ(sqlite3_step(statement), SQLITE_ROW);
    const auto* stored = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement, 0));
    Checkpoint checkpoint =
        *decode_checkpoint({stored, static_cast<std::size_t>(sqlite3_column_bytes(statement, 0))});
    sqlite3_finalize(statement);

    checkpoint.save = pizza::rules::encode_squad(std::move(squad));
    const Bytes bytes = encode_checkpoint(checkpoint);
    sqlite3_prepare_v2(database, "UPDATE checkpoints SET save = ?", -1, &statement, nullptr);
    sqlite3_bind_blob(statement, 1, bytes.data(), static_cast<int>(bytes.size()), SQLITE_STATIC);
    EXPECT_EQ(sqlite3_step(statement), SQLITE_DONE);
    sqlite3_finalize(statement);
    sqlite3_close(database);
    server.restart();
}

void look(ClientWindow& window, const std::string& name) {
    window.screenshot("pizza-" + name);
    EXPECT_EQ(window.layout_faults(), std::vector<std::string>()) << name;
}

} // namespace chalkade::test
