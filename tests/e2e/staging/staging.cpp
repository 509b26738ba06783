#include "tests/e2e/staging/staging.hpp"

#include "common/sim/formats.hpp"

#include <nlohmann/json.hpp>
#include <sqlite3.h>

namespace chalkade::test {

WindowSetup joining(const ServerUnderTest& server, const OpenedRoom& room, WindowSetup setup,
                    const std::string& language) {
    setup.flags = {"--server", server.url(), "--code", room.code,
                   "--name",   "Mari",       "--lang", language};
    return setup;
}

void restage(ServerUnderTest& server, Bytes save) {
    server.stop();
    sqlite3* database = nullptr;
    sqlite3_open((server.data_folder() / "chalkade.db").c_str(), &database);
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(database, "SELECT save FROM checkpoints", -1, &statement, nullptr);
    ASSERT_EQ(sqlite3_step(statement), SQLITE_ROW);
    const auto* stored = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement, 0));
    Checkpoint checkpoint =
        *decode_checkpoint({stored, static_cast<std::size_t>(sqlite3_column_bytes(statement, 0))});
    sqlite3_finalize(statement);

    checkpoint.save = std::move(save);
    const Bytes bytes = encode_checkpoint(checkpoint);
    sqlite3_prepare_v2(database, "UPDATE checkpoints SET save = ?", -1, &statement, nullptr);
    sqlite3_bind_blob(statement, 1, bytes.data(), static_cast<int>(bytes.size()), SQLITE_STATIC);
    EXPECT_EQ(sqlite3_step(statement), SQLITE_DONE);
    sqlite3_finalize(statement);
    sqlite3_close(database);
    server.restart();
}

void look(ClientWindow& window, const std::string& name) {
    window.screenshot(name);
    EXPECT_EQ(window.layout_faults(), std::vector<std::string>()) << name;
}

void PrintTo(const TourScreen& screen, std::ostream* out) {
    *out << screen.name;
}

std::vector<TourScreen> tour_screens() {
    return {{"desktop", 1280, 720, "en"},
            {"phone", 360, 640, "et"},
            {"sideways", 640, 360, "en"},
            {"large_text", 1024, 768, "et", 200}};
}

Tour::Tour(std::string game, std::string_view questions) : game_(std::move(game)) {
    const TourScreen& screen = GetParam();
    const OpenedRoom room =
        server.open_room({{"game", game_}, {"bank", server.upload("bank.gift", questions)}});
    server.control(room, "start");
    profile.write("settings.json",
                  Json{{"version", 1}, {"text_percent", screen.text_percent}}.dump());
    window.emplace(joining(
        server, room, {.width = screen.width, .height = screen.height, .profile = profile.path()},
        screen.language));
}

void Tour::see(const std::string& id, const std::string& name) {
    window->await(id);
    look(*window, game_ + "-" + GetParam().name + "-" + name);
}

} // namespace chalkade::test
